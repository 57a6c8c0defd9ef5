// Recognises a column that a sheet has worked out from its columns of rolls, such as the sum of two dice.
// `numbers` holds the first rows of the sheet, as a list for each column, with NaN where a cell has no whole number.

import { sum } from '../../sum.ts';

export type NumbersByColumn = readonly (readonly number[])[];

/** A column that is worked out, row by row, from all those between the index `firstSource` and itself. */
export type RowWorking = { readonly role: 'sum' | 'derived'; readonly firstSource: number };

/** What a sheet may work out from the dice of a row. In under `fewestRows`, a real die could match by chance. */
const FORMULAS = [
	{ role: 'sum', fewestRows: 4, resultOf: sum },
	{ role: 'derived', fewestRows: 4, resultOf: (rolls: number[]) => sum(rolls) / rolls.length },
	{ role: 'derived', fewestRows: 12, resultOf: (rolls: number[]) => Math.max(...rolls) },
	{ role: 'derived', fewestRows: 12, resultOf: (rolls: number[]) => Math.min(...rolls) },
] as const;

/** A column is compared with at most this many of the columns just before it. */
const MOST_SOURCES = 10;

/** The formula that gives `results` from the `sources` in every row where all of them have a number, if one does. */
function formulaGiving(results: readonly number[], sources: NumbersByColumn) {
	const fullRows = results
		.map((result, row) => ({ result, rolls: sources.map((source) => source[row] ?? Number.NaN) }))
		.filter(({ result, rolls }) => Number.isInteger(result) && rolls.every(Number.isInteger));

	return FORMULAS.find(
		({ fewestRows, resultOf }) =>
			fullRows.length >= fewestRows && fullRows.every(({ result, rolls }) => result === resultOf(rolls)),
	);
}

/** Finds how the column at `index` is worked out: from the two columns before it, or the three, and so on. */
export function workingAt(index: number, numbers: NumbersByColumn): RowWorking | undefined {
	for (let count = 2; count <= Math.min(index, MOST_SOURCES); count++) {
		const firstSource = index - count;
		const formula = formulaGiving(numbers[index] ?? [], numbers.slice(firstSource, index));
		if (formula) return { role: formula.role, firstSource };
	}
	return undefined;
}

/** Whether the column at `index` adds up the one before it, row by row. Two rows could do so by chance. */
export function isRunningSum(index: number, numbers: NumbersByColumn): boolean {
	const rolls = numbers[index - 1] ?? [];
	const rowsWithSums = (numbers[index] ?? [])
		.map((total, row) => ({ total, roll: rolls[row] ?? Number.NaN }))
		.filter(({ total }) => Number.isInteger(total));
	if (rowsWithSums.length <= 2) return false;

	return rowsWithSums.every(({ total, roll }, at) => total === (rowsWithSums[at - 1]?.total ?? 0) + roll);
}
