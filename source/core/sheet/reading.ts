// The options for reading a sheet, which is a file of rolls or of counts, and the result of reading one.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// The reading takes four steps:
//   1. `faces.ts` looks for the faces, across the headings or down a column.
//   2. `table.ts` turns either into one kind of table of counts.
//   3. `count-roles.ts` and `roll-roles.ts` give each column one role.
//   4. `shape.ts` says whether the sheet holds counts or rolls, with `judge.ts`. `doubts.ts` refuses unsafe readings.
// Before them, `side-tables.ts` blanks out what stands beside the data.

import type { Die, DieKind } from '../fair/die.ts';
import type { Place, Shape } from '../fair/problem.ts';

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

/** Why a whole column, or a row of a class sheet, is no die. `words/sheet/notes.ts` has a sentence for each. */
export type NonDieRole =
	| 'empty'
	| 'text'
	| 'numbering'
	| 'labels'
	| 'pattern'
	| 'counts'
	| 'sum'
	| 'part'
	| 'running'
	| 'shares'
	| 'expected'
	| 'derived';

/** What was passed over in a file, or taken to mean more than it says. */
export type SheetNote =
	| ({ readonly why: 'title' | 'summary' | 'side' } & Place)
	| ({ readonly why: 'words'; readonly count: number } & Place)
	| ({ readonly why: 'notFace' | 'notCount'; readonly column: string } & Place)
	| { readonly why: NonDieRole; readonly column: string }
	| { readonly why: 'missingRolls' | 'missingCounts'; readonly count: number }
	| { readonly why: 'zeroIsHighest'; readonly face: number }
	| { readonly why: 'inOrder' };

/** The dice of a file, never none and each with some rolls, and how they were found in it. */
export type Reading = {
	readonly dice: readonly Die[];
	readonly how: 'list' | 'runs' | 'columns' | 'tally' | 'class';
	readonly notes: readonly SheetNote[];
	/** The columns by which the file could be split into other dice, each as `by` would name it. */
	readonly groupColumns?: readonly string[];
};
