import { onTestFinished } from 'vitest';
import { createSession } from '../../source/session.ts';
import { EMPTY_RECORD_BOOK } from '../../source/state/records/record-book.ts';
import { readSource } from '../../source/storage/sheet/file.ts';
import { createRunner } from '../../source/workers/runner.ts';
import { WORKER } from './program.js';

/** The settings of a run given the seed `fig`. Its first rolls are 6, 9, 9, 9 and 7. */
export function settingsOf({
	seed = 'fig',
	given = true,
	rules = 'classic',
	table,
	animate = false,
	firstWeekday = 1,
	savesRollsFromStart = true,
} = {}) {
	return {
		seeds: { root: seed, given },
		rules,
		tableName: table?.name,
		animate,
		firstWeekday,
		savesRollsFromStart,
	};
}

/** A history that lives in memory. */
export function memoryHistory(book = EMPTY_RECORD_BOOK) {
	const entries = [];
	return {
		entries,
		read: async () => book,
		append: (entry) => entries.push(entry),
		newDailyMoves: () => [],
		savedDiceNow: () => undefined,
	};
}

/** A billion rolls a second. Timing the real machine is slow, and would make its estimates differ from run to run. */
const measureSpeed = () => 1e9;

/** A runner whose jobs wait for the test to report on them. */
export function manualRunner() {
	const jobs = [];
	const take = (job, signal, report) =>
		new Promise((finish, fail) => {
			jobs.push({ job, signal, report, finish, fail });
			signal.addEventListener('abort', () => fail(signal.reason));
		});
	return { jobs, search: take, lab: take, measureSpeed };
}

/** A session whose jobs really run, unless given another. It is left when the test ends. */
export function sessionOf({
	runner = { ...createRunner({ threads: 2, workerUrl: WORKER }), measureSpeed },
	history,
	copy,
	...settings
} = {}) {
	const session = createSession({
		settings: settingsOf(settings),
		runner,
		readRolls: readSource,
		history,
		copy,
	});
	onTestFinished(() => session.dispatch({ type: 'app/leave' }));
	return session;
}

/** Without `--seed`, this secret's first game wins its first roll. */
export const SECRET_THAT_WINS = 'a';
