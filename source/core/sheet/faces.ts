// Looks for the faces of the die in a sheet. A "class sheet" has them across its headings, with a row of counts for
// each die. A "tally" has them down a column, with a column of counts for each die.
// Numbered rolls can look like either, so what is found here is only a candidate, for `shape.ts` to judge.

import { type DieKind, facesOf, isFace, pool, USUAL_SIDES } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { countOf, isFigures, isWord, wholeOf } from './cells.ts';
import { faceNamed, means, numberIn, wordingOf } from './headings.ts';
import { alignedHeader, type Layout, layoutOf, MOST_TITLES } from './layout.ts';
import { countsUp, everyStep, FEWEST_TELLING_FACES, isPatterned, SURELY_NUMBERING } from './patterns.ts';
import { cellsDown, hasFigures, MOST_FOOTER_ROWS, type Row, type Sample, widestOf, widthOf } from './rows.ts';

/** The faces of a tally, and the index of their column. `body` has a row for each face. */
export type FacesDown = Layout & { readonly faces: readonly number[]; readonly column: number };

/** The faces of a class sheet, and the index of the column of each. */
export type FacesAcross = Layout & {
	readonly faces: readonly number[];
	readonly columns: readonly number[];
	/** Whether no heading names a face, and the columns are only taken to be the faces in order. */
	readonly isAssumed: boolean;
};

/** The faces of a tally, and the numbers of rows, are looked for in this many columns, from the left. */
const LEADING_COLUMNS = 5;

/** The header of a tally is just above its faces, or above a row of units. */
function headerOfTally(above: readonly Row[], body: readonly Row[], column: number, { delimiter }: Sample) {
	const width = widestOf(body);
	// One word over several columns is a title.
	const fits = (row: Row) =>
		delimiter === ' ' ? row.cells.length === width : widthOf(row) > 1 || width === 1;
	const nearest = above.slice(-2).map((row) => alignedHeader(row, body, delimiter));
	const withWord = nearest.findLast((row) => fits(row) && isWord(row.cells[column] ?? ''));
	return withWord ?? nearest.slice(-1).find(fits);
}

/** The faces that a column lists, if it lists several, none of them twice, down to near the end of the sheet. */
function facesInColumn(sample: Sample, column: number, kind: DieKind): FacesDown | undefined {
	const faceOf = ({ cells }: Row) => faceNamed(cells[column] ?? '', kind);
	// A title may name a number too, as in `Count of die 1`, but it has no figures.
	const body = sample.rows.filter((row) => !Number.isNaN(faceOf(row)) && hasFigures(row));
	const faces = body.map(faceOf);
	const [first] = body;
	if (!first || faces.length < 2 || new Set(faces).size < faces.length) return undefined;

	const above = sample.rows.slice(0, sample.rows.indexOf(first));
	if (sample.rows.length - above.length - body.length > MOST_FOOTER_ROWS) return undefined;

	const header = headerOfTally(above, body, column, sample);
	return { titles: above.filter(({ line }) => line !== header?.line), header, body, faces, column };
}

function headingAt({ header }: Layout, column: number): string {
	return header?.cells[column] ?? '';
}

/** Whether one column only numbers the rows of a tally whose faces are in a later column. */
function numbersRowsOf(earlier: FacesDown, later: FacesDown): boolean {
	const heading = headingAt(earlier, earlier.column);
	const hasCountsAfter = later.body.some(({ cells }) => cells.slice(later.column + 1).some(isFigures));
	if (!hasCountsAfter || later.body.length < earlier.body.length || means(heading, 'faces')) return false;

	// An index may be in any order, since a program keeps it when it sorts the rows.
	const isIndex = earlier.header !== undefined && (heading === '' || means(heading, 'label'));
	const numbers = cellsDown(earlier.body, earlier.column).map(wholeOf);
	return isIndex || (countsUp(numbers) && everyStep(later.faces, (face, before) => face > before));
}

/** Finds the column that lists the faces. Of several, it is the first that does not merely number the rows. */
export function findFacesDown(sample: Sample, kind: DieKind): FacesDown | undefined {
	if (!sample.isWhole) return undefined;

	const lists = Array.from({ length: LEADING_COLUMNS }, (_, column) => facesInColumn(sample, column, kind))
		.filter((list) => list !== undefined)
		.filter((list) => list.column === 0 || !means(headingAt(list, list.column), 'counts'));

	// Counts that all differ look like a list of faces too, but seldom of this die's faces, or of any die's in order.
	const isOfThisDie = ({ faces }: FacesDown) => faces.every((face) => isFace(face, kind));
	const isInOrder = ({ faces }: FacesDown) =>
		!faces.includes(0) && everyStep(faces, (face, before) => face === before + 1);
	const likely = [...lists.filter(isOfThisDie), ...lists.filter(isInOrder)];

	const isNumbering = (list: FacesDown) =>
		likely.some((later) => later.column > list.column && numbersRowsOf(list, later));
	const beforeCounts = lists.find((list) => means(headingAt(list, list.column + 1), 'counts'));
	return likely.find((list) => !isNumbering(list)) ?? beforeCounts ?? lists[0];
}

