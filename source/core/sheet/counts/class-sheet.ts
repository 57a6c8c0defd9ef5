// Makes a table of counts from a "class sheet", which has a column for each face and a row for each pupil or group.
// Each row becomes a "series": a line of cells, one for each face, that may be a die. The columns to the left of the
// faces hold the labels that name the rows. Throughout, `found.columns` lists only the columns of the faces.

import type { DieKind } from '../../fair/die.ts';
import type { Refusal } from '../../input/problem.ts';
import { isNumeric, isWord, wholeOf } from '../cells.ts';
import { means } from '../headings.ts';
import { headingAt } from '../layout.ts';
import { columnNames, columnsCalled, groupName, isTimestamp } from '../names.ts';
import { countsUp } from '../patterns.ts';
import type { ReadOptions, SheetNote } from '../reading.ts';
import {
	cellsDown,
	hasNumericCell,
	isAlignedByEye,
	noteOnSkippedRow,
	refuseIfMisaligned,
	type Sample,
	valueAt,
} from '../rows.ts';
import type { FacesAcross } from './faces-across.ts';
import { lacksLowestFace, refuseIfStrayFace } from './stray-face.ts';
import type { CountsTable, Series } from './table.ts';

function firstFaceColumn({ columns }: FacesAcross): number {
	return columns[0] ?? 0;
}

function isSummaryLabel(label: string): boolean {
	return means(label, 'sum', 'statistic');
}

/** Whether a column would name the rows badly: it holds times, totals, or the row numbers that R and pandas add. */
function makesPoorNames(found: FacesAcross, column: number): boolean {
	const heading = headingAt(found, column);
	const cells = cellsDown(found.body, column);
	const isRowNumbers = heading === '' && countsUp(cells.map(wholeOf));
	return isRowNumbers || cells.some(isTimestamp) || means(heading, 'sum');
}

/** The columns that name the rows. If every one makes poor names, only the one nearest the faces is used. */
function labelColumnsOf(found: FacesAcross): number[] {
	const beforeFaces = Array.from({ length: firstFaceColumn(found) }, (_, column) => column);
	const filled = beforeFaces.filter((column) => cellsDown(found.body, column).some(Boolean));
	const good = filled.filter((column) => !makesPoorNames(found, column));
	return good.length > 0 ? good : filled.slice(-1);
}

/**
 * The label that each row has in a column. A spreadsheet saves merged cells only in their first row. So in a sheet of
 * Class and Pupil, a row with a pupil and no class belongs to the class above. A row of totals does not.
 */
function labelsDown(found: FacesAcross, column: number): string[] {
	const labels: string[] = [];
	for (const { cells } of found.body) {
		const laterLabels = cells.slice(column + 1, found.columns[0]).filter(Boolean);
		const mayBeMerged = laterLabels.length > 0 && !laterLabels.some(isSummaryLabel);
		const inherited = mayBeMerged ? labels.at(-1) : undefined;
		labels.push(cells[column] || inherited || '');
	}
	return labels;
}

/** Each row as a series, named by its labels in `labelColumns`. */
function seriesOfRows(found: FacesAcross, labelColumns: readonly number[]): Series[] {
	const namesByColumn = labelColumns.map((column) => {
		const heading = headingAt(found, column);
		return labelsDown(found, column).map((label) => (label === '' ? '' : groupName(heading, label)));
	});

	return found.body.map((row, index) => {
		const usualLabels = namesByColumn.map((names) => names[index] ?? '').filter(Boolean);

		// A row of totals may have its label in a column that names no other row.
		const wordsBeforeFaces = row.cells.slice(0, found.columns[0]).filter(isWord);
		const labels = usualLabels.length > 0 ? usualLabels : wordsBeforeFaces.slice(0, 1);

		const name = labels.join(' ') || `line ${row.line}`;
		const cells = found.columns.map((column) => valueAt(row, column));
		return { name, labels, index, cells, isLabel: false };
	});
}

