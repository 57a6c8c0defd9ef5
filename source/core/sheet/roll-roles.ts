// Gives each column of a table of rolls one role, from its heading and its first cells. It is a die, unless it only
// labels the rolls or is worked out from them. A die may still turn out, further down, to hold something that is no roll.

import type { DieKind } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { isBlank, isFigures, isRoll, valuesInCell, wholeOf } from './cells.ts';
import { isTimestamp, means } from './headings.ts';
import { countsUp, isPatterned, SURELY_NUMBERING, staysLow } from './patterns.ts';
import type { NonDieRole } from './reading.ts';

export type RollRole = 'die' | NonDieRole;

/** A column as the first rows of a file show it. */
export type SampledColumn = {
	readonly name: string;
	/** Whether the header leaves it blank, as R and pandas leave their index. */
	readonly isUnheaded: boolean;
	readonly cells: readonly string[];
};

/** This many rolls almost never follow a pattern by chance. */
const SURELY_PATTERNED = 16;

/** What a sheet may work out from the dice of a row. In under `fewestRows`, a real die could match by chance. */
const ROW_WORKINGS = [
	{ role: 'sum', fewestRows: 4, of: sum },
	{ role: 'derived', fewestRows: 4, of: (rolls: number[]) => sum(rolls) / rolls.length },
	{ role: 'derived', fewestRows: 12, of: (rolls: number[]) => Math.max(...rolls) },
	{ role: 'derived', fewestRows: 12, of: (rolls: number[]) => Math.min(...rolls) },
] as const;

/** A working is looked for among at most this many of the columns just before it. */
const MOST_PARTS = 10;

function wholesIn({ cells }: SampledColumn): number[] {
	return cells.flatMap(valuesInCell).map(wholeOf).filter(Number.isInteger);
}

function isMostlyRolls(numbers: readonly number[], kind: DieKind): boolean {
	return numbers.filter((number) => isRoll(number, kind)).length >= 0.8 * numbers.length;
}

/** The role that a column has by itself, whatever the others hold. */
function roleAlone(column: SampledColumn, index: number, kind: DieKind): RollRole {
	const { name, cells } = column;
	const values = wholesIn(column);
	if (values.length === 0) return cells.every(isBlank) || cells.some(isFigures) ? 'die' : 'text';
	if (means(name, 'numberedRoll')) return 'die';

	// The first column is where numbering belongs, so it needs less to show it.
	const isIndex =
		index === 0 && (column.isUnheaded || values[0] === 0 || values.length >= SURELY_NUMBERING - 1);
	const mayBeNumbering = isIndex || values.length >= SURELY_NUMBERING || means(name, 'label', 'turn');
	if (mayBeNumbering && countsUp(values)) return 'numbering';

	// A row may have lost its number, while the others are still in their places.
	const inPlace = cells.filter((cell, row) => wholeOf(cell) === row + 1);
	if (values.length >= SURELY_NUMBERING && inPlace.length === values.length) return 'numbering';

	if (means(name, 'counts')) return 'counts';
	if (means(name, 'label')) return 'labels';
	return isPatterned(values, kind) || staysLow(values, kind) ? 'pattern' : 'die';
}

/** Finds what the column at `index` is worked out from: the role that this gives it, and the first of its parts. */
function workingAt(index: number, numbers: readonly number[][]) {
	const results = numbers[index] ?? [];
	for (let first = index - 2; first >= Math.max(0, index - MOST_PARTS); first--) {
		const parts = numbers.slice(first, index);
		const rows = results
			.map((result, row) => ({ result, rolls: parts.map((part) => part[row] ?? Number.NaN) }))
			.filter(({ result, rolls }) => Number.isInteger(result + sum(rolls)));
		const working = ROW_WORKINGS.find(
			({ fewestRows, of }) =>
				rows.length >= fewestRows && rows.every(({ result, rolls }) => result === of(rolls)),
		);
		if (working) return { role: working.role, first };
	}
	return undefined;
}

/** Whether a column adds up the one before it, row by row. */
function isRunningSum(index: number, numbers: readonly number[][]): boolean {
	const rolls = numbers[index - 1] ?? [];
	const sums = (numbers[index] ?? []).filter(Number.isInteger);
	return (
		sums.length > 2 && sums.every((total, row) => total === (sums[row - 1] ?? 0) + (rolls[row] ?? Number.NaN))
	);
}

/** Gives each column of a table of rolls its role. */
export function rolesOfRolls(columns: readonly SampledColumn[], kind: DieKind): RollRole[] {
	const roles = columns.map((column, index) => roleAlone(column, index, kind));
	const isFilledDie = (index: number) => roles[index] === 'die' && !columns[index]?.cells.every(isBlank);

	const numbers = columns.map(({ cells }) => cells.map(wholeOf));
	for (const [index, { name, cells }] of columns.entries()) {
		// Among the many short columns of a grid, some will follow a pattern by chance. Labels would come before them.
		const isInGrid = isFilledDie(index - 1) && isFilledDie(index - 2) && cells.length < SURELY_PATTERNED;
		if (roles[index] === 'pattern' && isInGrid) roles[index] = 'die';

		if (isFilledDie(index - 1) && isRunningSum(index, numbers)) roles[index] = 'running';
		if (!isFilledDie(index) || means(name, 'numberedRoll')) continue;

		const working = workingAt(index, numbers);
		const isCalledSum = means(name, 'sum') && isFilledDie(index - 1) && isFilledDie(index - 2);
		// Where totals were asked for, a sum of two dice is the roll itself.
		const isTotalAsked = kind === 'totals' && isMostlyRolls(numbers[index] ?? [], kind);
		if (isTotalAsked && working?.role === 'sum') roles.fill('part', working.first, index);
		else if (working) roles[index] = working.role;
		else if (isCalledSum && !isTotalAsked) roles[index] = 'sum';
	}

	// With no other dice or counts to label, a patterned column is a die: its rolls are sorted, or all the same.
	const hasOtherData = roles.some((role, index) => role === 'counts' || isFilledDie(index));
	return hasOtherData ? roles : roles.map((role) => (role === 'pattern' ? 'die' : role));
}

/** The names of the columns that would split the rolls into several dice, of more than a roll or two each. */
export function groupColumnsOf(columns: readonly SampledColumn[], roles: readonly RollRole[]): string[] {
	const rolls = sum(columns.filter((_, index) => roles[index] === 'die').map((die) => wholesIn(die).length));

	const splitting = columns.filter(({ cells }, index) => {
		const isLabel = ['text', 'labels', 'pattern'].includes(roles[index] ?? '');
		// A spreadsheet names a group only in its first row if its cells are merged. A column of remarks need not.
		const startsWithGroup = Boolean(cells[0]) && !cells.some(isTimestamp);
		const groups = new Set(cells.filter(Boolean)).size;
		return isLabel && startsWithGroup && groups > 1 && rolls >= 3 * groups;
	});
	return splitting.map(({ name }) => name);
}
