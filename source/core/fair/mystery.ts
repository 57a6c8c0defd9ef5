// The mystery die: a six-sided die that a seed makes either fair or loaded, at even odds.
// The player rolls it and guesses which.

import { type Generator, generatorFor, nextBelow } from '../dice/generator.ts';
import { USUAL_SIDES } from './die.ts';

export type Mystery = {
	/** How many times each face has come up so far, lowest face first. */
	readonly counts: readonly number[];
	/** The face that the die is loaded towards. Absent if the die is fair. */
	readonly favourite?: number;
};

/** A loaded die gives its favourite face outright 1 time in this many, and otherwise rolls fairly. */
const RIGGED_ONE_IN = 10;

/** How often a loaded die's favourite face comes up: a quarter of the time. */
export const LOADED_CHANCE = (1 + (RIGGED_ONE_IN - 1) / USUAL_SIDES) / RIGGED_ONE_IN;

/** How much too often the favourite face comes up, as a share of its fair chance. It is 0.5, or half as often again. */
export const MYSTERY_BIAS = LOADED_CHANCE * USUAL_SIDES - 1;

function rollFairly(generator: Generator): number {
	return 1 + nextBelow(generator, USUAL_SIDES);
}

function rollLoaded(generator: Generator, favourite: number): number {
	const isRigged = nextBelow(generator, RIGGED_ONE_IN) === 0;
	return isRigged ? favourite : rollFairly(generator);
}

/** A seed's mystery die after its first `rolls` rolls. */
export function mysteryOf(seed: string, rolls: number): Mystery {
	const generator = generatorFor(seed, 'mystery', 0);
	const isLoaded = nextBelow(generator, 2) === 1;
	const favourite = isLoaded ? rollFairly(generator) : undefined;

	const counts = new Array<number>(USUAL_SIDES).fill(0);
	for (let roll = 0; roll < rolls; roll++) {
		const face = favourite === undefined ? rollFairly(generator) : rollLoaded(generator, favourite);
		counts[face - 1] = (counts[face - 1] ?? 0) + 1;
	}
	return { counts, favourite };
}
