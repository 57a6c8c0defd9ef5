// A `#` may start a comment, but also a label such as `#1` or `#FF0000`. A line that starts with `#` is a row if it
// has the table's shape and the table's first column holds labels. Otherwise it is a comment, as `#4,5,6` is among rolls.

import { isNumeric, startsWithError } from './cells.ts';
import { cellsDown, filledWidthOf, hasNumericCell, type Row, type Sample } from './rows.ts';

/**
 * NumPy writes the header as the last comment above the numbers: `# red,blue`. This matches its `#`, if two or more
 * names follow and the next line starts with a digit. The group holds the comments and blank lines above it.
 */
const HASH_OF_HEADER = /^((?:#.*\n|\n)*?)# *(?=\p{L}[\p{L}\d_ ]*(?:[,;\t][\p{L}\d][\p{L}\d_ ]*)+\n\d)/u;

/** A cell in which a comment starts, after a number or by itself. No comment starts in `Team #2`. */
const START_OF_END_COMMENT = /^([\d.]+\s*#|#(\s|$))/;

/** Whether a row starts with a `#` that is not part of a spreadsheet's error, such as `#N/A`. */
export function mayBeComment({ cells: [first = ''] }: Row): boolean {
	return first.startsWith('#') && !startsWithError(first);
}

function startsEndComment(cell: string): boolean {
	const hash = cell.indexOf('#');
	return hash >= 0 && START_OF_END_COMMENT.test(cell) && !startsWithError(cell.slice(hash));
}

/** Takes the `#` off a header that is written as a comment. */
export function withHeaderUncommented(text: string): string {
	return text.replace(HASH_OF_HEADER, '$1');
}

/** The width of a table whose first column holds labels. It is 0 if half or more of the rows of data start with a number. */
export function labelledWidthOf(rows: readonly Row[]): number {
	const rowsWithoutHash = rows.filter((row) => !mayBeComment(row));
	const firstCells = cellsDown(rowsWithoutHash.filter(hasNumericCell), 0).filter(Boolean);
	const numbers = firstCells.filter(isNumeric);
	if (numbers.length > 0 && numbers.length >= firstCells.length / 2) return 0;

	// Blank cells at the end of these rows count, since they show how many columns the table has.
	// With no header, every row of the table may start with `#`. Some of those may be comments that a spreadsheet has
	// padded with blank cells, so they are measured by `filledWidthOf`, which stops at the last filled cell.
	const widthWithoutHash = Math.max(0, ...rowsWithoutHash.map(({ cells }) => cells.length));
	return widthWithoutHash > 1 ? widthWithoutHash : Math.max(0, ...rows.map(filledWidthOf));
}

/** Cuts a comment off the end of a row. A `#` starts one only if its own cell or an earlier one starts with a digit. */
function withoutEndComment(row: Row): Row {
	const { line, cells } = row;
	const start = cells.findIndex(startsEndComment);
	const followsNumber = start >= 0 && cells.slice(0, start + 1).some((cell) => /^\d/.test(cell));
	if (!followsNumber) return row;

	const lastCell = cells[start]?.replace(/\s*#.*/s, '') ?? '';
	return { line, cells: [...cells.slice(0, start), lastCell] };
}

/** A row without any comment at its end, or undefined if the whole line is a comment. */
export function withoutComment(
	row: Row,
	table: Pick<Sample, 'delimiter' | 'labelledWidth'>,
): Row | undefined {
	if (!mayBeComment(row)) return withoutEndComment(row);

	// A `#` that has a cell to itself is the heading of a column of row numbers.
	// Where spaces separate the cells, any comment such as `# some words` starts like that.
	if (row.cells[0] === '#') return table.delimiter !== ' ' && filledWidthOf(row) > 1 ? row : undefined;

	// No row fits if `labelledWidth` is 0. Blank cells beyond the table's last column do no harm.
	const fitsTable = filledWidthOf(row) <= table.labelledWidth;
	// A row may leave off its last blank cells, so it need only have most of the table's columns, filled or not.
	const hasMostColumns = row.cells.length > table.labelledWidth / 2;
	const hasShape = fitsTable && hasMostColumns;
	return hasShape && hasNumericCell(row) ? withoutEndComment(row) : undefined;
}
