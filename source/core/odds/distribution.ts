/** The exact chance that something has happened within so many rolls. It never falls as they grow. */
export type ChanceWithin = (rolls: number) => number;

/** The least whole number at which a rising function reaches `share`: for a chance, the fewest rolls. */
export function quantile(chanceWithin: ChanceWithin, share: number): number {
	let high = 1;
	while (chanceWithin(high) < share) high *= 2;
	let low = Math.floor(high / 2);
	while (high - low > 1) {
		const middle = Math.floor((low + high) / 2);
		if (chanceWithin(middle) < share) low = middle;
		else high = middle;
	}
	return high;
}
