// Tells the rows of totals, averages and remarks under some rolls from the last of those rolls.
// Their labels may be in any language, so a row is mostly known by its numbers, which the rolls above it must give.

import { type DieKind, facesOf } from '../fair/die.ts';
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

/** Where a row stands, near the end of a table. */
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

/** What a sheet may say of a column of rolls. `count` is how often the face that `label` names came, or else the highest. */
function statisticsOf({ kind, counts }: Counter, label: string) {
	const faces = facesOf(kind);
	const rolls = sum(counts);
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

/** Whether a row near the end of a table reads as part of its footer. It is that only if no throw follows it. */
export function readsAsFooter(row: Row, { dice, startsWithNumbers, isSetApart }: Setting): boolean {
	if (isRemark(row) || isCalledSummary(row)) return true;

	const label = labelOf(row);
	const filled = dice
		.map((column) => ({ ...column, cell: row.cells[column.index] ?? '' }))
		.filter(({ cell, counter }) => isFigures(cell) && !counter.fault);
	const holds = (...names: (keyof ReturnType<typeof statisticsOf>)[]) =>
		filled.every(({ cell, counter }) => {
			if (sum(counter.counts) < 2) return false;

			const statistics = statisticsOf(counter, label);
			return names
				.flatMap((name) => statistics[name])
				.some((value) => Math.abs(decimalOf(cell) - value) <= ROUNDING);
		});

	// A row that has its number among the throws is a throw, however odd. It may only be a face, in a tally.
	const isFirstColumnDie = dice[0]?.index === 0 && !dice[0].counter.fault;
	const [first = ''] = row.cells;
	if (wholeOf(first) >= 0 && startsWithNumbers && !isFirstColumnDie) return isSetApart && holds('count');

	const couldBeThrow = filled.every(
		({ cell, counter, hasDecimals }) =>
			isRoll(wholeOf(cell), counter.kind) && (hasDecimals || !/[.,]/.test(cell)),
	);
	const isOutOfPlace = startsWithNumbers && (isWord(first) || first.endsWith('%'));
	if (!couldBeThrow) return isSetApart || isOutOfPlace || holds('totals');

	// Under a die, a word may only say that the die was cocked.
	if (isOutOfPlace && (isSetApart || !isFirstColumnDie)) return true;
	if (isSetApart && Number.isNaN(wholeOf(first)))
		return holds('totals', 'min', 'max', 'median', 'mode', 'count');

	// Max and Min are people too.
	const name = label.toLowerCase();
	if (name === 'max' || name === 'min') return holds(name);
	return isWord(label) && faceNamed(label, dice[0]?.counter.kind ?? 0) > 0 && holds('count');
}

/** The last lines of a list, so far as each starts with a word and has nothing that could be a roll or a run of them. */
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
