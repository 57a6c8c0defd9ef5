import type { Die, DieKind } from '../fair/die.ts';
import type { Place, Shape } from '../fair/problem.ts';
import { accept, type Parsed } from '../input/problem.ts';

export const MAX_COLUMNS = 1000;
export const MAX_DICE = 1000;
export const MAX_CELL_LENGTH = 4096;

/** What a file is said to hold. A column goes by a name from the header, or by its number from 1. */
export type ReadOptions = {
	readonly kind: DieKind;
	readonly columns?: readonly string[];
	readonly by?: string;
	readonly as?: Shape;
};

/** Why a whole column, or a row of a class sheet, is no die. */
export type Describes = 'empty' | 'numbering' | 'labels' | 'pattern' | 'counts' | 'derived' | 'shares';

/** What was passed over in a file, or taken to mean more than it says. */
export type SheetNote =
	| ({ readonly why: 'title' | 'summary' } & Place)
	| ({ readonly why: 'notFace' | 'notCount'; readonly column: string } & Place)
	| { readonly why: Describes; readonly column: string }
	| { readonly why: 'missingRolls' | 'missingCounts' | 'zeroIsTen'; readonly count: number }
	| { readonly why: 'inOrder' };

/** The dice of a file, never none and each with some rolls, and how they were found in it. */
export type Reading = {
	readonly dice: readonly Die[];
	readonly how: 'list' | 'runs' | 'columns' | 'tally' | 'class';
	readonly notes: readonly SheetNote[];
	/** The columns by which the file could be split into other dice, each as `by` would name it. */
	readonly splitBy?: readonly string[];
};

/** The cells of one record, and the line that it ends on. */
export type Row = { readonly line: number; readonly cells: readonly string[] };

/** The note that a row was not read. */
export function passedRow(why: 'title' | 'summary', { line, cells }: Row): SheetNote {
	return { why, line, value: cells.filter(Boolean).join(' ') };
}

/** Puts more notes at the head of a reading's. */
export function withNotes(reading: Parsed<Reading>, more: readonly SheetNote[]): Parsed<Reading> {
	return reading.ok ? accept({ ...reading.value, notes: [...more, ...reading.value.notes] }) : reading;
}
