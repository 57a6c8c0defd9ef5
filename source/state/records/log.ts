import type { Logged, State } from '../state.ts';
import { type Book, type Dated, type Entry, featOf, withEntry } from './book.ts';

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
