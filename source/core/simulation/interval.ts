import type { Result } from './tally.ts';

export type Interval = { readonly low: number; readonly high: number };

export const Z_95 = 1.959963984540054;

/** The 97.5th percentile of Student's t: tabled for few degrees of freedom, and a Cornish-Fisher series after. */
function student(freedom: number): number {
	const z = Z_95;
	const series = (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
	return [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306][freedom - 1] ?? z + series;
}

/** Student's 95% interval of the mean length. One trial has none. */
export function meanInterval({ trials, meanRolls, squares }: Result): Interval | undefined {
	if (trials < 2) return undefined;
	const margin = student(trials - 1) * Math.sqrt(squares / (trials - 1) / trials);
	return { low: Math.max(1, meanRolls - margin), high: meanRolls + margin };
}

/** Wilson's 95% interval of the share of hits, which stays sensible with no hits at all. */
export function hitInterval({ trials, hits }: Result): Interval {
	const z2 = Z_95 ** 2;
	const centre = (hits + z2 / 2) / (trials + z2);
	const margin = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + z2 / 4)) / (trials + z2);
	return { low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}
