// Gives each column of a table of rolls one role, from its heading and its first cells. It is a die, unless it only
// labels the rolls or is worked out from them. A die may still turn out, further down, to hold something that is no roll.

import type { DieKind } from '../../fair/die.ts';
import { sum } from '../../sum.ts';
import { isBlank, isNumeric, isRoll, valuesInCell, wholeOf } from '../cells.ts';
import { mayLabelRows, means } from '../headings.ts';
import { isTimestamp } from '../names.ts';
import { countsUp, isPatterned, SURELY_NUMBERING, staysLow } from '../patterns.ts';
import type { NonDieRole } from '../reading.ts';
import { isRunningSum, workingAt } from './workings.ts';

export type RollRole = 'die' | NonDieRole;

/** A column as the first rows of a file show it. */
export type SampledColumn = {
	readonly name: string;
	/** Whether the header leaves it blank, as R and pandas leave their row numbers. */
	readonly isUnheaded: boolean;
	readonly cells: readonly string[];
};

/** This many rolls almost never follow a pattern by chance. */
const SURELY_PATTERNED = 16;

/** A column holds rolls if this share of its numbers are faces. The rest may be slips, or a total at its foot. */
const MOSTLY = 0.8;

/** To split a sheet by a column is worth suggesting only if that gives dice of this many rolls, on average. */
const FEWEST_ROLLS_PER_GROUP = 3;

const ROLES_OF_LABELS: readonly (RollRole | undefined)[] = ['text', 'labels', 'pattern'];

function wholeNumbersIn({ cells }: SampledColumn): number[] {
	return cells.flatMap(valuesInCell).map(wholeOf).filter(Number.isInteger);
}

function isMostlyRolls(numbers: readonly number[], kind: DieKind): boolean {
	return numbers.filter((number) => isRoll(number, kind)).length >= MOSTLY * numbers.length;
}

/** Whether a column numbers the rows. A few rolls may go 1, 2, 3 by chance, so a short column needs a second sign. */
function isRowNumbering(column: SampledColumn, isFirst: boolean): boolean {
	const values = wholeNumbersIn(column);
	if (values.length >= SURELY_NUMBERING) {
		// A row may have lost its number, while the others are still in their places.
		const inPlace = column.cells.filter((cell, row) => wholeOf(cell) === row + 1);
		return countsUp(values) || inPlace.length === values.length;
	}

	if (!countsUp(values)) return false;
	if (mayLabelRows(column.name)) return true;

	// The first column is where numbering belongs, so a weaker sign will do there.
	const isFromProgram = column.isUnheaded || values[0] === 0;
	const isOneShortOfSure = values.length === SURELY_NUMBERING - 1;
	return isFirst && (isFromProgram || isOneShortOfSure);
}

/** The role that a column has by itself, whatever the others hold. */
function roleAlone(column: SampledColumn, isFirst: boolean, kind: DieKind): RollRole {
	const { name, cells } = column;
	const values = wholeNumbersIn(column);
	if (values.length === 0) {
		// An empty column may have rolls further down. One of decimals is left as a die so that they are reported.
		return cells.every(isBlank) || cells.some(isNumeric) ? 'die' : 'text';
	}

	// A heading such as `Roll 3` always stands over rolls, whatever its numbers look like.
	if (means(name, 'numberedRoll')) return 'die';
	if (isRowNumbering(column, isFirst)) return 'numbering';
	if (means(name, 'counts')) return 'counts';
	if (means(name, 'label')) return 'labels';
	return isPatterned(values, kind) || staysLow(values, kind) ? 'pattern' : 'die';
}

/** Gives each column of a table of rolls its role. */
export function rolesOfRolls(columns: readonly SampledColumn[], kind: DieKind): RollRole[] {
	const roles = columns.map((column, index) => roleAlone(column, index === 0, kind));
	const numbers = columns.map(({ cells }) => cells.map(wholeOf));
	const isFilledDie = (index: number) => roles[index] === 'die' && !columns[index]?.cells.every(isBlank);

	// Each role is now revised, from left to right, in the light of the columns before it.
	for (const [index, { name, cells }] of columns.entries()) {
		const followsDie = isFilledDie(index - 1);
		const followsTwoDice = followsDie && isFilledDie(index - 2);

		// Among the many short columns of a grid, some will follow a pattern by chance. Labels would come before them.
		const isPatternByChance = roles[index] === 'pattern' && followsTwoDice && cells.length < SURELY_PATTERNED;
		if (isPatternByChance) roles[index] = 'die';

		if (followsDie && isRunningSum(index, numbers)) roles[index] = 'running';
		if (!isFilledDie(index) || means(name, 'numberedRoll')) continue;

		// Where the totals of two dice were asked for, a column of such totals is the die, and its two parts are not.
		const holdsAskedTotals = kind === 'totals' && isMostlyRolls(numbers[index] ?? [], kind);
		// A working is a formula, such as a sum or a mean, that gives this column from those just before it.
		const working = workingAt(index, numbers);
		if (holdsAskedTotals && working?.role === 'sum') {
			roles.fill('part', working.firstSource, index);
		} else if (working) {
			roles[index] = working.role;
		} else if (means(name, 'sum') && followsTwoDice && !holdsAskedTotals) {
			roles[index] = 'sum';
		}
	}

	// With no other dice or counts to label, a patterned column is a die: its rolls are sorted, or all the same.
	const hasOtherData = roles.some((role, index) => role === 'counts' || isFilledDie(index));
	return hasOtherData ? roles : roles.map((role) => (role === 'pattern' ? 'die' : role));
}

/** The names of the columns of labels by which the rolls could be split into several dice. */
export function groupColumnsOf(columns: readonly SampledColumn[], roles: readonly RollRole[]): string[] {
	const dice = columns.filter((_, index) => roles[index] === 'die');
	const rolls = sum(dice.map((die) => wholeNumbersIn(die).length));

	const groupColumns = columns.filter(({ cells }, index) => {
		if (!ROLES_OF_LABELS.includes(roles[index]) || cells.some(isTimestamp)) return false;

		// A column of groups may have gaps, where cells were merged, but one that starts with a gap holds remarks.
		if (!cells[0]) return false;

		const groups = new Set(cells.filter(Boolean)).size;
		return groups > 1 && rolls >= FEWEST_ROLLS_PER_GROUP * groups;
	});
	return groupColumns.map(({ name }) => name);
}
