import { gameInPlay } from '../game/figures.ts';
import type { State } from '../state.ts';
import { type Book, type Dated, type Entry, type Feat, featOf, withEntry } from './book.ts';

/** Something that this run has added to the history, and the record that it set. */
export type Logged = { readonly entry: Dated; readonly feat?: Feat };

function enter(state: State, entry: Dated): State {
	const book = withEntry(state.book, entry);
	const feat = state.history === 'read' ? featOf(entry, state.book, book) : undefined;
	return { ...state, book, log: [...state.log, { entry, feat }] };
}

/** Adds an entry to the log and to the book, which is never worked out again from the start. */
export function log(state: State, entry: Entry): State {
	return enter(state, { ...entry, at: state.now });
}

/** Takes in the history, and enters on top of it whatever was logged while it was being read. */
export function withHistory(state: State, book: Book): State {
	const start: State = { ...state, history: 'read', book, log: [] };
	return state.log.map(({ entry }) => entry).reduce(enter, start);
}

/** This run's latest entry of a kind. */
export function lastLogged<Kind extends Entry['kind']>({ log }: State, kind: Kind) {
	return log.findLast((logged): logged is Logged & { entry: { kind: Kind } } => logged.entry.kind === kind);
}

/** Whether anything on show depends on the history. A game can end, and set a record, at any moment after its first roll. */
export function needsHistory(state: State): boolean {
	const { kind } = state.screen;
	const showsIt =
		kind === 'records' ||
		kind === 'calendar' ||
		kind === 'waitingForRecords' ||
		(kind === 'fair' && !state.fair.loose);
	return showsIt || state.log.length > 0 || !!gameInPlay(state);
}

/** Whether the log is reaching the history: it is not off, and the last write did not fail. */
export function isSaving({ history, unsaved }: State): boolean {
	return history !== 'off' && unsaved === undefined;
}
