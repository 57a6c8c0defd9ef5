// The options for reading a sheet, which is a file of rolls or of counts, and the result of reading one.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// The reader takes four steps, all on the first rows of the file:
//   1. `side-tables.ts` blanks out what stands beside the data.
//   2. `counts/shape.ts` looks for the faces, across the headings or down a column, and says whether they head counts.
//   3. `counts/roles.ts` or `rolls/roles.ts` gives each remaining column one role: a die, or something to pass over.
//   4. `counts/refusals.ts` or `rolls/doubts.ts` refuses a sheet that could still be read in two ways.
// Then `counts/dice.ts`, `rolls/columns.ts` or `rolls/list.ts` makes the dice.

import type { Die, DieKind } from '../fair/die.ts';
import type { Shape, ValueAtLine } from '../fair/problem.ts';

export const MAX_COLUMNS = 1000;
export const MAX_DICE = 1000;
export const MAX_CELL_LENGTH = 4096;

/** What the user says that a file holds. A column goes by a name from the header, or by its number from 1. */
export type ReadOptions = {
	readonly kind: DieKind;
	/** The only columns to read. */
	readonly columns?: readonly string[];
	/** A column of labels. Each of its values then makes one die. */
	readonly by?: string;
	/** The file's shape, which is otherwise worked out. */
	readonly as?: Shape;
};

/** Why a whole column, or a row of a class sheet, is no die. `words/sheet/notes.ts` has a sentence for each. */
export type NonDieRole =
	| 'empty'
	| 'text'
	| 'numbering'
	| 'labels'
	// Its numbers rise, repeat or stay low, as the numbers of groups do.
	| 'pattern'
	// It holds counts, in a sheet that is read as rolls.
	| 'counts'
	| 'sum'
	// It is one of the dice whose total is being read.
	| 'part'
	// It is a running sum.
	| 'running'
	| 'shares'
	| 'expected'
	// It is worked out from other columns in some other way.
	| 'derived';

/** What was passed over in a file, or taken to mean more than it says. */
export type SheetNote =
	// A title, a summary under the data, or a table at its side was passed over.
	| ({ readonly why: 'title' | 'summary' | 'side' } & ValueAtLine)
	// Words, such as "absent", stood in place of rolls.
	| ({ readonly why: 'words'; readonly count: number } & ValueAtLine)
	// A column was passed over, because one of its values is no roll or no count.
	| ({ readonly why: 'notFace' | 'notCount'; readonly column: string } & ValueAtLine)
	| { readonly why: NonDieRole; readonly column: string }
	| { readonly why: 'missingRolls' | 'missingCounts'; readonly count: number }
	// A 0 was read as 10, or a 00 as 100, since such dice are marked that way.
	| { readonly why: 'zeroIsHighest'; readonly face: number }
	// No heading named the faces, so the columns were taken as the faces from the lowest up.
	| { readonly why: 'inOrder' };

/** The dice of a file, and how they were found in it. There is at least one die, and each has some rolls. */
export type Reading = {
	readonly dice: readonly Die[];
	/** `list` has rolls between separators, `runs` has digits with none, and `columns` has a column of rolls for each die. */
	readonly shape: 'list' | 'runs' | 'columns' | 'tally' | 'class';
	readonly notes: readonly SheetNote[];
	/** The columns by which the file could be split into other dice, each as `by` would name it. */
	readonly groupColumns?: readonly string[];
};
