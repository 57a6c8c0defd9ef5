// The session is the store that holds the state, and the only place where a change of state has an effect outside.
// After each action it saves new log entries, starts or aborts a job, starts reading the history if it is time to,
// and tells its subscribers.
//
// The "log" is the list, in the state, of what has happened since launch. The "history" is the file that the log's
// entries are saved to. A "job" is slow work in the background. "Copies" are running instances of this program,
// which all share the history.
// The "saved rolls" are rolls of real dice, which the player entered in the `fair` screen and the history keeps.

import { dateOf } from './core/days.ts';
import { reasonOf } from './core/reason.ts';
import { QUICK_WORK } from './core/simulation/job.ts';
import type { OwnMove } from './state/challenge/copies.ts';
import { withoutUnseenRolls } from './state/fair/copies.ts';
import type { Dated } from './state/records/entry.ts';
import type { History } from './state/records/history.ts';
import { listLog, needsHistory } from './state/records/log.ts';
import { EMPTY_RECORD_BOOK } from './state/records/record-book.ts';
import { initialState, reduce } from './state/reducer.ts';
import type { Job, Tools } from './state/screen-rules.ts';
import { plannedWork, wantedJob } from './state/screens.ts';
import type { Action, Settings, State } from './state/state.ts';

/** The store that both the full screen and line mode drive. */
export type Session = {
	getState(): State;
	dispatch(action: Action): void;
	/** Calls `listener` after each action. Returns a function that unsubscribes it. */
	subscribe(listener: () => void): () => void;
	/** Starts reading the history, if that has not begun. Leaving the menu does so too. */
	startReadingHistory(): void;
	/** Checks for changes outside: a new date, what other copies of the program saved, and a history that is writable again. */
	refresh(): void;
	/** Resolves once the current job has ended, and the history has been read if anything on show depends on it. */
	settled(): Promise<void>;
};

export type Dependencies = Tools & {
	readonly settings: Settings;
	/** Absent under `--no-history`. */
	readonly history?: History;
};

