// The rows of a sheet, which is a file of rolls or counts read as a table, and the limits on those rows.

import type { ValueAtLine } from '../fair/problem.ts';
import { type Refusal, refuse } from '../input/problem.ts';
import { isNumeric, isWord } from './cells.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS, type SheetNote } from './reading.ts';

/**
 * What may separate the cells of a table. If two of them split a file equally well, the earlier is chosen,
 * because a comma beside tabs or semicolons may be a decimal comma.
 */
export const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** At most this many rows of totals and averages are looked for under a table. */
export const MOST_FOOTER_ROWS = 10;

/** The cells of one record, and the line that it ends on. */
export type Row = { readonly line: number; readonly cells: readonly string[] };

/** The first rows of a file, from which its shape is told. */
export type Sample = {
	readonly delimiter: Delimiter;
	readonly rows: readonly Row[];
	/** Whether the file has no more rows than these. */
	readonly isWhole: boolean;
	/**
	 * The width of the table if its first column holds labels, and otherwise 0. A line that starts with `#` is usually
	 * a comment, but a label such as `#1` starts that way too. A line of about this width is kept as a row.
	 */
	readonly labelledWidth: number;
	/** The columns that were blanked out, as those of a table at the side. See `side-tables.ts`. */
	readonly sideColumns: readonly number[];
};

/** How many cells a row has, up to the last that holds anything. */
export function filledWidthOf({ cells }: Row): number {
	return cells.findLastIndex(Boolean) + 1;
}

/** The width of the widest of some rows. */
export function widestOf(rows: readonly Row[]): number {
	return Math.max(0, ...rows.map(filledWidthOf));
}

/** Whether some cell of a row holds a number. */
export function hasNumericCell({ cells }: Row): boolean {
	return cells.some(isNumeric);
}

/** Whether a row has words and no numbers. */
export function isRemark(row: Row): boolean {
	return !hasNumericCell(row) && row.cells.some(isWord);
}

/** The cells that some rows have in one column. */
export function cellsDown(rows: readonly Row[], column: number): string[] {
	return rows.map(({ cells }) => cells[column] ?? '');
}

/** One cell of a row, with its line. */
export function valueAt({ line, cells }: Row, column: number): ValueAtLine {
	return { line, value: cells[column] ?? '' };
}

/** The note that a row was not read. */
export function noteOnSkippedRow(why: 'title' | 'summary' | 'side', { line, cells }: Row): SheetNote {
	return { why, line, value: cells.filter(Boolean).join(' ') };
}

/** Whether a cell is over the limit. A run of digits may be of any length. */
export function isTooLong(cell: string): boolean {
	// The limit is in code points. `length` is never less than their number, so it clears most cells without a count.
	return cell.length > MAX_CELL_LENGTH && /\D/.test(cell) && [...cell].length > MAX_CELL_LENGTH;
}

/** Refuses a row that has too many cells, or too long a one. */
export function refuseIfOverLimit(row: Row): Refusal | undefined {
	const { line, cells } = row;
	if (cells.length > MAX_COLUMNS && filledWidthOf(row) > MAX_COLUMNS)
		return refuse({ kind: 'tooManyColumns', line });
	return cells.some(isTooLong) ? refuse({ kind: 'cellTooLong', line }) : undefined;
}

/** Whether a table is lined up by eye: with spaces, or with more than one tab between some of its headings. */
export function isAlignedByEye(header: Row | undefined, delimiter: Delimiter): boolean {
	const hasGap = header?.cells.slice(1, filledWidthOf(header)).includes('') ?? false;
	return delimiter === ' ' || (delimiter === '\t' && hasGap);
}

/** Refuses a row that is too wide. In a table lined up by eye, a short row is refused too, as any cell may be missing. */
export function refuseIfMisaligned(row: Row, columns: number, isByEye: boolean): Refusal | undefined {
	const width = filledWidthOf(row);
	const isMisfit = width > columns || (isByEye && row.cells.length < columns);
	return isMisfit ? refuse({ kind: 'rowWidth', line: row.line, cells: width, columns }) : undefined;
}
