// The history is the file that keeps results between visits (runs of the program), with one entry on each line.
// These are the kinds of entry.

import type { DieKind } from '../../core/fair/die.ts';
import type { Rules } from '../../core/rules/lucky.ts';
import type { SavedRun } from '../challenge/saved-runs.ts';

/** Where the dice of a game, a search or a challenge came from. */
type SeedOrigin = {
	readonly seed: string;
	/** Whether the player chose the seed, with `--seed`. Such play can be rehearsed, so it sets no records. */
	readonly seeded: boolean;
};

/** A finished game. */
export type GameEntry = SeedOrigin & {
	readonly kind: 'game';
	readonly rules: Rules;
	/** The cash that the game ended with, in dollars. */
	readonly cash: number;
	/** The most cash that the game held at any time. */
	readonly peak: number;
	/** How often each total from 2 to 12 was rolled. */
	readonly totals: readonly number[];
};

/** A search that found its pattern after so many rolls. */
export type SearchEntry = SeedOrigin & {
	readonly kind: 'search';
	readonly pattern: string;
	readonly rolls: number;
};

/** One play of the challenge, which is a short betting game. It is saved as its seed and the player's moves. */
type ChallengeEntry = SeedOrigin & SavedRun & { readonly kind: 'challenge' };

/**
 * A change to the saved rolls of one of the player's own dice. It holds differences, not totals.
 * Differences add up in any order, so instances of the program that run at once lose none of each other's rolls.
 */
export type RollsEntry = {
	readonly kind: 'rolls';
	readonly die: DieKind;
	/** What to add to each face's count, lowest face first. A negative number takes rolls away. */
	readonly add: readonly number[];
	/** Set by an undo: when the rolls that are being put back were first saved. */
	readonly since?: string;
};

export type Entry = GameEntry | SearchEntry | ChallengeEntry | RollsEntry;

/** An entry with the time when it was made, as an ISO 8601 timestamp. */
export type Dated<Kind extends Entry = Entry> = Kind & { readonly at: string };
