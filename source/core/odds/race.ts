// The exact odds of a race, in which one die is rolled until either of two patterns appears (Penney's game).

import { sidesOf } from '../rules/sequence.ts';
import { overlapSum } from './waiting.ts';

export type RaceOdds = {
	/** The chance that the first pattern wins. */
	readonly chanceFirst: number;
	/** The same chance in lowest terms, such as `7/12`. */
	readonly fraction: string;
	/** The mean number of rolls until either pattern appears. */
	readonly expectedRolls: number;
};

function greatestCommonDivisor(a: number, b: number): number {
	return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/**
 * Conway's formula: the odds of the first pattern, A, beating the second, B, are (BB − BA) to (AA − AB).
 * XY is `overlapSum(X, Y)`, which adds up sides^k for each length k at which the end of X is the start of Y.
 */
export function raceOdds(first: string, second: string): RaceOdds {
	const firstWeight = overlapSum(second, second) - overlapSum(second, first);
	const secondWeight = overlapSum(first, first) - overlapSum(first, second);
	const totalWeight = firstWeight + secondWeight;

	const divisor = greatestCommonDivisor(firstWeight, totalWeight);
	// The mean length is P(A wins) × AA + P(B wins) × BA.
	const weightedRolls = firstWeight * overlapSum(first, first) + secondWeight * overlapSum(second, first);
	return {
		chanceFirst: firstWeight / totalWeight,
		fraction: `${firstWeight / divisor}/${totalWeight / divisor}`,
		expectedRolls: weightedRolls / totalWeight,
	};
}

/**
 * The pattern of the same length that most often beats `pattern`, and its chance of doing so. The best
 * reply is always one face followed by all but the last face of the pattern, which leaves few to try.
 */
export function bestReply(pattern: string): { reply: string; chance: number } {
	return [...sidesOf(pattern)]
		.map((face) => face + pattern.slice(0, -1))
		.filter((reply) => reply !== pattern)
		.map((reply) => ({ reply, chance: raceOdds(reply, pattern).chanceFirst }))
		.reduce((best, candidate) => (candidate.chance > best.chance ? candidate : best));
}
