// The history is the file that keeps results between visits (runs of the program). The log is the list of entries that
// this visit has made: the reducer only adds to the log, and the session then writes each new entry to the file.
// The record book, `state.book`, holds the totals and bests that the entries of both add up to.

import { gameInPlay } from '../game/figures.ts';
import type { State } from '../state.ts';
import type { Dated, Entry } from './entry.ts';
import { type Feat, featOf } from './feat.ts';
import { type RecordBook, withEntry } from './record-book.ts';

/** An entry of the log. `feat` is the record that the entry set, if any. */
export type Logged<Kind extends Entry['kind'] = Entry['kind']> = {
	readonly entry: Dated & { readonly kind: Kind };
	readonly feat?: Feat;
};

/**
 * A linked list, newest entry first. Each log shares all the earlier entries with the log before it,
 * so adding an entry takes the same time however long the log is.
 */
export type Log = {
	readonly length: number;
	/** Absent when the log is empty. */
	readonly last?: { readonly logged: Logged; readonly earlier: Log };
};

export const EMPTY_LOG: Log = { length: 0 };

/** Lists a log's entries, oldest first, from the index `start` onwards. Earlier entries are not visited. */
export function listLog(log: Log, start = 0): Logged[] {
	const newestFirst: Logged[] = [];
	for (let rest = log; rest.last && rest.length > start; rest = rest.last.earlier) {
		newestFirst.push(rest.last.logged);
	}
	return newestFirst.reverse();
}

function withDatedEntry(state: State, entry: Dated): State {
	const book = withEntry(state.book, entry);

	// Whether an entry beats the old records is not known until the history has been read.
	const feat = state.history === 'read' ? featOf(entry, state.book, book) : undefined;
	const last = { logged: { entry, feat }, earlier: state.log };

	return { ...state, book, log: { length: state.log.length + 1, last } };
}

/** Dates an entry and adds it to the log and the record book. The book is updated, never rebuilt. */
export function withLogged(state: State, entry: Entry): State {
	return withDatedEntry(state, { ...entry, at: state.now });
}

/** Takes in the record book of the history, then adds again whatever was logged while the file was being read. */
export function withHistory(state: State, book: RecordBook): State {
	const loggedMeanwhile = listLog(state.log).map(({ entry }) => entry);
	const historyAlone: State = { ...state, history: 'read', book, log: EMPTY_LOG };

	return loggedMeanwhile.reduce(withDatedEntry, historyAlone);
}

/** The latest entry of the given kind that this visit has logged. */
export function lastLogged<Kind extends Entry['kind']>({ log }: State, kind: Kind): Logged<Kind> | undefined {
	for (let rest = log; rest.last; rest = rest.last.earlier) {
		if (rest.last.logged.entry.kind === kind) return rest.last.logged as Logged<Kind>;
	}
	return undefined;
}

/** Whether anything on show depends on the history. */
export function needsHistory(state: State): boolean {
	const { kind } = state.screen;
	const showsRecords = kind === 'records' || kind === 'calendar' || kind === 'waitingForRecords';
	const showsSavedRolls = kind === 'fair' && state.fair.savesRolls;

	// Only the history can tell whether a logged entry set a record.
	// A game in play counts too, because it can end at any moment after its first roll.
	const maySetRecord = state.log.length > 0 || gameInPlay(state) !== undefined;

	return showsRecords || showsSavedRolls || maySetRecord;
}

/** Whether the log is reaching the history: the history is not off, and the last write did not fail. */
export function isSaving({ history, saveFailure }: State): boolean {
	return history !== 'off' && saveFailure === undefined;
}
