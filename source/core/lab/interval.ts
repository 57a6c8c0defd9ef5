import type { Result } from './tally.ts';

export type Interval = { readonly low: number; readonly high: number };

const Z_95 = 1.959963984540054;

/** The 95% interval of the mean length, by the normal approximation. One trial has none. */
export function meanInterval({ trials, meanRolls, squares }: Result): Interval | undefined {
	if (trials < 2) return undefined;
	const margin = Z_95 * Math.sqrt(squares / (trials - 1) / trials);
	return { low: Math.max(0, meanRolls - margin), high: meanRolls + margin };
}

/** Wilson's 95% interval of the share of hits, which stays sensible with no hits at all. */
export function hitInterval({ trials, hits }: Result): Interval {
	const z2 = Z_95 ** 2;
	const centre = (hits + z2 / 2) / (trials + z2);
	const margin = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + z2 / 4)) / (trials + z2);
	return { low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}
