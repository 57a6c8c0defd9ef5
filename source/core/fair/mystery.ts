import { generatorFor, nextBelow } from '../dice/generator.ts';
import { USUAL_SIDES } from './die.ts';

/** A die that is honest or loaded, at even odds, and its rolls so far. */
export type Mystery = { readonly counts: readonly number[]; readonly favourite?: number };

/** A loaded die gives its favourite face outright 1 time in this many, and otherwise rolls fairly. */
const RIGGED_ONE_IN = 10;

/** How often a loaded die's favourite comes up: a quarter of the time. */
export const LOADED_CHANCE = (1 + (RIGGED_ONE_IN - 1) / USUAL_SIDES) / RIGGED_ONE_IN;

/** How much too often that is, as a share of its fair chance. */
export const LOADING = LOADED_CHANCE * USUAL_SIDES - 1;

/** The first so many rolls of a seed's mystery die. */
export function mysteryOf(seed: string, rolls: number): Mystery {
	const generator = generatorFor(seed, 'mystery', 0);
	const favourite = nextBelow(generator, 2) === 1 ? 1 + nextBelow(generator, USUAL_SIDES) : undefined;
	const counts = new Array<number>(USUAL_SIDES).fill(0);
	for (let roll = 0; roll < rolls; roll++) {
		const rigged = favourite && nextBelow(generator, RIGGED_ONE_IN) === 0;
		const at = rigged ? favourite - 1 : nextBelow(generator, USUAL_SIDES);
		counts[at] = (counts[at] ?? 0) + 1;
	}
	return { counts, favourite };
}
