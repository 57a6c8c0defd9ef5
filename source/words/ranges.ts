import { list } from './format.ts';

/** Lists whole numbers that are in rising order, with three or more in a row as a range: `1, 2 and 4 to 6`. */
export function listWithRanges(numbers: readonly number[], conjunction: 'or' | 'and'): string {
	const listed = new Set(numbers);
	const rangeStarts = numbers.filter((value) => !listed.has(value - 1));

	const items = rangeStarts.flatMap((start) => {
		let end = start;
		while (listed.has(end + 1)) end++;

		if (end === start) return [String(start)];
		if (end === start + 1) return [String(start), String(end)];
		return [`${start} to ${end}`];
	});
	return list(items, conjunction);
}
