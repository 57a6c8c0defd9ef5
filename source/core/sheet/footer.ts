// Tells the rows of totals, averages and remarks under some rolls from the last of those rolls.
// Their labels may be in any language, so a row is mostly known by its numbers, which the rolls above it must give.

import { type DieKind, facesOf, USUAL_SIDES } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { decimalOf, isFigures, isRoll, isWord, wholeOf } from './cells.ts';
import type { Counter } from './counter.ts';
import { faceNamed, means } from './headings.ts';
import { isRemark, type Row } from './rows.ts';

/** A column of rolls, as counted so far. `hasDecimals` says that it writes a roll as `4.0`. */
export type CountedColumn = {
	readonly index: number;
	readonly counter: Counter;
	readonly hasDecimals: boolean;
};

/** What is known of the table around a row near the end of a table. */
type Setting = {
	readonly dice: readonly CountedColumn[];
	/** Whether the table's first column holds numbers, and not names. */
	readonly startsWithNumbers: boolean;
	/** Whether the row is below the table's only blank line, or below a row that sums up the rolls. */
	readonly isSetApart: boolean;
};

/** A mean may be rounded to one decimal. */
const ROUNDING = 0.05;

function labelOf({ cells }: Row): string {
	return cells.find(Boolean) ?? '';
}

/** Whether a row's label says that it sums up other rows. */
export function isCalledSummary(row: Row): boolean {
	const label = labelOf(row);
	return means(label, 'sum', 'statistic', 'expected', 'running') || /^count:?$/i.test(label);
}

/** Whether a row's label is Max or Min, which are people as well as statistics. */
export function isCalledExtreme(row: Row): boolean {
	return /^(max|min)$/i.test(labelOf(row));
}

/** What a sheet may say of a column of rolls. `count` is how often the face that `label` names came, or else the highest. */
function statisticsOf({ kind, counts, rolls }: Counter, label: string) {
	const faces = facesOf(kind);
	const total = sum(faces.map((face, place) => face * (counts[place] ?? 0)));
	const faceAtRank = (rank: number) => faces.find((_, place) => sum(counts.slice(0, place + 1)) >= rank) ?? 0;
	return {
		totals: [rolls, total, total / rolls],
		min: [faceAtRank(1)],
		max: [faceAtRank(rolls)],
		median: [(faceAtRank(rolls / 2) + faceAtRank((rolls + 1) / 2)) / 2],
		mode: faces.filter((_, place) => counts[place] === Math.max(...counts)),
		count: [counts.at(faces.indexOf(faceNamed(label, kind))) ?? 0],
	};
}

type Statistic = keyof ReturnType<typeof statisticsOf>;

/** The columns of rolls in which a row has a number, each with that cell. */
function filledIn({ cells }: Row, dice: readonly CountedColumn[]) {
	const columns = dice.map((column) => ({ ...column, cell: cells[column.index] ?? '' }));
	return columns.filter(({ cell, counter }) => isFigures(cell) && !counter.fault);
}

/** Whether each number that a row has under the dice is one of some statistics of the rolls above it. */
function matchesStatistic(row: Row, dice: readonly CountedColumn[], names: readonly Statistic[]): boolean {
	return filledIn(row, dice).every(({ cell, counter }) => {
		const statistics = statisticsOf(counter, labelOf(row));
		const values = names.flatMap((name) => statistics[name]);
		return counter.rolls > 1 && values.some((value) => Math.abs(decimalOf(cell) - value) <= ROUNDING);
	});
}

/** Whether each number that a row has under the dice is written as their rolls are. */
function couldBeThrow(row: Row, dice: readonly CountedColumn[]): boolean {
	return filledIn(row, dice).every(
		({ cell, counter, hasDecimals }) =>
			isRoll(wholeOf(cell), counter.kind) && (hasDecimals || !/[.,]/.test(cell)),
	);
}

/** Whether a row near the end of a table reads as its footer. It is still counted if a row of rolls follows it. */
export function readsAsFooter(row: Row, { dice, startsWithNumbers, isSetApart }: Setting): boolean {
	if (isRemark(row) || isCalledSummary(row)) return true;

	const [first = ''] = row.cells;
	const startsWithNumber = wholeOf(first) >= 0;
	const hasLabels = dice[0]?.index !== 0 || dice[0].counter.fault !== undefined;

	// A numbered row is a throw, however odd its rolls, unless its number is a face in a tally.
	if (startsWithNumbers && hasLabels && startsWithNumber)
		return isSetApart && matchesStatistic(row, dice, ['count']);

	// A label in place of a number marks a footer. In place of a roll, it may only say that the die was cocked.
	const isOutOfPlace = startsWithNumbers && (isWord(first) || first.endsWith('%'));
	if (isOutOfPlace && (hasLabels || isSetApart)) return true;

	if (!couldBeThrow(row, dice))
		return isOutOfPlace || (isSetApart && !startsWithNumber) || matchesStatistic(row, dice, ['totals']);
	if (isSetApart && !startsWithNumber)
		return matchesStatistic(row, dice, ['totals', 'min', 'max', 'median', 'mode', 'count']);

	// Max and Min are people too, so a label that names a statistic must come with its value.
	const name = labelOf(row).toLowerCase();
	if (name === 'max' || name === 'min') return matchesStatistic(row, dice, [name]);
	return isWord(name) && faceNamed(name, USUAL_SIDES) > 0 && matchesStatistic(row, dice, ['count']);
}

/** The remarks that end a list. Each starts with a word, and has nothing that could be a roll or rolls such as `3145`. */
export function footerOfList(rows: readonly Row[], kind: DieKind): readonly Row[] {
	const mayBeRolls = (value: string) =>
		isRoll(wholeOf(value), kind) || /^\d{4,}|^\d+([,;]\d+){2}/.test(value);
	const isFooter = ({ cells }: Row) => {
		const [first = '', ...rest] = cells.flatMap((cell) => cell.split(/[\s:=]+/)).filter(Boolean);
		return isWord(first) && !/\d/.test(first) && rest.length > 0 && !rest.some(mayBeRolls);
	};
	const lastRolls = rows.findLastIndex((row) => !isFooter(row));
	return lastRolls < 0 ? [] : rows.slice(lastRolls + 1);
}
