import type { RollsSource } from './core/fair/input.ts';
import type { Parsed } from './core/input/problem.ts';
import { reasonOf } from './core/reason.ts';
import type { Reading } from './core/sheet/reading.ts';
import { QUICK_WORK, type Runner } from './core/simulation/job.ts';
import type { Action } from './state/actions.ts';
import { standsAt } from './state/challenge/book.ts';
import { gameInPlay } from './state/game/figures.ts';
import { type Job, plannedWork, wantedJob } from './state/jobs.ts';
import { type Dated, EMPTY_BOOK, type History } from './state/records/book.ts';
import { initialState, reduce } from './state/reducer.ts';
import type { Settings, State } from './state/state.ts';

/** The store that both interfaces drive. */
export type Session = {
	getState(): State;
	dispatch(action: Action): void;
	subscribe(listener: () => void): () => void;
	/** Starts reading the history, if that has not begun. Leaving the menu does so too. */
	readRecords(): void;
	/** Resolves once no job is running, and the history has been read if anything on show depends on it. */
	settled(): Promise<void>;
};

export type Dependencies = {
	readonly settings: Settings;
	readonly runner: Runner;
	readRolls(source: RollsSource, signal: AbortSignal): Promise<Parsed<Reading>>;
	/** Absent under `--no-history`. */
	readonly history?: History;
};

/** Makes a session: the only place where a change of state starts a job, a save or a read. */
export function createSession({ settings, runner, readRolls, history }: Dependencies): Session {
	let state = initialState(settings, history !== undefined, new Date().toISOString());
	let job: { id: number; control: AbortController } | undefined;
	let reading: { done: Promise<void>; control: AbortController } | undefined;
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
			} else if (wanted.kind === 'rolls') {
				report({ type: 'rollsRead', id, reading: await readRolls(wanted.source, signal) });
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

	/** Saving is synchronous, so that a game ended by a signal is on disk before the process goes. */
	function save(to: History, entry: Dated, before: State): void {
		try {
			to.append(entry);
			state = reduce(state, { type: 'saved' });
		} catch (error) {
			state = reduce(state, { type: 'saved', failure: reasonOf(error) });
			return;
		}
		if (entry.kind !== 'challenge' || !entry.daily) return;
		// The order of the file decides between two copies. If another moved first, this move never happened.
		const catchUp = { type: 'caughtUp', moves: to.newDailyMoves() } as const;
		const filed = reduce(before, catchUp);
		state =
			catchUp.moves.length > 1 && !standsAt(filed.book.challenges, entry) ? filed : reduce(state, catchUp);
	}

	/** The state that an action starts from: at this moment, and knowing of any other copy's run if it opens the challenge. */
	function upToDate(action: Action): State {
		const now = reduce(state, { type: 'clock', now: new Date().toISOString() });
		const opens = action.type === 'open' && action.target === 'challenge' && state.history === 'read';
		return opens && history ? reduce(now, { type: 'caughtUp', moves: history.newDailyMoves() }) : now;
	}

	function dispatch(action: Action): void {
		const before = upToDate(action);
		const after = reduce(before, action);
		if (after === before) return;
		state = after;
		if (history) for (const { entry } of after.log.slice(before.log.length)) save(history, entry, before);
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
		readRecords,
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		async settled() {
			while (pending.size > 0) await Promise.all(pending);
			// Whether a game sets a record depends on the history, and a game can end at any moment after its first roll.
			const { kind } = state.screen;
			if (kind === 'records' || kind === 'waitingForRecords' || state.log.length > 0 || gameInPlay(state))
				await reading?.done;
		},
	};
}
