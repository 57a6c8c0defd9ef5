// Finds the table in a file: which delimiter separates its cells, which row is its header, and which rows are only
// titles. A "sample" is the first rows of the file, and a cell has "figures" if it holds a number of any kind.

import { isFigures, isWord, wholeOf } from './cells.ts';
import { means } from './headings.ts';
import { countsUp } from './patterns.ts';
import {
	cellsDown,
	DELIMITERS,
	type Delimiter,
	hasFigures,
	type Row,
	type Sample,
	widestOf,
	widthOf,
} from './rows.ts';

/** The rows of a sample, by what they are for. */
export type Layout = {
	readonly titles: readonly Row[];
	readonly header?: Row;
	readonly body: readonly Row[];
};

/** A header is looked for only this far down. */
export const MOST_TITLES = 30;

/** How well a delimiter fits, as the number of rows in which it separates figures from their neighbours. */
function fitOf({ delimiter, rows }: Sample): number {
	const withFigures = rows.filter(hasFigures);
	// A quote that is left at the end of a cell shows that the row was cut in the wrong places.
	const parted = withFigures.filter(
		({ cells }) => cells.length > 1 && !cells.some((cell) => cell.endsWith('"')),
	);
	if (delimiter !== ' ') return parted.length;

	// Spaces also stand inside titles and after commas, so they must split most rows, and count only half.
	return parted.length > withFigures.length / 2 ? parted.length / 2 : 0;
}

/** Splits the start of a file by each delimiter, and picks the sample that fits best. */
export function bestSample(sampleWith: (delimiter: Delimiter) => Sample): Sample {
	return DELIMITERS.map(sampleWith).reduce((best, next) => (fitOf(next) > fitOf(best) ? next : best));
}

/** R and pandas may write no heading at all over the names of the rows. This gives such a header a blank one. */
export function alignedHeader(header: Row, body: readonly Row[], delimiter: Delimiter): Row {
	const isOneShort = body[0] !== undefined && widthOf(body[0]) === header.cells.length + 1;
	const mayBeTitle = header.cells.length === 1 && delimiter !== ' ';
	const firstCells = cellsDown(body, 0);
	const hasRowNames = firstCells.every(isWord) || (body.length > 1 && countsUp(firstCells.map(wholeOf)));
	return isOneShort && !mayBeTitle && hasRowNames ? { ...header, cells: ['', ...header.cells] } : header;
}

function wordsIn({ cells }: Row): number {
	return cells.filter(isWord).length;
}

function figuresIn({ cells }: Row): number {
	return cells.filter(isFigures).length;
}

function isPlainlyData(row: Row): boolean {
	return isFigures(row.cells.find(Boolean) ?? '') && figuresIn(row) >= wordsIn(row);
}

/** Whether a row numbers the columns, as in `Name,1,2,3`, or in `,0,1` from pandas. */
function numbersColumns({ cells }: Row, next: Row | undefined): boolean {
	const [corner = ''] = cells;
	const numbers = cells.filter(isFigures).map(wholeOf);
	// So few numbers could be rolls, unless the next row has a label and this one has none.
	const isNameless = Boolean(next?.cells[0]) && (corner === '' || means(corner, 'label', 'turn'));
	return !isFigures(corner) && countsUp(numbers) && (numbers.length > 2 || isNameless);
}

/** The header is the row above the data that names the most columns. Gives its index, or -1. */
function headerIndex(rows: readonly Row[]): number {
	const firstData = rows.findIndex(isPlainlyData);
	const width = Math.max(1, widestOf(rows.slice(Math.max(0, firstData)).filter(hasFigures)));

	// `named` is how many columns the best row so far has words over.
	let best = { index: -1, named: 0 };
	let hasDataSinceBest = false;
	for (const [index, row] of rows.slice(0, MOST_TITLES).entries()) {
		if (numbersColumns(row, rows[index + 1]) && best.named < 2 && !hasDataSinceBest) return index;
		if (index === firstData) break;

		// Where the data starts with numbers, a heading may be one too. Elsewhere a row with a number is data.
		const mayBeHeader = !hasFigures(row) || (firstData >= 0 && figuresIn(row) <= wordsIn(row));
		const isNearTop =
			rows.slice(0, index).filter(hasFigures).length <= rows.slice(index).filter(hasFigures).length;
		const named = mayBeHeader && isNearTop ? Math.min(width, wordsIn(row)) : 0;
		// Of a title and a header that name as many columns, the header is the later.
		const winsTie = named > 0 && named === best.named && !hasDataSinceBest && !hasFigures(row);
		if (named > best.named || winsTie) {
			best = { index, named };
			hasDataSinceBest = false;
		} else if (hasFigures(row)) {
			hasDataSinceBest = true;
		}
	}
	return best.index;
}

/** Whether a row is a form's, such as `Name:,Ann,Class:,8C`: it has two labels with answers, or a label and then a gap. */
function isFormLine({ cells }: Row, width: number): boolean {
	const isLabel = (cell = '') => cell.endsWith(':');
	const answered = cells.filter((cell, column) => isLabel(cell) && !isLabel(cells[column + 1] ?? ':'));
	const firstColon = cells.findIndex((cell) => cell.includes(':'));
	return answered.length > 1 || (firstColon >= 0 && cells.slice(firstColon, width).includes(''));
}

/** Whether a row of words stands over the first row of data as headings would. */
function linesUp(header: Row, first: Row, delimiter: Delimiter): boolean {
	if (delimiter === ' ') return header.cells.length === widthOf(first);
	if (isFormLine(header, widthOf(first))) return false;

	// Some headings may be blank. But a spreadsheet pads a title with blanks too, so half the numbers must have one.
	const overNumbers = first.cells.flatMap((cell, column) => (isFigures(cell) ? [header.cells[column]] : []));
	const namesHalf = overNumbers.filter(Boolean).length >= overNumbers.length / 2;
	const isWideEnough = widthOf(header) > 1 && header.cells.length >= first.cells.length;
	return namesHalf && (isWideEnough || widthOf(header) >= widthOf(first));
}

/** Divides a sample into titles, header and body. Words that do not line up with the data are a title. */
export function layoutOf({ delimiter, rows }: Sample): Layout {
	const index = headerIndex(rows);
	const body = rows.slice(index + 1);
	const found = rows[index];
	if (!found) return { titles: [], body };

	const header = alignedHeader(found, body, delimiter);
	const first = body.find(hasFigures) ?? body[0];
	if (!first || linesUp(header, first, delimiter)) return { titles: rows.slice(0, index), header, body };

	const start = rows.indexOf(first);
	return { titles: rows.slice(0, start), body: rows.slice(start) };
}
