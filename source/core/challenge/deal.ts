// What a seed deals for one run of the challenge: the order of the payouts, and the dice.
// A seed must deal the same in every release, so no value or order of draws in this file can change.

import { facesAt } from '../dice/faces.ts';
import { generatorFor, nextBelow } from '../dice/generator.ts';

/** The payouts that every run has, in some order. A win pays the bet times its throw's payout. */
const PAYOUTS: readonly number[] = [2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6];

/** The most throws that a run can have. */
export const THROWS = PAYOUTS.length;

/** Each throw is dealt its two dice and then the face of its reroll, whether or not that is used. */
export const FACES_PER_THROW = 3;

/** Shuffles the payouts for a seed. The shuffle has its own generator, so it says nothing about the dice. */
export function paysOf(seed: string): number[] {
	const generator = generatorFor(seed, 'pays', 0);
	const remaining = [...PAYOUTS];
	const shuffled: number[] = [];
	while (remaining.length > 0) {
		const index = nextBelow(generator, remaining.length);
		shuffled.push(...remaining.splice(index, 1));
	}
	return shuffled;
}

/** All the faces that a seed deals for a run, as a string of digits. */
export function dealtFaces(seed: string): string {
	return facesAt(seed, 0, FACES_PER_THROW * THROWS);
}