/** Makes a session in the state at launch. */
export function createSession({ settings, history, ...tools }: Dependencies): Session {
	let state = initialState(settings, history !== undefined, new Date().toISOString());
	const listeners = new Set<() => void>();

	let currentJob: { id: number; controller: AbortController } | undefined;
	/** Resolves when the job that was started last has ended, even if it failed or was aborted. */
	let lastJobEnded: Promise<void> | undefined;

	/** The one read of the history, once it has begun. */
	let historyRead: { ended: Promise<void>; controller: AbortController } | undefined;
	/** The log's entries that have not reached the history yet, oldest first. */
	const unsavedEntries: Dated[] = [];

	/** Changes the state alone: unlike `dispatch`, it has no effects and tells no subscriber. */
	function applyAction(action: Action): void {
		state = reduce(state, action);
	}

	function runJob({ id, run }: Job, signal: AbortSignal): Promise<void> {
		function dispatchUnlessAborted(action: Action): void {
			if (!signal.aborted) dispatch(action);
		}

		const running = run(tools, signal, (action) =>
			dispatchUnlessAborted({ type: 'job/reported', id, action }),
		);
		return running.catch((error) =>
			dispatchUnlessAborted({ type: 'job/failed', id, reason: reasonOf(error) }),
		);
	}

	/** Aborts and starts jobs, so that the job that runs is the job that the state wants. */
	function syncJob(): void {
		const wanted = wantedJob(state);
		if (wanted?.id === currentJob?.id) return;

		currentJob?.controller.abort();
		currentJob = undefined;
		if (!wanted) return;

		const controller = new AbortController();
		currentJob = { id: wanted.id, controller };
		lastJobEnded = runJob(wanted, controller.signal);
	}

	/** Reads the history into the state. If the read fails, the visit goes on with an empty record book and a notice. */
	async function readHistory(file: History, signal: AbortSignal): Promise<void> {
		try {
			dispatch({ type: 'history/read', book: await file.read(signal) });
		} catch (error) {
			if (signal.aborted) return;

			dispatch({ type: 'history/read', book: EMPTY_RECORD_BOOK });
			dispatch({ type: 'app/notify', notice: { kind: 'notRead', reason: reasonOf(error) } });
		}
	}

	function startReadingHistory(): void {
		if (!history || historyRead || state.hasQuit) return;

		const controller = new AbortController();
		historyRead = { controller, ended: readHistory(history, controller.signal) };
	}

	/** Starts the read as soon as the menu is left, and so before this visit can append anything. Quitting aborts it. */
	function syncHistoryRead(): void {
		if (state.hasQuit) historyRead?.controller.abort();
		else if (state.screen.kind !== 'menu') startReadingHistory();
	}

	/**
	 * Appends the unsaved entries to the history. If a write fails, that entry and the later ones wait for the next call.
	 * Saving is synchronous, so that a game ended by a signal is on disk before the process exits.
	 */
	function saveEntries(): void {
		try {
			while (unsavedEntries[0]) {
				// Under `--no-history` the entry is simply dropped.
				history?.append(unsavedEntries[0]);
				unsavedEntries.shift();
			}
			applyAction({ type: 'history/saveEnded' });
		} catch (error) {
			applyAction({ type: 'history/saveEnded', failure: reasonOf(error) });
		}
	}

	/**
	 * Takes in the daily challenge's moves that other copies of the program have appended to the history.
	 * `ownMove` is a move that this copy has just appended, if there is one.
	 */
	function catchUpWithOtherCopies(ownMove?: OwnMove): void {
		if (!history || state.history !== 'read') return;

		const moves = history.newDailyMoves();
		if (moves.length > 0) applyAction({ type: 'history/grew', moves, ownMove });
	}

	/** Takes in what other copies of the program have done to the saved rolls, ahead of an action if one is given. */
	function catchUpWithSavedRolls(nextAction?: Action): void {
		// The file's counts replace those in the state, so the file must first hold all of this copy's entries.
		if (state.history !== 'read' || unsavedEntries.length > 0) return;

		const inFile = history?.savedDiceNow();
		if (!inFile) return;

		// Clearing must remove only the rolls that the player has seen, and not those that another copy has just added.
		const savedDice = nextAction?.type === 'fair/clear' ? withoutUnseenRolls(state, inFile) : inFile;
		applyAction({ type: 'history/rollsRead', savedDice });
	}

	/** Measures this machine's speed the first time that a form plans enough work to need an estimate of the wait. */
	function measureSpeedIfNeeded(): void {
		const needsSpeed = state.speed === undefined && plannedWork(state) > QUICK_WORK;
		if (needsSpeed) applyAction({ type: 'app/measured', speed: tools.runner.measureSpeed() });
	}

	function reactToNewState(): void {
		measureSpeedIfNeeded();
		syncJob();
		syncHistoryRead();
		for (const listener of listeners) listener();
	}

	function dispatch(action: Action): void {
		applyAction({ type: 'app/clock', now: new Date().toISOString() });

		// Other copies' moves in the daily challenge are taken in before a screen opens, so that it is up to date.
		// They are not taken in before the player's own move, which must apply to the game as the player saw it.
		const isNavigation = ['app/open', 'app/back', 'challenge/open'].includes(action.type);
		if (isNavigation) catchUpWithOtherCopies();
		if (action.type.startsWith('fair/')) catchUpWithSavedRolls(action);

		const stateBefore = state;
		applyAction(action);

		const newEntries = listLog(state.log, stateBefore.log.length).map(({ entry }) => entry);
		unsavedEntries.push(...newEntries);
		saveEntries();

		// A move in the daily challenge is saved as the whole run so far. Once it is in the file, the file shows
		// whether another copy moved first. If one did, this copy's move is undone by going back to `stateBefore`.
		const savedRun = newEntries.find((entry) => entry.kind === 'challenge');
		const isAllSaved = unsavedEntries.length === 0;
		if (savedRun?.daily && isAllSaved) catchUpWithOtherCopies({ run: savedRun, stateBefore });

		reactToNewState();
	}

	function refresh(): void {
		const stateBefore = state;

		// The clock is set only when the date has changed, so that a refresh with no news redraws nothing.
		const now = new Date().toISOString();
		if (dateOf(now) !== dateOf(state.now)) applyAction({ type: 'app/clock', now });

		saveEntries();
		catchUpWithOtherCopies();
		catchUpWithSavedRolls();

		if (state !== stateBefore) reactToNewState();
	}

	return {
		getState: () => state,
		dispatch,
		startReadingHistory,
		refresh,
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		async settled() {
			await lastJobEnded;
			if (needsHistory(state)) await historyRead?.ended;
		},
	};
}
