// The refusals of a table that looks like counts but cannot safely be read as them. Each says what to try instead.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// A table's `shape` says which of the two it is. In a tally, `corner` is the heading over the faces, and `series` are the
// other columns.

import { type DieKind, facesOf, isFace } from '../../fair/die.ts';
import { type Parsed, type Refusal, refuse } from '../../input/problem.ts';
import { isNumeric, wholeOf } from '../cells.ts';
import { means } from '../headings.ts';
import { countsUp, repeatsInOrder } from '../patterns.ts';
import { COMMON_KINDS, type CountsTable, listsAllOf, type Series, suitsDie } from './table.ts';

/** A table that leaves faces out must still list this share of a die's faces for that die to be suggested. */
const MIN_SHARE_OF_FACES = 3 / 4;

/** Whether a column is headed as the faces, or holds 1, 2, 3 and so on for one die after another. */
function holdsFacesOfSeveralDice({ name, cells }: Series, mayLeaveFacesOut: boolean): boolean {
	if (means(name, 'faces')) return true;

	const numbers = cells.map(({ value }) => wholeOf(value));
	const distinct = [...new Set(numbers)].sort((first, second) => first - second);
	return countsUp(distinct) && (mayLeaveFacesOut || repeatsInOrder(numbers, distinct));
}

/**
 * Refuses a supposed tally that is really a "long" table, which has a row for each face of each die, such as
 * `row,die,face,count`. What passed for its faces only numbers its rows, and the real faces are in a later column.
 */
export function refuseIfLongTable({ faces, corner, series }: CountsTable): Refusal | undefined {
	if (!countsUp(faces) || means(corner, 'faces')) return undefined;

	const numericColumns = series.filter(({ cells }) => cells.every(({ value }) => isNumeric(value)));
	const lastColumn = numericColumns.at(-1);
	if (!lastColumn) return undefined;

	// R and pandas write their row numbers under an empty heading, and end with a column such as Freq.
	// They may leave out a face that never came, so their faces need not repeat evenly.
	const isFromProgram = corner === '' && means(lastColumn.name, 'counts');
	const hasRealFaces = numericColumns.slice(0, -1).some((one) => holdsFacesOfSeveralDice(one, isFromProgram));
	return hasRealFaces ? refuse({ kind: 'countsWithoutFaces', column: lastColumn.name }) : undefined;
}

/** Refuses a sheet that could be a tally or a class sheet. It offers `--as` only for the tables that were found. */
export function refuseTallyOrClass(found: readonly CountsTable[]): Refusal {
	const readings = ['tally', 'class'] as const;
	const advice = readings
		.filter((shape) => found.some((table) => table.shape === shape))
		.map((shape) => ({ as: shape }));
	return refuse({ kind: 'twoReadings', readings, advice });
}

/** The common kind of die whose faces a table lists, all or most of them, if there is one. */
function dieShownByFaces(table: CountsTable): DieKind | undefined {
	const exact = COMMON_KINDS.find((kind) => listsAllOf(table, kind));
	if (exact !== undefined) return exact;

	// Faces from 1 to 9 may be those of a nine-sided die or a ten-sided one. Only a gap shows that a face was left out.
	if (countsUp(table.faces)) return undefined;

	return COMMON_KINDS.find(
		(kind) => suitsDie(table, kind) && table.faces.length >= MIN_SHARE_OF_FACES * facesOf(kind).length,
	);
}

/** Refuses the counts of another die than the one that was asked for, and names that die if the faces show it. */
export function refuseOtherDie(table: CountsTable, kind: DieKind): Refusal {
	const { faces, faceCells } = table;
	const stray = faceCells.find((_, index) => !isFace(faces[index] ?? 0, kind));
	const problem = { kind: 'otherTally', faces, stray, die: kind } as const;

	const otherKind = dieShownByFaces(table);
	if (otherKind !== undefined) return refuse({ ...problem, advice: [{ kind: otherKind }] });

	return refuse({ ...problem, extremes: { lowest: Math.min(...faces), highest: Math.max(...faces) } });
}

/** Refuses a table that may be counts or rolls. `asRolls` is what came of reading it as rolls. */
export function refuseAmbiguous({ shape }: CountsTable, asRolls: Parsed<unknown>): Refusal {
	if (asRolls.ok) {
		const advice = [{ as: 'counts' }, { as: 'rolls' }] as const;
		return refuse({ kind: 'twoReadings', readings: [shape, 'rolls'], advice });
	}

	const { problem } = asRolls;
	if (problem.kind !== 'notFace') return asRolls;

	// A number that is no roll may be a count, so `--as counts` is offered first, in place of the range that was seen.
	return refuse({ ...problem, extremes: undefined, advice: [{ as: 'counts' }, ...(problem.advice ?? [])] });
}
