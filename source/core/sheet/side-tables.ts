// People put a tally or a few statistics beside their data. Such a side table has labels of its own, and is shorter
// than the data. It is blanked out first, so that the rest of the reader need not know of it.
// A tally lists the faces, each beside its count. A "sample" is the first rows of a file.

import { type DieKind, facesOf } from '../fair/die.ts';
import { isNumeric, isRoll, isWord, wholeOf } from './cells.ts';
import { faceNamed } from './face-names.ts';
import { columnsCalled } from './names.ts';
import { MAX_COLUMNS, type ReadOptions } from './reading.ts';
import {
	cellsDown,
	hasNumericCell,
	MOST_FOOTER_ROWS,
	noteOnSkippedRow,
	type Row,
	type Sample,
	widestOf,
} from './rows.ts';

/** The cells of a column that hold anything. */
type Column = readonly string[];

function countOfNumbers(column: Column): number {
	return column.filter(isNumeric).length;
}

function listsFaces(column: Column, kind: DieKind): boolean {
	const faces = column.map((cell) => faceNamed(cell, kind)).filter(Number.isInteger);
	return faces.join() === facesOf(kind).join();
}

/** Whether a column lists the faces in order, while another goes on with more rolls than there are faces. */
function startsSideTally(column: Column, others: readonly Column[], kind: DieKind): boolean {
	const rollsIn = (other: Column) => other.filter((cell) => isRoll(wholeOf(cell), kind)).length;
	return listsFaces(column, kind) && others.some((other) => rollsIn(other) > facesOf(kind).length + 1);
}

/** Whether a column is a few words, while another goes on with more numbers. */
function startsSideNotes(column: Column, others: readonly Column[]): boolean {
	const isFewWords = column.length > 0 && column.length <= MOST_FOOTER_ROWS && column.every(isWord);
	return isFewWords && others.some((other) => countOfNumbers(other) > column.length);
}

/** Whether a column has a heading, and only rolls under it. A second, smaller class would have such a column. */
function isHeadedRolls([heading = '', ...cells]: Column, kind: DieKind): boolean {
	return isWord(heading) && cells.filter(isNumeric).every((cell) => isRoll(wholeOf(cell), kind));
}

/** The indexes of the columns of the side table whose labels are at `start`. There are none if it is no side table. */
function sideTableAt(start: number, columns: readonly Column[], kind: DieKind): number[] {
	const labels = columns[start] ?? [];
	const followsEmptyColumn = columns[start - 1]?.length === 0;
	// What follows is slow, so the long columns of a wide sheet must not reach it.
	if (labels.length === 0 || labels.length > facesOf(kind).length + MOST_FOOTER_ROWS) return [];
	if (!followsEmptyColumn && !listsFaces(labels, kind)) return [];

	// The side table runs to the right until a column is empty, or has too many numbers to belong to these labels.
	// The one number to spare is for a total under the table.
	const belongsToLabels = (column: Column = []) =>
		column.length > 0 && countOfNumbers(column) <= labels.length + 1;
	let end = start + 1;
	while (belongsToLabels(columns[end])) end++;
	const hasNumbers = columns.slice(start + 1, end).some((column) => countOfNumbers(column) > 0);
	if (!hasNumbers) return [];

	const others = columns.toSpliced(start, end - start);
	const repeatsHeading = others.some(([heading]) => heading === labels[0]);
	const isSecondTableOfRolls = repeatsHeading || isHeadedRolls(columns[start + 1] ?? [], kind);
	const isSide =
		startsSideTally(labels, others, kind) ||
		(followsEmptyColumn && !isSecondTableOfRolls && startsSideNotes(labels, others));
	return isSide ? [...columns.keys()].slice(start, end) : [];
}

/**
 * The indexes of the columns that belong to side tables. There are none if the user may want what is in them:
 * when `--as` asks for counts of any shape, or `--column` names one of their columns.
 */
function sideColumnsOf(rows: readonly Row[], { kind, as = 'rolls', columns = [] }: ReadOptions): number[] {
	// A title may run across the empty column that sets a table apart, so the rows are taken from just above the numbers.
	const table = rows.slice(Math.max(0, rows.findIndex(hasNumericCell) - 1));
	const width = Math.min(MAX_COLUMNS, widestOf(table));
	const filled = Array.from({ length: width }, (_, index) => cellsDown(table, index).filter(Boolean));
	const side = new Set(filled.flatMap((_, start) => sideTableAt(start, filled, kind)));

	const headings = filled.map(([heading = '']) => heading);
	const asked = columnsCalled(columns, headings);
	const isAskedFor = as !== 'rolls' || (asked.ok && asked.value.some((index) => side.has(index)));
	return isAskedFor ? [] : [...side];
}

/** A row with its cells in some columns blanked out, or undefined if that leaves nothing. */
export function withoutColumns(row: Row, columns: readonly number[]): Row | undefined {
	if (columns.length === 0) return row;

	const cells = row.cells.map((cell, index) => (columns.includes(index) ? '' : cell));
	return cells.some(Boolean) ? { line: row.line, cells } : undefined;
}

/** Blanks out the side tables of a sample, with a note that quotes their first row of two or more cells. */
export function withoutSideTables(sample: Sample, options: ReadOptions) {
	// Between spaces, a blank cell leaves no trace, so nothing can stand at the side.
	const sideColumns = sample.delimiter === ' ' ? [] : sideColumnsOf(sample.rows, options);
	const rows = sample.rows.flatMap((row) => withoutColumns(row, sideColumns) ?? []);

	const sideRows = sample.rows.map(({ line, cells }) => ({
		line,
		cells: sideColumns.map((index) => cells[index] ?? ''),
	}));
	const first = sideRows.find(({ cells }) => cells.filter(Boolean).length > 1);
	return { sample: { ...sample, rows, sideColumns }, notes: first ? [noteOnSkippedRow('side', first)] : [] };
}
