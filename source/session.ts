import { reasonOf } from './core/reason.ts';
import { QUICK_WORK, type Runner } from './core/simulation/job.ts';
import type { Action } from './state/actions.ts';
import { gameInPlay } from './state/game-figures.ts';
import { type Job, plannedWork, wantedJob } from './state/jobs.ts';
import { type Dated, EMPTY_BOOK, type History } from './state/records.ts';
import { initialState, reduce } from './state/reducer.ts';
import type { Settings, State } from './state/state.ts';

/** The store that both interfaces drive. */
export type Session = {
	getState(): State;
	dispatch(action: Action): void;
	subscribe(listener: () => void): () => void;
	/** Resolves once no job is running, and the history has been read if anything on show depends on it. */
	settled(): Promise<void>;
};

export type Dependencies = {
	readonly settings: Settings;
	readonly runner: Runner;
	/** Absent under `--no-history`. */
	readonly history?: History;
};

/** Makes a session: the only place where a change of state starts a job, a save or a read. */
export function createSession({ settings, runner, history }: Dependencies): Session {
	let state = initialState(settings, history !== undefined, new Date().toISOString());
	let job: { id: number; control: AbortController } | undefined;
	let reading: { done: Promise<void>; control: AbortController } | undefined;
	let warnedNotKept = false;
	const listeners = new Set<() => void>();
	const pending = new Set<Promise<void>>();

	function track(work: Promise<void>): void {
		const tracked = work.finally(() => pending.delete(tracked));
		pending.add(tracked);
	}

	async function runJob(wanted: Job, signal: AbortSignal): Promise<void> {
		const { id } = wanted;
		const report = (action: Action) => signal.aborted || dispatch(action);
		try {
			if (wanted.kind === 'search') {
				const progress = await runner.search({ ...wanted, from: wanted.progress }, signal, (progress) =>
					report({ type: 'searched', id, progress }),
				);
				report({ type: 'searched', id, progress });
			} else {
				const results = await runner.lab(wanted, signal, (results) =>
					report({ type: 'tallied', id, results, done: false }),
				);
				report({ type: 'tallied', id, results, done: true });
			}
		} catch (error) {
			report({ type: 'failed', id, reason: reasonOf(error) });
		}
	}

	function followJob(): void {
		const wanted = wantedJob(state);
		if (wanted?.id === job?.id) return;
		job?.control.abort();
		job = wanted && { id: wanted.id, control: new AbortController() };
		if (wanted && job) track(runJob(wanted, job.control.signal));
	}

	async function readHistory(from: History, signal: AbortSignal): Promise<void> {
		try {
			dispatch({ type: 'historyRead', book: await from.read(signal) });
		} catch (error) {
			if (signal.aborted) return;
			dispatch({ type: 'historyRead', book: EMPTY_BOOK });
			dispatch({ type: 'notify', notice: { kind: 'notRead', reason: reasonOf(error) } });
		}
	}

	/** The read starts on leaving the menu: after the first frame, and before this run can append. */
	function followHistory(): void {
		if (state.left) reading?.control.abort();
		else if (history && !reading && state.screen.kind !== 'menu') {
			const control = new AbortController();
			reading = { control, done: readHistory(history, control.signal) };
		}
	}

	/** Saving is synchronous, so that a game ended by a signal is on disk before the process goes. */
	function save(entry: Dated): void {
		try {
			history?.append(entry);
		} catch (error) {
			if (warnedNotKept) return;
			warnedNotKept = true;
			state = reduce(state, { type: 'notify', notice: { kind: 'notKept', reason: reasonOf(error) } });
		}
	}

	function dispatch(action: Action): void {
		const before = reduce(state, { type: 'clock', now: new Date().toISOString() });
		const after = reduce(before, action);
		if (after === before) return;
		state = after;
		for (const { entry } of state.log.slice(before.log.length)) save(entry);
		if (state.speed === undefined && plannedWork(state) > QUICK_WORK) {
			state = reduce(state, { type: 'measured', speed: runner.measureSpeed() });
		}
		followJob();
		followHistory();
		for (const listener of listeners) listener();
	}

	return {
		getState: () => state,
		dispatch,
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		async settled() {
			while (pending.size > 0) await Promise.all(pending);
			// Whether a game sets a record depends on the history, and a game can end at any moment after its first roll.
			if (state.screen.kind === 'records' || state.log.length > 0 || gameInPlay(state)) await reading?.done;
		},
	};
}
