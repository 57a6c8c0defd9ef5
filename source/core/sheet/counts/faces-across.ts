// Looks for a "class sheet", which has the faces of the die across its headings and a row of counts for each die:
//
//   Pupil,1,2,3,4,5,6
//   Ann,9,11,10,13,11,6
//
// Numbered throws look much the same, so what is found here is only a candidate, for `judge.ts` to judge.

import { type DieKind, facesOf, pool, USUAL_SIDES } from '../../fair/die.ts';
import { sum } from '../../sum.ts';
import { countOf, isWord } from '../cells.ts';
import { faceNamed } from '../face-names.ts';
import { alignedHeader, MAX_ROWS_TO_HEADER } from '../header.ts';
import { means, numberIn, wordingOf } from '../headings.ts';
import { headingAt, type Layout, layoutOf } from '../layout.ts';
import { countsUp, FEWEST_TELLING_FACES, isPatterned, SURELY_NUMBERING } from '../patterns.ts';
import { cellsDown, hasNumericCell, type Row, type Sample, widestOf } from '../rows.ts';
import { LEADING_COLUMNS } from './faces-down.ts';

/** The faces of a class sheet, and the index of the column of each. */
export type FacesAcross = Layout & {
	readonly faces: readonly number[];
	readonly columns: readonly number[];
	/** Whether no heading names a face, and the columns are only taken to be the faces in order. */
	readonly isAssumed: boolean;
};

/** A header must name at least this many faces, unless the die has fewer. */
const FEWEST_FACES_IN_HEADER = 3;

/** Each face that a row names, with the first column that names it. */
function firstColumnOfEachFace({ cells }: Row, kind: DieKind): Map<number, number> {
	const columnOfFace = new Map<number, number>();
	for (const [column, cell] of cells.entries()) {
		const face = faceNamed(cell, kind);
		if (!Number.isNaN(face) && !columnOfFace.has(face)) columnOfFace.set(face, column);
	}
	return columnOfFace;
}

function namesSeveralFaces({ cells }: Row, kind: DieKind): boolean {
	const faces = cells.map((cell) => faceNamed(cell, kind)).filter(Number.isInteger);
	return faces.length >= Math.min(FEWEST_FACES_IN_HEADER, facesOf(kind).length);
}

/**
 * Whether a row is the header again, as when several classes stand one under another. Its first cell may differ.
 * A header with no word in it never counts as repeated, since a row of counts could look just the same.
 */
function repeatsHeader(row: Row, header: Row): boolean {
	return header.cells.some(isWord) && row.cells.slice(1).join() === header.cells.slice(1).join();
}

/** Whether most of some columns each have a word of their own in a row, which makes that row their header. */
function headsMostOf(row: Row | undefined, columns: readonly number[]): boolean {
	const words = new Set(columns.map((column) => row?.cells[column] ?? '').filter(isWord));
	return words.size > columns.length / 2;
}

/** Finds the row of headings that names the faces. If it names one twice, only the first is among `columns`. */
export function findFacesAcross({ rows, delimiter }: Sample, kind: DieKind): FacesAcross | undefined {
	const index = rows.slice(0, MAX_ROWS_TO_HEADER).findIndex((row) => namesSeveralFaces(row, kind));
	const rowOfFaces = rows[index];
	if (!rowOfFaces) return undefined;

	const body = rows.slice(index + 1).filter((row) => !repeatsHeader(row, rowOfFaces));
	const header = alignedHeader(rowOfFaces, body, delimiter);
	const columnOfFace = firstColumnOfEachFace(header, kind);
	const faces = [...columnOfFace.keys()];
	const columns = [...columnOfFace.values()];

	// If the supposed faces are numbers under headings of their own, they are really the first row of data.
	const rowAbove = rows[index - 1];
	if (hasNumericCell(header) && headsMostOf(rowAbove, columns)) return undefined;

	return { titles: rows.slice(0, index), header, body, faces, columns, isAssumed: false };
}

/** The columns whose headings differ only in a number that goes through the faces, as `Cara 1` to `Cara 6` do. */
function columnsNumberedAs(faces: readonly number[], headings: readonly string[]): number[] | undefined {
	const wordings = headings.map(wordingOf);
	for (const wording of new Set(wordings)) {
		const columns = [...wordings.keys()].filter((column) => wordings[column] === wording);
		const numbers = columns.map((column) => numberIn(headings[column] ?? ''));
		if (numbers.join() === faces.join()) return columns;
	}
	return undefined;
}

function countsInColumn(rows: readonly Row[], column: number): number[] {
	return cellsDown(rows, column).map(countOf);
}

/**
 * Whether a column numbers the rows or their groups. If the sheet is short, a column of counts may go 1, 2, 3 by
 * chance. So in a short sheet the column must also be spare, which means that it is one of the first columns and
 * that enough others remain to give each face one.
 */
function isRowNumbering(rows: readonly Row[], column: number, isSpare: boolean): boolean {
	// The last row may be the totals, and break the pattern, so it is left out where there are rows enough.
	const numbers = countsInColumn(rows, column).slice(0, Math.max(2, rows.length - 1));
	if (!isSpare && numbers.length < SURELY_NUMBERING) return false;

	return countsUp(numbers) || isPatterned(numbers, USUAL_SIDES);
}

/** Some columns of counts, without the one that is the total of all the others, if there is one. */
function withoutTotal(columns: readonly number[], rows: readonly Row[]): number[] {
	// `pool` adds the columns together, cell by cell.
	const rowSums = pool(columns.map((column) => countsInColumn(rows, column)));

	// A total is half of the sum of a row that includes it.
	const totalColumn = columns.findLast((column) =>
		countsInColumn(rows, column).every((count, row) => 2 * count === rowSums[row]),
	);
	return columns.filter((column) => column !== totalColumn);
}

/**
 * For headings in unknown words: finds one column for each face. They are those that are numbered as the faces are,
 * or else all the columns of counts besides labels and a total.
 */
export function assumeFacesAcross(sample: Sample, kind: DieKind): FacesAcross | undefined {
	const faces = facesOf(kind);
	const layout = layoutOf(sample);
	const rows = layout.body.filter(hasNumericCell);
	const width = layout.header?.cells.length ?? widestOf(rows);

	// A die of two or three faces would have only two or three columns, and a table that narrow is usually rolls.
	if (faces.length < FEWEST_TELLING_FACES || width < faces.length) return undefined;

	// This many of the first columns could be left out, and each face would still have a column.
	const spareColumns = Math.min(LEADING_COLUMNS, width - faces.length);
	const holdsCounts = (column: number) =>
		sum(countsInColumn(rows, column)) > 0 &&
		!means(headingAt(layout, column), 'label') &&
		!isRowNumbering(rows, column, column < spareColumns);
	const columnsOfCounts = Array.from({ length: width }, (_, column) => column).filter(holdsCounts);
	const columns = columnsNumberedAs(faces, layout.header?.cells ?? []) ?? withoutTotal(columnsOfCounts, rows);

	const isHeadedAsRolls = columns.some((column) => means(headingAt(layout, column), 'numberedRoll'));
	if (columns.length !== faces.length || isHeadedAsRolls) return undefined;

	return { ...layout, faces, columns, isAssumed: true };
}
