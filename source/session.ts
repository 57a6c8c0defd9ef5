import { dateOf } from './core/days.ts';
import { reasonOf } from './core/reason.ts';
import { QUICK_WORK } from './core/simulation/job.ts';
import type { OwnMove } from './state/challenge/copies.ts';
import { type Dated, EMPTY_BOOK, type History } from './state/records/book.ts';
import { listLog, needsHistory } from './state/records/log.ts';
import { initialState, reduce } from './state/reducer.ts';
import type { Job, Tools } from './state/screen-rules.ts';
import { plannedWork, wantedJob } from './state/screens.ts';
import type { Action, Settings, State } from './state/state.ts';

/** The store that both interfaces drive. */
export type Session = {
	getState(): State;
	dispatch(action: Action): void;
	subscribe(listener: () => void): () => void;
	/** Starts reading the history, if that has not begun. Leaving the menu does so too. */
	readRecords(): void;
	/** Takes in what has changed outside: the date, other copies' moves, and a history that can be written again. */
	refresh(): void;
	/** Resolves once no job is running, and the history has been read if anything on show depends on it. */
	settled(): Promise<void>;
};

export type Dependencies = Tools & {
	readonly settings: Settings;
	/** Absent under `--no-history`. */
	readonly history?: History;
};

/** Makes a session: the only place where a change of state starts a job, a save or a read. */
export function createSession({ settings, history, ...tools }: Dependencies): Session {
	let state = initialState(settings, history !== undefined, new Date().toISOString());
	let job: { id: number; control: AbortController } | undefined;
	let reading: { done: Promise<void>; control: AbortController } | undefined;
	const unsaved: Dated[] = [];
	const listeners = new Set<() => void>();
	let working: Promise<void> | undefined;

	function runJob({ id, run }: Job, signal: AbortSignal): Promise<void> {
		const tell = (action: Action) => void (signal.aborted || dispatch(action));
		return run(tools, signal, (action) => tell({ type: 'job/reported', id, action })).catch((error) =>
			tell({ type: 'job/failed', id, reason: reasonOf(error) }),
		);
	}

	function followJob(): void {
		const wanted = wantedJob(state);
		if (wanted?.id === job?.id) return;
		job?.control.abort();
		job = wanted && { id: wanted.id, control: new AbortController() };
		if (wanted && job) working = runJob(wanted, job.control.signal);
	}

	async function readHistory(from: History, signal: AbortSignal): Promise<void> {
		try {
			dispatch({ type: 'history/read', book: await from.read(signal) });
		} catch (error) {
			if (signal.aborted) return;
			dispatch({ type: 'history/read', book: EMPTY_BOOK });
			dispatch({ type: 'app/notify', notice: { kind: 'notRead', reason: reasonOf(error) } });
		}
	}

	function readRecords(): void {
		if (!history || reading || state.left) return;
		const control = new AbortController();
		reading = { control, done: readHistory(history, control.signal) };
	}

	/** The read has begun by the time that the menu is left, and so before this run can append. */
	function followHistory(): void {
		if (state.left) reading?.control.abort();
		else if (state.screen.kind !== 'menu') readRecords();
	}

	/** Saving is synchronous, so that a game ended by a signal is on disk before the process goes. What fails waits for the next chance. */
	function save(): void {
		try {
			for (let [entry] = unsaved; entry; [entry] = unsaved) {
				history?.append(entry);
				unsaved.shift();
			}
			state = reduce(state, { type: 'history/saved' });
		} catch (error) {
			state = reduce(state, { type: 'history/saved', failure: reasonOf(error) });
		}
	}

	function catchUp(own?: OwnMove): void {
		const moves = state.history === 'read' ? (history?.newDailyMoves() ?? []) : [];
		if (moves.length > 0) state = reduce(state, { type: 'history/grew', moves, own });
	}

	function follow(): void {
		if (state.speed === undefined && plannedWork(state) > QUICK_WORK) {
			state = reduce(state, { type: 'app/measured', speed: tools.runner.measureSpeed() });
		}
		followJob();
		followHistory();
		for (const listener of listeners) listener();
	}

	function dispatch(action: Action): void {
		state = reduce(state, { type: 'app/clock', now: new Date().toISOString() });
		// Never before a move, which was chosen for the run as it was on show.
		if (action.type === 'app/open' || action.type === 'app/back') catchUp();
		const from = state;
		state = reduce(state, action);
		const logged = listLog(state.log, from.log.length).map(({ entry }) => entry);
		unsaved.push(...logged);
		save();
		const run = logged.find((entry) => entry.kind === 'challenge');
		if (run?.daily && unsaved.length === 0) catchUp({ run, from });
		follow();
	}

	function refresh(): void {
		const [from, now] = [state, new Date().toISOString()];
		if (dateOf(now) !== dateOf(state.now)) state = reduce(state, { type: 'app/clock', now });
		save();
		catchUp();
		if (state !== from) follow();
	}

	return {
		getState: () => state,
		dispatch,
		readRecords,
		refresh,
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		async settled() {
			await working;
			if (needsHistory(state)) await reading?.done;
		},
	};
}
