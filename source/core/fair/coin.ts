// A die with two sides is a coin. Chi-square approximates a coin's chances poorly, and the exact binomial
// test is simple, so that test judges it.

import { logChanceOfAtLeast } from '../odds/binomial.ts';
import { sum } from '../sum.ts';
import type { Die } from './die.ts';

/** Whether a die has only two sides. */
export function isCoin({ counts }: Die): boolean {
	return counts.length === 2;
}

/** The exact chance that a fair coin's two counts lie at least as far apart as this coin's. */
export function exactCoinPValue({ counts }: Die): number {
	const tosses = sum(counts);
	const higherCount = Math.max(...counts);

	// The counts are as even as this many tosses allow, so every outcome is at least as far apart.
	if (higherCount === Math.ceil(tosses / 2)) return 1;

	const fairCoin = { attempts: tosses, hitChance: 0.5, missChance: 0.5 };
	return 2 * Math.exp(logChanceOfAtLeast(higherCount, fairCoin));
}
