// The one form that both layouts of counts are given, so that the rest of the reader treats them alike.
// A "tally" has a row for each face and a column for each die. A "class sheet" is a tally turned on its side, with a
// row for each pupil or group. `tally.ts` and `class-sheet.ts` make a table of each.

import { COMMON_SIDES, type DieKind, facesOf, isFace } from '../../fair/die.ts';
import type { ValueAtLine } from '../../fair/problem.ts';
import type { Refusal } from '../../input/problem.ts';
import { countOf } from '../cells.ts';
import type { SheetNote } from '../reading.ts';

/** A line of cells, one for each face, that may be a die: a column of a tally, or a row of a class sheet. */
export type Series = {
	readonly name: string;
	/** What the sheet calls it: a column's heading, or a row's cells before the counts. It is empty if there is nothing. */
	readonly labels: readonly string[];
	/** Its index among the columns of a tally, or among the rows of a class sheet. */
	readonly index: number;
	/** The text and the line of each cell, in the order of the table's faces. */
	readonly cells: readonly ValueAtLine[];
	/** Whether it is a column of a tally that stands before the faces, and so only labels the rows. */
	readonly isLabel: boolean;
};

/** Cells that are laid out as counts would be. Whether they are counts is for `judge.ts` to say. */
export type CountsTable = {
	readonly shape: 'tally' | 'class';
	readonly faces: readonly number[];
	/** The faces as they are written. There are none if they are only assumed. */
	readonly faceCells: readonly ValueAtLine[];
	/** The heading over the faces of a tally, or before those of a class sheet. */
	readonly corner: string;
	readonly series: readonly Series[];
	readonly notes: readonly SheetNote[];
	/** The names of the columns whose labels repeat, so that `--by` could pool the rows by them. */
	readonly groupColumns: readonly string[];
	/** Why the table cannot be read, even if it holds counts. */
	readonly fault?: Refusal;
};

/** The dice that a table may be of, besides the one that was asked for. `totals` is the total of two dice. */
export const COMMON_KINDS: readonly DieKind[] = ['totals', ...COMMON_SIDES];

/** The counts of a series, with NaN for a cell that holds none. */
export function countsInSeries({ cells }: Series): number[] {
	return cells.map(({ value }) => countOf(value));
}

/** Whether no cell of a table names a face, so that its columns are only taken to be the faces in order. */
export function hasAssumedFaces({ faceCells }: CountsTable): boolean {
	return faceCells.length === 0;
}

/** Whether a table lists every face of a kind of die, and nothing else. */
export function listsAllOf({ faces }: CountsTable, kind: DieKind): boolean {
	return faces.length === facesOf(kind).length && faces.every((face) => isFace(face, kind));
}

/** Whether a table is of a kind of die. It may leave faces out, unless that makes it the table of a smaller die. */
export function suitsDie(table: CountsTable, kind: DieKind): boolean {
	const isOfOtherDie = COMMON_SIDES.some((size) => size !== kind && listsAllOf(table, size));
	return !isOfOtherDie && table.faces.every((face) => isFace(face, kind));
}
