// The reasons to refuse counts or a file of rolls, held as facts. `words/sheet/problems.ts` turns them into messages.
// A "tally" is a table of counts with a row for each face, and a "class sheet" has a column for each face
// and a row for each pupil or group.

import type { DieKind } from './die.ts';

/** A value from a file, and the number of the line that it is on. */
export type ValueAtLine = { readonly line: number; readonly value: string };

/** What `--as` may say that a file holds. `counts` means either a tally or a class sheet. */
export const SHAPES = ['rolls', 'counts', 'tally', 'class'] as const;
export type Shape = (typeof SHAPES)[number];

/** The lowest and the highest of some numbers. */
export type Extremes = { readonly lowest: number; readonly highest: number };

/** Options that would let a refused file be read: another kind of die, or a shape for `--as`. */
export type Remedy = { readonly kind?: DieKind; readonly as?: Shape };

/** The input as a whole is empty, too large or not text. */
type WholeInputProblem = {
	readonly kind: 'noRolls' | 'tooManyRolls' | 'tooManyDice' | 'notText' | 'pasteTooLong';
};

type CountsProblem =
	// There are as many numbers as the die has `faces`, and each could be a roll, so they could be rolls or counts.
	| { readonly kind: 'rollsOrCounts'; readonly faces: number }
	// There are `given` counts, which is not one for each face. `typedCounts` is for an answer to a prompt.
	| { readonly kind: 'countsLength'; readonly given: number; readonly faces: number }
	| { readonly kind: 'typedCounts'; readonly given: number; readonly die: DieKind }
	// A value is not a whole number from 0 up. It has a line only if it came from a sheet.
	| { readonly kind: 'notCount'; readonly value: string; readonly line?: number };

type FileProblem =
	| { readonly kind: 'noFile' | 'folder'; readonly path: string }
	| { readonly kind: 'unreadable'; readonly path: string; readonly cause: string };

/** The text cannot be cut into a table, or lacks the column that was asked for. */
type TableProblem =
	| { readonly kind: 'tooManyColumns' | 'cellTooLong' | 'openQuote' | 'secondTable'; readonly line: number }
	| { readonly kind: 'rowWidth'; readonly line: number; readonly cells: number; readonly columns: number }
	| { readonly kind: 'noColumn'; readonly asked: string; readonly names: readonly string[] };

/** The table is well formed, but what it holds is unclear or does not fit the die. */
type ContentProblem =
	// Counts were asked for, but no row or column names the faces.
	| { readonly kind: 'noCounts' }
	// The faces are listed, with no counts beside them.
	| { readonly kind: 'onlyFaces' }
	// Every column seems to number or count something, so none is left to hold rolls.
	| { readonly kind: 'onlyLabels' }
	// The table holds counts, but of other faces than the die's. `stray` is a face that the die lacks.
	| {
			readonly kind: 'otherTally';
			readonly faces: readonly number[];
			readonly stray?: ValueAtLine;
			readonly die: DieKind;
	  }
	// A column is headed as counts, but no column lists each face once.
	| { readonly kind: 'countsWithoutFaces'; readonly column: string }
	// A column may list the faces, in unknown words or once for each die. If so, what look like rolls are their counts.
	| { readonly kind: 'mayListFaces'; readonly column: string }
	// A column seems to hold labels, by its heading or its low numbers, but those could well be rolls.
	| { readonly kind: 'labelsOrRolls'; readonly column: string }
	// A row lacks a count, and has a number in another column that may be that count.
	| ({ readonly kind: 'strayCount' } & ValueAtLine)
	// The table can be read in two ways, which give different dice.
	| { readonly kind: 'twoReadings'; readonly readings: readonly Exclude<Shape, 'counts'>[] }
	// The name of a group is not UTF-8, so its unreadable letters could make two different names look the same.
	| ({ readonly kind: 'notUtf8' } & ValueAtLine)
	// A last row may be one more throw, or a footer that holds a statistic of the rows above, such as their sum.
	| ({ readonly kind: 'throwOrFooter' } & ValueAtLine)
	// The table gives shares of the rolls, such as percentages, and no counts.
	| ({ readonly kind: 'sharesOnly' } & ValueAtLine)
	// A value is not a face. `mayBeCounts` adds that the values could be the counts of each face.
	| ({
			readonly kind: 'notFace' | 'mayBeCounts';
			readonly column?: string;
			readonly die: DieKind;
	  } & ValueAtLine);

/**
 * Any reason to refuse counts or a file of rolls. `advice` has the options that are likely to read it.
 * Where its numbers suit no die, `extremes` says what they were.
 */
export type RollsProblem = { readonly advice?: readonly Remedy[]; readonly extremes?: Extremes } & (
	| WholeInputProblem
	| CountsProblem
	| FileProblem
	| TableProblem
	| ContentProblem
);
