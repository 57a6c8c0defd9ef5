// The exact distribution of the wait for a pattern. It depends only on the pattern's "overlaps": the lengths
// k at which its last k faces are also its first k. The pattern's whole length is always one of them.
// In the formulas, s is 6 for a die and 2 for a coin.

import { overlaps, sidesOf } from '../rules/sequence.ts';
import { sum } from '../sum.ts';
import { type ChanceWithin, quantile } from './distribution.ts';

/** The most rolls for which the chance of a pattern may be asked. */
export const MAX_WITHIN = 1e15;

/** By this roll, the chance that a search still going ends on its next roll has stopped changing, to a double's precision. */
const SETTLED_ROLL = 80;

/** Conway's number: the sum of s^k over the lengths k at which the end of `earlier` is the start of `later`. */
export function overlapSum(earlier: string, later: string): number {
	const sides = sidesOf(later).length;
	return sum(overlaps(earlier, later).map((length) => sides ** length));
}

/** The mean number of rolls until a pattern appears. It is a whole number, small enough to be held exactly. */
export function expectedRolls(pattern: string): number {
	return overlapSum(pattern, pattern);
}

/** The standard deviation of the wait. With mean E, the variance is E² + E − 2 Σ k s^k over the overlaps. */
export function standardDeviation(pattern: string): number {
	const sides = sidesOf(pattern).length;
	const mean = expectedRolls(pattern);
	const weightedOverlaps = sum(overlaps(pattern, pattern).map((length) => length * sides ** length));
	return Math.sqrt(mean * mean + mean - 2 * weightedOverlaps);
}

/**
 * Makes the function that gives the exact chance that a pattern has appeared within a number of rolls.
 *
 * Let f(n) be the chance of first finishing at roll n, q(n) the chance of still waiting after it, and L the
 * pattern's length. A search that is still waiting at n − L and then rolls the pattern finishes either at n
 * or earlier, by way of an overlap k. So q(n − L) / s^L = Σ f(n − L + k) / s^(L − k), which is solved for
 * f(n) roll by roll. After the first 80 rolls, the distribution is geometric.
 */
export function waitingChance(pattern: string): ChanceWithin {
	const { length } = pattern;
	const sides = sidesOf(pattern).length;
	// The last overlap is the whole pattern, whose term in the sum is f(n) itself. A shift is L − k.
	const partialOverlaps = overlaps(pattern, pattern).slice(0, -1);
	const shifts = partialOverlaps.map((overlap) => length - overlap);

	// Each list is indexed by roll. No search can finish before roll L.
	const finishingAt = new Array<number>(length).fill(0);
	const finishedBy = new Array<number>(length).fill(0);
	const waitingAfter = new Array<number>(length).fill(1);
	for (let roll = length; roll <= SETTLED_ROLL; roll++) {
		let chance = (waitingAfter[roll - length] ?? 0) / sides ** length;
		for (const shift of shifts) chance -= (finishingAt[roll - shift] ?? 0) / sides ** shift;

		finishingAt.push(chance);
		finishedBy.push((finishedBy[roll - 1] ?? 0) + chance);
		waitingAfter.push((waitingAfter[roll - 1] ?? 0) - chance);
	}

	// `log1p` and `expm1` keep the digits of a tiny chance, which 1 − (1 − p)^n would lose.
	const finishChancePerRoll = (finishingAt[SETTLED_ROLL] ?? 0) / (waitingAfter[SETTLED_ROLL - 1] ?? 1);
	const logWaitChancePerRoll = Math.log1p(-finishChancePerRoll);
	const finishedEarly = finishedBy[SETTLED_ROLL] ?? 0;

	return (rolls) => {
		const listed = finishedBy[rolls];
		if (listed !== undefined) return listed;

		const finishedLater = -Math.expm1((rolls - SETTLED_ROLL) * logWaitChancePerRoll);
		return finishedEarly + (1 - finishedEarly) * finishedLater;
	};
}

/** The fewest rolls within which at least half of all searches finish. */
export function medianRolls(pattern: string): number {
	return quantile(waitingChance(pattern), 0.5);
}
