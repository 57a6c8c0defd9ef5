import { overlaps, sidesOf } from '../rules/sequence.ts';
import { type ChanceWithin, quantile } from './distribution.ts';

export const MAX_WITHIN = 1e15;

// By this roll the chance of finishing on the next one has settled to its last digit.
const SETTLED = 80;

/** Conway's number: the sum of s^k over the lengths k at which `earlier` ends as `later` begins, with s sides. */
export function overlapSum(earlier: string, later: string): number {
	return overlaps(earlier, later).reduce((sum, length) => sum + sidesOf(later).length ** length, 0);
}

/** The mean number of rolls until a pattern appears. It is a whole number, and exact in a double. */
export function expectedRolls(pattern: string): number {
	return overlapSum(pattern, pattern);
}

/** The standard deviation of the wait. With mean E, the variance is E² + E − 2 Σ k s^k over the overlaps. */
export function standardDeviation(pattern: string): number {
	const mean = expectedRolls(pattern);
	const weighted = overlaps(pattern, pattern).reduce(
		(sum, length) => sum + length * sidesOf(pattern).length ** length,
		0,
	);
	return Math.sqrt(mean * mean + mean - 2 * weighted);
}

/**
 * The exact chance that a pattern has appeared within so many rolls.
 *
 * Let f(n) be the chance of first finishing at roll n, q(n) that of still waiting, and L the length.
 * Still waiting at n − L and then rolling the pattern finishes at n, or earlier by way of an overlap k:
 * q(n − L) / s^L = Σ f(n − L + k) / s^(L − k). That gives the first rolls. The tail is geometric, and
 * log1p and expm1 keep the digits of a tiny chance.
 */
export function waitingChance(pattern: string): ChanceWithin {
	const { length } = pattern;
	const sides = sidesOf(pattern).length;
	const shifts = overlaps(pattern, pattern)
		.slice(0, -1)
		.map((overlap) => length - overlap);
	const finishing = new Array<number>(length).fill(0);
	const finished = new Array<number>(length).fill(0);
	const waiting = new Array<number>(length).fill(1);
	for (let roll = length; roll <= SETTLED; roll++) {
		let chance = (waiting[roll - length] ?? 0) / sides ** length;
		for (const shift of shifts) chance -= (finishing[roll - shift] ?? 0) / sides ** shift;
		finishing.push(chance);
		finished.push((finished[roll - 1] ?? 0) + chance);
		waiting.push((waiting[roll - 1] ?? 0) - chance);
	}
	const logStay = Math.log1p(-(finishing[SETTLED] ?? 0) / (waiting[SETTLED - 1] ?? 1));
	const head = finished[SETTLED] ?? 0;
	return (rolls) => finished[rolls] ?? head - (1 - head) * Math.expm1((rolls - SETTLED) * logStay);
}

/** The fewest rolls within which at least half of all searches finish. */
export function medianRolls(pattern: string): number {
	return quantile(waitingChance(pattern), 0.5);
}
