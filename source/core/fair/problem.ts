import type { DieKind } from './die.ts';

/** A value, and the line of the file that it stands on. */
export type Place = { readonly line: number; readonly value: string };

/** What `--as` may say that a file holds. `counts` is a tally or a class sheet. */
export const SHAPES = ['rolls', 'counts', 'tally', 'class'] as const;
export type Shape = (typeof SHAPES)[number];

/** A sign that a table holds counts. */
export const SIGNS = ['named', 'counted', 'alike', 'beyond', 'numbered'] as const;
export type Sign = (typeof SIGNS)[number];

/** Options under which a refused file is read. */
export type Remedy = { readonly kind?: DieKind; readonly as?: Shape };

/** Every reason to refuse counts or a file of rolls. `words/sheet/problems.ts` puts them into words. */
export type RollsProblem = { readonly advice?: readonly Remedy[] } & (
	| { readonly kind: 'noRolls' | 'tooManyRolls' | 'notText' | 'pasteTooLong' }
	| { readonly kind: 'tooManyDice' | 'noCounts' | 'onlyLabels' }
	| { readonly kind: 'rollsOrCounts'; readonly faces: number }
	| { readonly kind: 'typedCounts'; readonly given: number; readonly die: DieKind }
	| { readonly kind: 'notCount'; readonly value: string; readonly line?: number }
	| { readonly kind: 'countsLength'; readonly given: number; readonly faces: number }
	| { readonly kind: 'noFile' | 'folder'; readonly path: string }
	| { readonly kind: 'unreadable'; readonly path: string; readonly cause: string }
	| { readonly kind: 'tooManyColumns' | 'cellTooLong' | 'openQuote'; readonly line: number }
	| { readonly kind: 'rowWidth'; readonly line: number; readonly cells: number; readonly columns: number }
	| { readonly kind: 'noColumn'; readonly asked: string; readonly names: readonly string[] }
	| {
			readonly kind: 'otherTally';
			readonly faces: readonly number[];
			readonly stray?: Place;
			readonly die: DieKind;
	  }
	| { readonly kind: 'twoReadings'; readonly claims: readonly { how: 'tally' | 'class'; signs: Sign[] }[] }
	| ({ readonly kind: 'sharesOnly' } & Place)
	| ({ readonly kind: 'notFace' | 'mayBeCounts'; readonly column?: string; readonly die: DieKind } & Place)
);
