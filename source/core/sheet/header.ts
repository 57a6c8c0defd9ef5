// Finds a table's header among the first rows of a file, where titles and notes may stand too.

import { isNumeric, isWord, wholeOf } from './cells.ts';
import { mayLabelRows } from './headings.ts';
import { countsUp } from './patterns.ts';
import { cellsDown, type Delimiter, filledWidthOf, hasNumericCell, type Row, widestOf } from './rows.ts';

/** A header is looked for only in this many rows from the top. */
export const MAX_ROWS_TO_HEADER = 30;

function wordsIn({ cells }: Row): number {
	return cells.filter(isWord).length;
}

function numericCellsIn({ cells }: Row): number {
	return cells.filter(isNumeric).length;
}

/** Whether a row starts with a number, and has at least as many numbers as words. */
function isPlainlyData(row: Row): boolean {
	const firstFilledCell = row.cells.find(Boolean) ?? '';
	return isNumeric(firstFilledCell) && numericCellsIn(row) >= wordsIn(row);
}

/** Whether a row numbers the columns, as in `Name,1,2,3`, or in `,0,1` from pandas. */
function numbersColumns({ cells }: Row, nextRow: Row | undefined): boolean {
	const [firstCell = ''] = cells;
	const numbers = cells.filter(isNumeric).map(wholeOf);
	if (isNumeric(firstCell) || !countsUp(numbers)) return false;
	if (numbers.length > 2) return true;

	// One or two such numbers could be rolls, unless the next row has a name of its own and this one has none.
	const hasNoName = firstCell === '' || mayLabelRows(firstCell);
	return hasNoName && Boolean(nextRow?.cells[0]);
}

/** Whether at least half of the rows with numbers are still to come at `index`. Words further down are remarks. */
function isAboveMostData(rows: readonly Row[], index: number): boolean {
	const above = rows.slice(0, index).filter(hasNumericCell);
	const fromHere = rows.slice(index).filter(hasNumericCell);
	return above.length <= fromHere.length;
}

/**
 * The index of the header, or -1. It is a row that numbers the columns, if that comes before any other sign of a table.
 * Otherwise it is the row above the data that has words over the most columns.
 */
export function headerIndex(rows: readonly Row[]): number {
	// This is -1 if every row of data starts with a name.
	const firstPlainData = rows.findIndex(isPlainlyData);
	const dataRows = rows.slice(Math.max(0, firstPlainData)).filter(hasNumericCell);
	const dataWidth = Math.max(1, widestOf(dataRows));

	// Where the data starts with numbers, a heading may be a number too. Elsewhere any row with a number is data.
	const mayBeHeader = (row: Row) =>
		!hasNumericCell(row) || (firstPlainData >= 0 && numericCellsIn(row) <= wordsIn(row));

	// `best` is the likeliest header so far. It is taken for a title while it names only one column.
	let best = { index: -1, columnsNamed: 0 };
	let hasDataSinceBest = false;
	for (const [index, row] of rows.slice(0, MAX_ROWS_TO_HEADER).entries()) {
		const hasOnlyTitlesAbove = best.columnsNamed < 2 && !hasDataSinceBest;
		if (hasOnlyTitlesAbove && numbersColumns(row, rows[index + 1])) return index;
		if (index === firstPlainData) break;

		const isCandidate = mayBeHeader(row) && isAboveMostData(rows, index);
		const columnsNamed = isCandidate ? Math.min(dataWidth, wordsIn(row)) : 0;

		// Of a title and a header that name as many columns, the header is the later. But a row that has numbers, or
		// that comes after some, does not win a tie.
		const isTie = columnsNamed > 0 && columnsNamed === best.columnsNamed;
		const winsTie = isTie && !hasDataSinceBest && !hasNumericCell(row);
		if (columnsNamed > best.columnsNamed || winsTie) {
			best = { index, columnsNamed };
			hasDataSinceBest = false;
		} else if (hasNumericCell(row)) {
			hasDataSinceBest = true;
		}
	}
	return best.index;
}

/** R and pandas may write no heading at all over the names of the rows. This gives such a header a blank one. */
export function alignedHeader(header: Row, body: readonly Row[], delimiter: Delimiter): Row {
	const isOneShort = body[0] !== undefined && filledWidthOf(body[0]) === header.cells.length + 1;
	const mayBeTitle = header.cells.length === 1 && delimiter !== ' ';
	if (!isOneShort || mayBeTitle) return header;

	const firstCells = cellsDown(body, 0);
	const hasRowNumbers = body.length > 1 && countsUp(firstCells.map(wholeOf));
	const hasRowNames = firstCells.every(isWord);
	return hasRowNumbers || hasRowNames ? { ...header, cells: ['', ...header.cells] } : header;
}
