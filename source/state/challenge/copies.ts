// Several instances of the program, called copies here, can run at once and share one history file. The daily
// challenge allows one run for each date and table (set of rules), so each copy must take in the moves that the
// others append. Where they disagree, the move that comes first in the file stands.

import type { Dated } from '../records/entry.ts';
import { withEntry } from '../records/record-book.ts';
import type { State } from '../state.ts';
import { challengeOf, putInPlay } from './in-play.ts';
import { runOn, type SavedRun, tableOfSaved } from './saved-runs.ts';

/** A daily move that this copy has just appended to the history. */
export type OwnMove = {
	/** The run, ending with that move. */
	readonly run: SavedRun;
	/** The state to go back to if another copy turns out to have moved first. */
	readonly stateBefore: State;
};

/**
 * Adds entries to `state.book`, the summary of the history. If they take the run in play further, the screen catches
 * up.
 */
function withNewEntries(state: State, entries: readonly Dated[]): State {
	const next = { ...state, book: entries.reduce(withEntry, state.book) };

	const { screen } = state;
	if (screen.kind !== 'challenge' || !screen.challenge.daily) return next;

	const shownRun = screen.challenge.run;
	// The seed of a daily run is its date.
	const savedRun = runOn(next.book.challenges, shownRun.seed, shownRun.table);
	if (!savedRun || savedRun.moves.length === shownRun.moves.length) return next;

	const caughtUp = putInPlay(next, challengeOf(savedRun, { daily: true }));
	return { ...caughtUp, notice: { kind: 'playedElsewhere' } };
}

/**
 * Takes in the daily moves that the history has gained, as entries in the order of the file.
 * They include `ownMove`, if it is given. If another copy moved first, this copy's move is undone.
 */
export function withOtherCopies(state: State, entries: readonly Dated[], ownMove?: OwnMove): State {
	// The entries include this copy's own move, so another copy can have moved only if there are more.
	const mayHaveRival = ownMove !== undefined && entries.length > 1;
	if (!mayHaveRival) return withNewEntries(state, entries);

	// Replaying the file's entries on the state before the move shows whose move stands.
	const replayed = withNewEntries(ownMove.stateBefore, entries);
	const savedRun = runOn(replayed.book.challenges, ownMove.run.seed, tableOfSaved(ownMove.run));
	const ownMoveStands = savedRun?.moves.join() === ownMove.run.moves.join();

	return ownMoveStands ? withNewEntries(state, entries) : replayed;
}
