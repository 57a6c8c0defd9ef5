import type { Faces } from '../fair/problem.ts';
import type { Parsed } from '../input/problem.ts';
import { columnNames, columnsCalled, isWord, wholeOf } from './cells.ts';
import { type Layout, widthOf } from './layout.ts';
import { faceCount, isFace, type Reading, type Row, withPassedOver } from './reading.ts';
import { isTotal, passedAsTotal } from './rows.ts';
import { labelsOf, listsFaces, readTally, type Series } from './tally.ts';

function down(header: Row | undefined, rows: readonly Row[]): Series[] {
	const width = Math.max(0, ...[...rows, ...(header ? [header] : [])].map(widthOf));
	return columnNames(header?.cells ?? [], width).map((name, index) => ({
		name,
		headed: Boolean(header?.cells[index]),
		cells: rows.map(({ line, cells }) => ({ line, value: cells[index] ?? '' })),
	}));
}

function across(row: Row): Series {
	const { line, cells } = row;
	const [first = ''] = cells;
	const headed = isWord(first);
	const values = cells.slice(headed || first === '' ? 1 : 0, widthOf(row));
	return { name: headed ? first : `line ${line}`, headed, cells: values.map((value) => ({ line, value })) };
}

/**
 * Rows that are the faces in order and then their counts. Without headings there is one row of counts, and for a
 * die so small that rolls could come in order by chance, a count must show that it is no roll.
 */
function tallyAcross(rows: readonly Row[], faces: Faces): Series[] | undefined {
	const [labels, ...others] = rows.map(across);
	if (!labels || !listsFaces(labels, faces) || others.length === 0) return undefined;
	const inOrder = labelsOf(labels).every((label, at) => label === faces.least + at);
	const linedUp = others.every(({ cells }) => cells.length === labels.cells.length);
	const [only] = others.length === 1 ? others : [];
	const plain =
		others.every(({ headed }) => headed) ||
		only?.cells.some(({ value }) => faceCount(faces) > 4 || !isFace(wholeOf(value), faces));
	return inOrder && linedUp && plain ? [labels, ...others] : undefined;
}

/** Reads a file whose rows are all at hand as a tally, down the page or across it, if that is what it is. */
export function readSmallTable(
	{ header, body }: Layout,
	faces: Faces,
	column?: string,
): Parsed<Reading> | undefined {
	const totals = body.slice(-1).filter(isTotal);
	const sideways = tallyAcross(body, faces);
	const table = sideways ?? down(header, body.slice(0, body.length - totals.length));
	const names = table.map(({ name }) => name);
	const chosen = column === undefined ? undefined : columnsCalled(column, names);
	if (chosen?.length === 0) return undefined;
	const reading = readTally(table, faces, chosen);
	return reading && withPassedOver(reading, sideways ? [] : totals.map(passedAsTotal));
}
