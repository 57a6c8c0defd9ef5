// Tells the rows of totals, averages and remarks under a table of rolls from its last rolls.

import { facesOf } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { decimalOf, isFigures, isRoll, isWord, wholeOf } from './cells.ts';
import type { Counter } from './counter.ts';
import { means } from './headings.ts';
import { hasFigures, type Row } from './rows.ts';

/** A column of rolls, as counted so far. `hasDecimals` says that it writes a roll as `4.0`. */
export type CountedColumn = {
	readonly index: number;
	readonly counter: Counter;
	readonly hasDecimals: boolean;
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

/** Whether a row's words mark it as no throw. Such a row is a footer only if no throw follows it. */
export function readsAsFooter(row: Row, dice: readonly CountedColumn[], areRowsNumbered: boolean): boolean {
	const isRemark = !hasFigures(row) && row.cells.some(isWord);
	if (isRemark || isCalledSummary(row) || (areRowsNumbered && isWord(row.cells[0] ?? ''))) return true;

	// Max and Min are people too, so those rows must also have the highest or the lowest rolls.
	const label = labelOf(row).toLowerCase();
	if (label !== 'max' && label !== 'min') return false;
	return dice.every(({ index, counter }) => {
		const rolled = facesOf(counter.kind).filter((_, place) => counter.counts[place]);
		return wholeOf(row.cells[index] ?? '') === rolled.at(label === 'max' ? -1 : 0);
	});
}

function looksLikeRoll(cell: string, { counter, hasDecimals }: CountedColumn): boolean {
	return isRoll(wholeOf(cell), counter.kind) && (hasDecimals || !/[.,]/.test(cell));
}

function isSumOrMean(cell: string, { kind, counts }: Counter): boolean {
	const rolls = sum(counts);
	const total = sum(facesOf(kind).map((face, place) => face * (counts[place] ?? 0)));
	const value = decimalOf(cell);
	return rolls > 1 && (value === total || Math.abs(value - total / rolls) <= ROUNDING);
}

/** Whether a row has, in place of rolls, the sums or the means of the rolls above. The footer then starts there. */
export function sumsUp({ cells }: Row, dice: readonly CountedColumn[]): boolean {
	const filled = dice.filter(({ index, counter }) => isFigures(cells[index] ?? '') && !counter.fault);
	const couldBeThrow = filled.every((column) => looksLikeRoll(cells[column.index] ?? '', column));
	return !couldBeThrow && filled.every(({ index, counter }) => isSumOrMean(cells[index] ?? '', counter));
}
