// Tells the "footer" of some rolls, which is the rows of totals, averages and remarks under them, from the last "throws",
// which are rows of rolls. Labels may be in any language, so a footer is mostly known by its numbers, which the rolls
// above it must give.

import { type DieKind, USUAL_SIDES } from '../../fair/die.ts';
import { decimalOf, isNumeric, isRoll, isWord, wholeOf } from '../cells.ts';
import { faceNamed } from '../face-names.ts';
import { means } from '../headings.ts';
import { isRemark, type Row } from '../rows.ts';
import type { Counter } from './counter.ts';
import { type Statistic, statisticsOf } from './statistics.ts';

/** A column of rolls, as counted so far. */
type CountedColumn = {
	readonly index: number;
	readonly counter: Counter;
	/** Whether it writes a roll as `4.0`. */
	readonly hasDecimals: boolean;
};

/** What is known of the table around a row that is near its end. */
export type Surroundings = {
	/** The columns of rolls. Each is one die. */
	readonly dice: readonly CountedColumn[];
	/** Whether the table's first column holds numbers, and not names. */
	readonly startsWithNumbers: boolean;
	/** Whether the row is below the table's only blank line, or below a row that sums up the rolls. */
	readonly isSetApart: boolean;
};

/** A mean may be rounded to one decimal. */
const ROUNDING = 0.05;

/** These are seldom a face of the die, so they give a footer away wherever it stands. */
const TOTALS_AND_MEAN: readonly Statistic[] = ['rolls', 'sum', 'mean'];
const ALL_STATISTICS: readonly Statistic[] = [
	...TOTALS_AND_MEAN,
	'min',
	'max',
	'median',
	'mode',
	'timesOfFace',
];

/** Several rolls written as one value: `3145` or `3,1,4`. */
const SEVERAL_ROLLS = /^\d{4,}|^\d+([,;]\d+){2}/;

function labelOf({ cells }: Row): string {
	return cells.find(Boolean) ?? '';
}

/** Whether a row's label says that it sums up other rows. */
export function isCalledSummary(row: Row): boolean {
	const label = labelOf(row);
	return means(label, 'sum', 'statistic', 'expected', 'running') || /^count:?$/i.test(label);
}

/** The statistic that a row's label names, if it is Max or Min. Those are people's names too. */
function extremeNamedBy(row: Row): 'max' | 'min' | undefined {
	const label = labelOf(row).toLowerCase();
	return label === 'max' || label === 'min' ? label : undefined;
}

/** The columns of rolls in which a row has a number, each with that cell. A column with a bad value is left out. */
function numbersUnderDice({ cells }: Row, dice: readonly CountedColumn[]) {
	const columns = dice.map((column) => ({ ...column, cell: cells[column.index] ?? '' }));
	return columns.filter(({ cell, counter }) => isNumeric(cell) && !counter.fault);
}

/** Whether each number that a row has under the dice is one of some statistics of the rolls above it. */
function matchesStatistic(row: Row, dice: readonly CountedColumn[], names: readonly Statistic[]): boolean {
	return numbersUnderDice(row, dice).every(({ cell, counter }) => {
		// Nobody sums up a single roll, and a second roll would often match it.
		if (counter.rolls <= 1) return false;

		const statistics = statisticsOf(counter, labelOf(row));
		const values = names.flatMap((name) => statistics[name]);
		return values.some((value) => Math.abs(decimalOf(cell) - value) <= ROUNDING);
	});
}

/** Whether each number that a row has under the dice is a roll, and is written as their rolls are. */
function couldBeThrow(row: Row, dice: readonly CountedColumn[]): boolean {
	return numbersUnderDice(row, dice).every(({ cell, counter, hasDecimals }) => {
		const isWrittenAlike = hasDecimals || !/[.,]/.test(cell);
		return isRoll(wholeOf(cell), counter.kind) && isWrittenAlike;
	});
}

