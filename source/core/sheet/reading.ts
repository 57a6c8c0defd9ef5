import { type Die, USUAL_SIDES } from '../fair/die.ts';
import type { Faces, Place } from '../fair/problem.ts';
import { accept, type Parsed } from '../input/problem.ts';

export const MAX_COLUMNS = 1000;
export const MAX_CELL_LENGTH = 4096;

/** What a file is said to hold. `column` is a name from its header, or a number from 1. */
export type ReadOptions = { readonly sides?: number; readonly totals?: boolean; readonly column?: string };

/** Something in a file that was not counted: a line, or a column and its first value that did not fit. */
export type PassedOver =
	| ({ readonly why: 'title' | 'total' } & Place)
	| ({ readonly why: 'notFace' | 'notCount'; readonly column: string } & Place)
	| { readonly why: 'empty' | 'numbering' | 'shares'; readonly column: string };

/** The dice of a file, never none and each with some rolls, and how they were found in it. */
export type Reading = {
	readonly dice: readonly Die[];
	readonly how: 'list' | 'runs' | 'columns' | 'tally';
	readonly passedOver: readonly PassedOver[];
};

/** The cells of one record, and the line that it ends on. */
export type Row = { readonly line: number; readonly cells: readonly string[] };

/** The values that count as rolls. */
export function facesFor({ sides = USUAL_SIDES, totals }: ReadOptions): Faces {
	return totals ? { least: 2, most: 12 } : { least: 1, most: sides };
}

/** Whether the values are totals of two dice, which alone start above 1. */
export function areTotals({ least }: Faces): boolean {
	return least > 1;
}

/** How many values count as rolls. */
export function faceCount({ least, most }: Faces): number {
	return most - least + 1;
}

/** Whether a number counts as a roll. */
export function isFace(value: number, { least, most }: Faces): boolean {
	return value >= least && value <= most;
}

/** The die that has these counts, or nothing if they come to no rolls. */
export function dieOf(name: string, counts: readonly number[], faces: Faces): Die | undefined {
	return counts.some(Boolean) ? { name, counts, totals: areTotals(faces) } : undefined;
}

/** Puts more at the head of what a reading passed over. */
export function withPassedOver(reading: Parsed<Reading>, more: readonly PassedOver[]): Parsed<Reading> {
	return reading.ok
		? accept({ ...reading.value, passedOver: [...more, ...reading.value.passedOver] })
		: reading;
}
