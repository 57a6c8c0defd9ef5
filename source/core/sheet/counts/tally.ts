// Makes a table of counts from a "tally", which has a row for each face. Each of its other columns becomes a "series":
// a line of cells, one for each face, that may be the counts of a die. Here a "label" is text that names a series or a
// row, and "shares" are percentages or proportions.

import type { DieKind } from '../../fair/die.ts';
import type { Refusal } from '../../input/problem.ts';
import { sum } from '../../sum.ts';
import { countOf } from '../cells.ts';
import { means } from '../headings.ts';
import { headingAt } from '../layout.ts';
import { columnNames } from '../names.ts';
import {
	cellsDown,
	isAlignedByEye,
	noteOnSkippedRow,
	type Row,
	refuseIfMisaligned,
	type Sample,
	valueAt,
	widestOf,
} from '../rows.ts';
import type { FacesDown } from './faces-down.ts';
import { lacksLowestFace, refuseIfStrayFace } from './stray-face.ts';
import type { CountsTable, Series } from './table.ts';

/** Each column of a tally but that of the faces, as a series. */
function seriesOfColumns(found: FacesDown): Series[] {
	const { header, body, column: faceColumn } = found;
	const names = columnNames(header?.cells ?? [], widestOf(header ? [header, ...body] : body));

	// Some tools put the counts first, as `uniq -c` does. So the columns before the faces are taken as labels only if
	// there are counts after the faces.
	const hasCountsAfterFaces = names.some((name, index) => {
		const hasCounts = sum(cellsDown(body, index).map(countOf)) > 0;
		return index > faceColumn && hasCounts && !means(name, 'shares');
	});

	const everyColumn = names.map((name, index) => ({
		name,
		// A column with no heading is given a name all the same, but `labels` holds only what the sheet calls it.
		labels: headingAt(found, index) === '' ? [] : [name],
		index,
		cells: body.map((row) => valueAt(row, index)),
		isLabel: index < faceColumn && hasCountsAfterFaces && !means(name, 'counts'),
	}));
	return everyColumn.filter(({ index }) => index !== faceColumn);
}

/** The rows below the first face that are no face's own, such as a row of totals. */
function laterRowsOf({ body }: FacesDown, sample: Sample): Row[] {
	const firstLine = body[0]?.line ?? 0;
	return sample.rows.filter((row) => row.line > firstLine && !body.includes(row));
}

/** The rows that were not taken for faces, but may be. If the lowest face is missing, the row just above may be it. */
function suspectRowsOf(found: FacesDown, sample: Sample, kind: DieKind): Row[] {
	const laterRows = laterRowsOf(found, sample);
	if (!lacksLowestFace(found.faces, kind)) return laterRows;

	const firstLine = found.body[0]?.line ?? 0;
	const rowAbove = sample.rows.findLast((row) => row.line < firstLine);
	return rowAbove ? [rowAbove, ...laterRows] : laterRows;
}

/** Refuses the first row whose cells do not line up with the headings. */
function refuseIfAnyMisaligned({ header, body }: FacesDown, sample: Sample): Refusal | undefined {
	const width = header?.cells.length ?? widestOf(body);
	const isByEye = isAlignedByEye(header, sample.delimiter);
	return body.map((row) => refuseIfMisaligned(row, width, isByEye)).find(Boolean);
}

/**
 * Makes a table of the tally that was found in a sample, which is the first rows of a file. The rows may yet prove to be
 * rolls, so a reason to refuse them as counts is only kept in the table, as its `fault`.
 */
export function tableOfTally(found: FacesDown, sample: Sample, kind: DieKind): CountsTable {
	const { titles, body, faces, column: faceColumn } = found;
	const table: CountsTable = {
		shape: 'tally',
		faces,
		faceCells: body.map((row) => valueAt(row, faceColumn)),
		corner: headingAt(found, faceColumn),
		series: seriesOfColumns(found),
		notes: [
			...titles.map((row) => noteOnSkippedRow('title', row)),
			...laterRowsOf(found, sample).map((row) => noteOnSkippedRow('summary', row)),
		],
		groupColumns: [],
	};

	const otherLines = suspectRowsOf(found, sample, kind).map((row) => ({
		label: valueAt(row, faceColumn),
		values: table.series.map(({ index }) => row.cells[index] ?? ''),
	}));
	const fault = refuseIfStrayFace(table, otherLines, kind) ?? refuseIfAnyMisaligned(found, sample);
	return { ...table, fault };
}
