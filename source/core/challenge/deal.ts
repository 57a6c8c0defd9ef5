import { facesAt } from '../dice/faces.ts';
import { generatorFor, nextBelow } from '../dice/generator.ts';

// A seed is dealt the same payouts and dice in every release, so nothing in this file can change.

const PAYS: readonly number[] = [2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6];

export const THROWS = PAYS.length;

/** A seed's payouts in order: each is drawn from those left, by a generator that no face comes from. */
export function paysOf(seed: string): number[] {
	const generator = generatorFor(seed, 'pays', 0);
	const left = [...PAYS];
	return PAYS.flatMap(() => left.splice(nextBelow(generator, left.length), 1));
}

/** A seed's faces, three to a throw: its two dice, and then its reroll, whether that is used or not. */
export function dealtFaces(seed: string): string {
	return facesAt(seed, 0, 3 * THROWS);
}
