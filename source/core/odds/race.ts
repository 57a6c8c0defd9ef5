import { sidesOf } from '../rules/sequence.ts';
import { overlapSum } from './waiting.ts';

export type RaceOdds = {
	readonly chanceFirst: number;
	/** The same chance in lowest terms, such as `7/12`. */
	readonly fraction: string;
	/** The mean number of rolls until either pattern appears. */
	readonly expectedRolls: number;
};

function greatestDivisor(a: number, b: number): number {
	return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Conway's formula: the odds on A against B are (BB − BA) to (AA − AB), with XY the overlap sum. */
export function raceOdds(first: string, second: string): RaceOdds {
	const forFirst = overlapSum(second, second) - overlapSum(second, first);
	const forSecond = overlapSum(first, first) - overlapSum(first, second);
	const total = forFirst + forSecond;
	const divisor = greatestDivisor(forFirst, total);
	return {
		chanceFirst: forFirst / total,
		fraction: `${forFirst / divisor}/${total / divisor}`,
		expectedRolls: (forFirst * overlapSum(first, first) + forSecond * overlapSum(second, first)) / total,
	};
}

/**
 * The pattern of the same length that most often beats this one, and how often it does. The best
 * reply is always one face followed by all of the pattern but its last, which leaves few to try.
 */
export function bestReply(pattern: string): { reply: string; chance: number } {
	return [...sidesOf(pattern)]
		.map((face) => face + pattern.slice(0, -1))
		.filter((reply) => reply !== pattern)
		.map((reply) => ({ reply, chance: raceOdds(reply, pattern).chanceFirst }))
		.reduce((best, next) => (next.chance > best.chance ? next : best));
}