/** Whether a row's label names a statistic, as `Max` or `Sixes` does, and its numbers are that statistic. */
function holdsNamedStatistic(row: Row, dice: readonly CountedColumn[]): boolean {
	const extreme = extremeNamedBy(row);
	if (extreme) return matchesStatistic(row, dice, [extreme]);

	// The size of the die makes no difference to whether a word names a face.
	const label = labelOf(row).toLowerCase();
	const namesFace = isWord(label) && faceNamed(label, USUAL_SIDES) > 0;
	return namesFace && matchesStatistic(row, dice, ['timesOfFace']);
}

/** Whether a table's first column is a die. One that has met a bad value is more likely to hold labels. */
function startsWithDie([firstDie]: readonly CountedColumn[]): boolean {
	return firstDie?.index === 0 && firstDie.counter.fault === undefined;
}

/**
 * Whether a row near the end of a table reads as its footer. The caller still counts it as a throw if a throw
 * follows it.
 */
export function readsAsFooter(row: Row, { dice, startsWithNumbers, isSetApart }: Surroundings): boolean {
	if (isRemark(row) || isCalledSummary(row)) return true;

	const [firstCell = ''] = row.cells;
	const hasNumberFirst = wholeOf(firstCell) >= 0;
	const areRowsNumbered = startsWithNumbers && !startsWithDie(dice);

	// A numbered row is a throw, however odd its rolls, unless it is a face and its count in a tally below the table.
	if (areRowsNumbered && hasNumberFirst) return isSetApart && matchesStatistic(row, dice, ['timesOfFace']);

	// A label where the other rows have a number marks a footer. pandas has labels such as `25%`.
	// In place of a roll, though, a word such as `cocked` may only excuse that roll, so a second sign is needed.
	const hasLabelForNumber = startsWithNumbers && (isWord(firstCell) || firstCell.endsWith('%'));
	const mayBeThrow = couldBeThrow(row, dice);
	if (hasLabelForNumber && (areRowsNumbered || isSetApart || !mayBeThrow)) return true;

	// A row that is set apart and starts with no number is a footer, unless it holds rolls that match no statistic.
	// Those are taken for the rolls of a pupil who came late.
	if (isSetApart && !hasNumberFirst) return !mayBeThrow || matchesStatistic(row, dice, ALL_STATISTICS);

	// Any other row must hold a total or a mean, or else the statistic that its label names.
	return mayBeThrow ? holdsNamedStatistic(row, dice) : matchesStatistic(row, dice, TOTALS_AND_MEAN);
}

/**
 * Whether a row that was taken for a footer could as well be a pupil's throw. `surroundings` says whether a blank
 * line stands between the footer and the throws.
 */
export function mayBePupilsThrow(row: Row, surroundings: Surroundings): boolean {
	const startsWithName = !surroundings.startsWithNumbers && isWord(row.cells[0] ?? '');
	if (!startsWithName) return false;

	// Such a row may hold a statistic like the mode, or the rolls of a pupil who came late. The two look the same.
	const isFooterOnlyByBeingSetApart = !readsAsFooter(row, { ...surroundings, isSetApart: false });
	if (isFooterOnlyByBeingSetApart) return true;

	// With no blank line, the highest roll cannot be told from a pupil called Max.
	return !surroundings.isSetApart && extremeNamedBy(row) !== undefined;
}

/** Whether a line under a list of rolls is a remark: a word, and then more, none of which could be rolls. */
function isRemarkOnList({ cells }: Row, kind: DieKind): boolean {
	const [first = '', ...rest] = cells.flatMap((cell) => cell.split(/[\s:=]+/)).filter(Boolean);
	const mayBeRolls = (value: string) => isRoll(wholeOf(value), kind) || SEVERAL_ROLLS.test(value);
	return isWord(first) && !/\d/.test(first) && rest.length > 0 && !rest.some(mayBeRolls);
}

/** The remarks that end a list of rolls, such as `Total: 35`. There are none if every row reads as a remark. */
export function footerOfList(rows: readonly Row[], kind: DieKind): readonly Row[] {
	const lastRowOfRolls = rows.findLastIndex((row) => !isRemarkOnList(row, kind));
	return lastRowOfRolls < 0 ? [] : rows.slice(lastRowOfRolls + 1);
}
