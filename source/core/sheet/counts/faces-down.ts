// Looks for a "tally", which lists the faces of the die down one column and has their counts beside them:
//
//   Face,Count
//   1,9
//   2,11
//
// Numbered throws look much the same, so what is found here is only a candidate, for `judge.ts` to judge.
// The search is made in the "sample", which is the first rows of the file.

import { type DieKind, isFace } from '../../fair/die.ts';
import { isNumeric, isWord, wholeOf } from '../cells.ts';
import { faceNamed } from '../face-names.ts';
import { alignedHeader } from '../header.ts';
import { means } from '../headings.ts';
import { headingAt, type Layout } from '../layout.ts';
import { countsUp, everyStep } from '../patterns.ts';
import {
	cellsDown,
	type Delimiter,
	filledWidthOf,
	hasNumericCell,
	MOST_FOOTER_ROWS,
	type Row,
	type Sample,
	widestOf,
} from '../rows.ts';

/** The faces of a tally, and the index of their column. The layout's `body` has one row for each face. */
export type FacesDown = Layout & { readonly faces: readonly number[]; readonly column: number };

/** A column that lists the faces, or that numbers the rows, is looked for in this many columns from the left. */
export const LEADING_COLUMNS = 5;

/** Whether a row is wide enough to be the header of a table. One word over several columns is a title. */
function canHeadTable(row: Row, tableWidth: number, delimiter: Delimiter): boolean {
	// Spaces split a title into a cell for each word, so having several cells is not enough there.
	if (delimiter === ' ') return row.cells.length === tableWidth;
	return filledWidthOf(row) > 1 || tableWidth === 1;
}

/**
 * The header of a tally is the row just above its faces, or the row before that if a row of units comes between.
 * It is the lower of those two that has a word over the faces. If neither has, it is the row just above.
 */
function headerOfTally(
	rowsAbove: readonly Row[],
	body: readonly Row[],
	faceColumn: number,
	delimiter: Delimiter,
): Row | undefined {
	const isWideEnough = (row: Row) => canHeadTable(row, widestOf(body), delimiter);
	const lastTwoRows = rowsAbove.slice(-2).map((row) => alignedHeader(row, body, delimiter));

	const withWordOverFaces = lastTwoRows.findLast(
		(row) => isWideEnough(row) && isWord(row.cells[faceColumn] ?? ''),
	);
	if (withWordOverFaces) return withWordOverFaces;

	const lastRow = lastTwoRows.at(-1);
	return lastRow && isWideEnough(lastRow) ? lastRow : undefined;
}

/** The faces that a column lists, if it lists several, none of them twice, down to near the end of the sheet. */
function facesInColumn(sample: Sample, column: number, kind: DieKind): FacesDown | undefined {
	const faceOf = ({ cells }: Row) => faceNamed(cells[column] ?? '', kind);

	// A title such as `Count of die 1` seems to name a face too, but none of its cells is a number.
	const body = sample.rows.filter((row) => !Number.isNaN(faceOf(row)) && hasNumericCell(row));
	const faces = body.map(faceOf);
	const [firstRow] = body;
	const hasRepeat = new Set(faces).size < faces.length;
	if (!firstRow || faces.length < 2 || hasRepeat) return undefined;

	const rowsAbove = sample.rows.slice(0, sample.rows.indexOf(firstRow));
	const rowsLeftOver = sample.rows.length - rowsAbove.length - body.length;
	if (rowsLeftOver > MOST_FOOTER_ROWS) return undefined;

	const header = headerOfTally(rowsAbove, body, column, sample.delimiter);
	const titles = rowsAbove.filter(({ line }) => line !== header?.line);
	return { titles, header, body, faces, column };
}

/** Whether one column only numbers the rows of a tally whose faces are in a later column, as in `No,Face,Count`. */
function numbersRowsOf(earlier: FacesDown, later: FacesDown): boolean {
	const heading = headingAt(earlier, earlier.column);
	if (means(heading, 'faces')) return false;

	const hasCountsAfterFaces = later.body.some(({ cells }) => cells.slice(later.column + 1).some(isNumeric));
	if (!hasCountsAfterFaces || later.body.length < earlier.body.length) return false;

	// R and pandas write row numbers under a blank heading. They keep them when they sort, so the order can be any.
	const isHeadedAsRowNumbers = earlier.header !== undefined && (heading === '' || means(heading, 'label'));
	if (isHeadedAsRowNumbers) return true;

	const numbers = cellsDown(earlier.body, earlier.column).map(wholeOf);
	return countsUp(numbers) && everyStep(later.faces, (face, before) => face > before);
}

/** Whether some faces follow one another with no gap and none is 0, as those of a die of any size would. */
function areConsecutive({ faces }: FacesDown): boolean {
	return !faces.includes(0) && everyStep(faces, (face, before) => face === before + 1);
}

/** Finds the column that lists the faces. Of several, it is the first that does not merely number the rows. */
export function findFacesDown(sample: Sample, kind: DieKind): FacesDown | undefined {
	// A tally has one row for each face, so a file that goes on past the sample is too long to be one.
	if (!sample.isWhole) return undefined;

	const isHeadedAsCounts = (list: FacesDown) =>
		list.column > 0 && means(headingAt(list, list.column), 'counts');
	const lists = Array.from({ length: LEADING_COLUMNS }, (_, column) => facesInColumn(sample, column, kind))
		.filter((list) => list !== undefined)
		.filter((list) => !isHeadedAsCounts(list));

	// Counts that all differ look like a list of faces too, but they are seldom this die's faces, or consecutive.
	const isOfThisDie = ({ faces }: FacesDown) => faces.every((face) => isFace(face, kind));
	const likelyLists = [...lists.filter(isOfThisDie), ...lists.filter(areConsecutive)];
	const numbersRows = (list: FacesDown) =>
		likelyLists.some((later) => later.column > list.column && numbersRowsOf(list, later));
	const best = likelyLists.find((list) => !numbersRows(list));
	if (best) return best;

	// No list suits the die. One is still chosen, so that a refusal can point at the face that does not belong.
	const beforeCounts = lists.find((list) => means(headingAt(list, list.column + 1), 'counts'));
	return beforeCounts ?? lists[0];
}