/** Finds the row of headings that names the faces. If it names one twice, only the first is among `columns`. */
export function findFacesAcross({ rows, delimiter }: Sample, kind: DieKind): FacesAcross | undefined {
	const facesIn = ({ cells }: Row) => cells.map((cell) => faceNamed(cell, kind));
	const fewest = Math.min(3, facesOf(kind).length);
	const index = rows
		.slice(0, MOST_TITLES)
		.findIndex((row) => facesIn(row).filter(Number.isInteger).length >= fewest);
	const found = rows[index];
	if (!found) return undefined;

	// Several classes may stand one under another, each with the same headings.
	const isRepeat = (row: Row) =>
		found.cells.some(isWord) && row.cells.slice(1).join() === found.cells.slice(1).join();
	const body = rows.slice(index + 1).filter((row) => !isRepeat(row));
	const header = alignedHeader(found, body, delimiter);
	const named = facesIn(header);
	const columns = [...named.keys()].filter((column) => named.indexOf(named[column] ?? Number.NaN) === column);

	// Numbers that have headings of their own are the first row of data.
	const wordsAbove = new Set(columns.map((column) => rows[index - 1]?.cells[column] ?? '').filter(isWord));
	if (hasFigures(header) && wordsAbove.size > columns.length / 2) return undefined;

	const faces = columns.map((column) => named[column] ?? 0);
	return { titles: rows.slice(0, index), header, body, faces, columns, isAssumed: false };
}

/** The columns whose headings differ only in a number that goes through the faces, as `Cara 1` to `Cara 6` do. */
function columnsNumberedAs(faces: readonly number[], headings: readonly string[]): number[] | undefined {
	const wordings = headings.map(wordingOf);
	const alike = wordings.map((wording) =>
		[...wordings.keys()].filter((column) => wordings[column] === wording),
	);
	const numberAt = (column: number) => numberIn(headings[column] ?? '');
	return alike.find((columns) => columns.map(numberAt).join() === faces.join());
}

/** Some columns of counts, without any that is the total of all the others. */
function withoutTotal(columns: readonly number[], countsIn: (column: number) => number[]): number[] {
	const rowSums = pool(columns.map(countsIn));
	// A total is half of the sum of a row that includes it.
	const total = columns.findLast((column) =>
		countsIn(column).every((count, row) => 2 * count === rowSums[row]),
	);
	return columns.filter((column) => column !== total);
}

/**
 * For headings in unknown words: finds one column for each face. They are those that are numbered as the faces are,
 * or else all the columns of counts besides labels and a total.
 */
export function assumeFacesAcross(sample: Sample, kind: DieKind): FacesAcross | undefined {
	const faces = facesOf(kind);
	const layout = layoutOf(sample);
	const rows = layout.body.filter(hasFigures);
	const width = layout.header?.cells.length ?? widestOf(rows);
	// Two or three columns of numbers are far more often rolls.
	if (faces.length < FEWEST_TELLING_FACES || width < faces.length) return undefined;

	const countsIn = (column: number) => cellsDown(rows, column).map(countOf);
	const isLabels = (column: number) => {
		// The last row may be the totals, and break the pattern.
		const values = countsIn(column).slice(0, Math.max(2, rows.length - 1));
		// In a few rows, counts may go 1, 2, 3 by chance. There, only a leading column that no face needs is dropped.
		const canBeSpared = column < Math.min(LEADING_COLUMNS, width - faces.length);
		const mayBeDropped = canBeSpared || values.length >= SURELY_NUMBERING;
		const isNumbered = countsUp(values) || isPatterned(values, USUAL_SIDES);
		return means(headingAt(layout, column), 'label') || (mayBeDropped && isNumbered);
	};
	const indexes = Array.from({ length: width }, (_, column) => column);
	const ofCounts = indexes.filter((column) => sum(countsIn(column)) > 0 && !isLabels(column));
	const columns = columnsNumberedAs(faces, layout.header?.cells ?? []) ?? withoutTotal(ofCounts, countsIn);

	const isRolls = columns.some((column) => means(headingAt(layout, column), 'numberedRoll'));
	return columns.length === faces.length && !isRolls
		? { ...layout, faces, columns, isAssumed: true }
		: undefined;
}
