/** A cumulative distribution: the exact chance that something has happened within a number of rolls. */
export type ChanceWithin = (rolls: number) => number;

/**
 * The least whole number from 1 up at which a function that never falls reaches `target`.
 * For a cumulative distribution and a target of 0.5, that is the median.
 */
export function quantile(valueAt: (count: number) => number, target: number): number {
	// Double an upper bound until it is high enough, and then bisect.
	let high = 1;
	while (valueAt(high) < target) high *= 2;

	let low = Math.floor(high / 2);
	while (high - low > 1) {
		const middle = Math.floor((low + high) / 2);
		if (valueAt(middle) < target) low = middle;
		else high = middle;
	}
	return high;
}
