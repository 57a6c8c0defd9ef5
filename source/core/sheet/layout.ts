// Divides the first rows of a file, the "sample", into titles, a header and a body.

import { isNumeric } from './cells.ts';
import { alignedHeader, headerIndex } from './header.ts';
import { type Delimiter, filledWidthOf, hasNumericCell, type Row, type Sample } from './rows.ts';

/** The rows of a sample, by what they are for. */
export type Layout = {
	readonly titles: readonly Row[];
	readonly header?: Row;
	readonly body: readonly Row[];
};

/** The heading over a column, which is empty if there is none. */
export function headingAt({ header }: Layout, column: number): string {
	return header?.cells[column] ?? '';
}

/** Whether a row is the line of a worksheet that a pupil fills in, such as `Name:,Ann,Class:,8C` or `Name: Ann,,`. */
function isNameLine({ cells }: Row, tableWidth: number): boolean {
	const answeredPrompts = cells.filter((cell, column) => {
		const nextCell = cells[column + 1];
		return cell.endsWith(':') && nextCell !== undefined && !nextCell.endsWith(':');
	});
	if (answeredPrompts.length > 1) return true;

	// A heading may hold a colon too, but then the columns after it have headings as well.
	const firstColon = cells.findIndex((cell) => cell.includes(':'));
	return firstColon >= 0 && cells.slice(firstColon, tableWidth).includes('');
}

/** Whether a row of words stands over the first row of data as headings would. */
function linesUp(header: Row, firstData: Row, delimiter: Delimiter): boolean {
	if (delimiter === ' ') return header.cells.length === filledWidthOf(firstData);
	if (isNameLine(header, filledWidthOf(firstData))) return false;

	// Some headings may be blank. But a spreadsheet pads a title with blanks too, so half the numbers must have one.
	const numberColumns = [...firstData.cells.keys()].filter((column) =>
		isNumeric(firstData.cells[column] ?? ''),
	);
	const headedColumns = numberColumns.filter((column) => header.cells[column]);
	if (headedColumns.length < numberColumns.length / 2) return false;

	// A header may end in blank cells, provided that it has a heading beyond its first cell.
	const hasCellForEachColumn = filledWidthOf(header) > 1 && header.cells.length >= firstData.cells.length;
	return hasCellForEachColumn || filledWidthOf(header) >= filledWidthOf(firstData);
}

/** Divides a sample into titles, header and body. Words that do not line up with the data are a title. */
export function layoutOf({ delimiter, rows }: Sample): Layout {
	// The index is -1 if no row could be a header.
	const index = headerIndex(rows);
	const candidate = rows[index];
	if (!candidate) return { titles: [], body: rows };

	const body = rows.slice(index + 1);
	const header = alignedHeader(candidate, body, delimiter);
	const firstData = body.find(hasNumericCell) ?? body[0];
	if (!firstData || linesUp(header, firstData, delimiter))
		return { titles: rows.slice(0, index), header, body };

	const dataStart = rows.indexOf(firstData);
	return { titles: rows.slice(0, dataStart), body: rows.slice(dataStart) };
}
