/** A value, and the line of the file that it stands on. */
export type Place = { readonly line: number; readonly value: string };

/** The lowest and the highest value that a roll can have. */
export type Faces = { readonly least: number; readonly most: number };

/** The options under which refused input would be read. */
export type Fit = {
	/** The fewest sides that would do. */
	readonly sides?: number;
	readonly totals?: boolean;
	readonly counts?: boolean;
	readonly column?: number;
};

/** Every reason to refuse counts or a file of rolls. `words/sheet/problems.ts` puts them into words. */
export type RollsProblem =
	| { readonly kind: 'noRolls' | 'tooManyRolls' | 'notText' | 'rollsOrCounts' | 'pasteTooLong' }
	| { readonly kind: 'sixCounts'; readonly given: number }
	| { readonly kind: 'notCount'; readonly value: string; readonly line?: number }
	| { readonly kind: 'countsLength'; readonly given: number; readonly faces: number }
	| { readonly kind: 'noFile' | 'folder'; readonly path: string }
	| { readonly kind: 'unreadable'; readonly path: string; readonly cause: string }
	| { readonly kind: 'tooManyColumns' | 'cellTooLong' | 'openQuote'; readonly line: number }
	| { readonly kind: 'rowWidth'; readonly line: number; readonly cells: number; readonly columns: number }
	| { readonly kind: 'noColumn'; readonly asked: string; readonly names: readonly string[] }
	| {
			readonly kind: 'otherTally';
			readonly rows: number;
			readonly stray?: Place;
			readonly faces: Faces;
			readonly fit: Fit;
	  }
	| ({ readonly kind: 'sharesOnly' } & Place)
	| ({
			readonly kind: 'notFace' | 'noDieColumn';
			readonly column?: string;
			readonly faces: Faces;
			readonly fit: Fit;
	  } & Place);
