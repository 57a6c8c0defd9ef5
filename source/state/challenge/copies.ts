import { type Dated, withEntry } from '../records/book.ts';
import type { State } from '../state.ts';
import { type KeptRun, runOn } from './book.ts';
import { challengeOf, playing } from './challenge.ts';

/** A daily move that has just been appended to the history, and the state that it was made in. */
export type OwnMove = { readonly run: KeptRun; readonly from: State };

/** If the moves overtook the run on show, it follows them. */
function caughtUp(state: State, moves: readonly Dated[]): State {
	const next = { ...state, book: moves.reduce(withEntry, state.book) };
	const { screen } = state;
	if (screen.kind !== 'challenge' || !screen.challenge.daily) return next;
	const run = runOn(next.book.challenges, screen.challenge.run.seed);
	if (!run || run.moves.length === screen.challenge.run.moves.length) return next;
	return { ...playing(next, challengeOf(run, true)), notice: { kind: 'playedElsewhere' } };
}

/**
 * Takes in the daily moves that the history has gained, our own among them. The order of the file decides
 * between two copies of the program: if another moved first, our move never happened.
 */
export function withOtherCopies(state: State, moves: readonly Dated[], own?: OwnMove): State {
	if (!own || moves.length < 2) return caughtUp(state, moves);
	const filed = caughtUp(own.from, moves);
	const stands = runOn(filed.book.challenges, own.run.seed)?.moves.join() === own.run.moves.join();
	return stands ? caughtUp(state, moves) : filed;
}