/**
 * Whether some labels put rows into groups: there are several, with two rows or more to a label on average.
 * Where only a few repeat, they are names that happen to be the same.
 */
function formsGroups(cells: readonly string[]): boolean {
	const labels = cells.filter((cell) => cell !== '' && !isSummaryLabel(cell));
	const groups = new Set(labels).size;
	return groups > 1 && 2 * groups <= labels.length;
}

/** A note for each column that holds something, but is used neither as a face nor to name the rows. */
function notesOnUnusedColumns(
	found: FacesAcross,
	names: readonly string[],
	labelColumns: readonly number[],
): SheetNote[] {
	return names.flatMap((name, column): SheetNote[] => {
		const isUsed = found.columns.includes(column) || labelColumns.includes(column);
		if (isUsed || !cellsDown(found.body, column).some(Boolean)) return [];

		return [{ why: means(name, 'sum') ? 'sum' : 'labels', column: name }];
	});
}

/**
 * The first column that could be a face. If the lowest face is missing, the column before the faces may be it, under a
 * mistyped heading. It is not suspected if it only numbers the rows.
 */
function firstSuspectColumn(found: FacesAcross, kind: DieKind): number {
	const columnBefore = firstFaceColumn(found) - 1;
	const isRowNumbers = countsUp(cellsDown(found.body, columnBefore).filter(isNumeric).map(wholeOf));
	return lacksLowestFace(found.faces, kind) && !isRowNumbers ? columnBefore : firstFaceColumn(found);
}

/** Refuses a sheet in which an unused column may be a face, or a row does not line up with the headings. */
function faultOf(table: CountsTable, found: FacesAcross, sample: Sample, kind: DieKind): Refusal | undefined {
	const { header, body, columns } = found;
	if (!header) return undefined;

	const firstSuspect = firstSuspectColumn(found, kind);
	const suspectColumns = [...header.cells.keys()]
		.filter((column) => column >= firstSuspect && !columns.includes(column))
		.map((column) => ({ label: valueAt(header, column), values: cellsDown(body, column) }));
	const strayFace = refuseIfStrayFace(table, suspectColumns, kind);
	if (strayFace) return strayFace;

	const isByEye = isAlignedByEye(header, sample.delimiter);
	return body
		.filter(hasNumericCell)
		.map((row) => refuseIfMisaligned(row, header.cells.length, isByEye))
		.find(Boolean);
}

/** Makes a table of the class sheet that was found. Its rows are named by all their labels, or by `--by`'s column alone. */
export function tableOfClass(found: FacesAcross, sample: Sample, { kind, by }: ReadOptions): CountsTable {
	const { titles, header, faces, columns, isAssumed: areFacesAssumed } = found;
	const names = columnNames(header?.cells ?? [], header?.cells.length ?? firstFaceColumn(found));

	const byColumns = by === undefined ? undefined : columnsCalled([by], names);
	const labelColumns = byColumns?.ok ? byColumns.value.slice(0, 1) : labelColumnsOf(found);
	// These are the columns that `--by` could pool the rows by.
	const groupColumns = labelColumns
		.filter((column) => formsGroups(labelsDown(found, column)))
		.map((column) => names[column] ?? '');

	const table: CountsTable = {
		shape: 'class',
		faces,
		faceCells: header && !areFacesAssumed ? columns.map((column) => valueAt(header, column)) : [],
		corner: headingAt(found, firstFaceColumn(found) - 1),
		series: seriesOfRows(found, labelColumns),
		notes: [
			...titles.map((row) => noteOnSkippedRow('title', row)),
			...notesOnUnusedColumns(found, names, labelColumns),
		],
		groupColumns: by === undefined ? groupColumns : [],
	};

	const unknownColumn = byColumns?.ok === false ? byColumns : undefined;
	return { ...table, fault: unknownColumn ?? faultOf(table, found, sample, kind) };
}
