// The parts of the benchmarks that call the source, and so are bundled with it.

import { newRun, withMove } from '../../source/core/challenge/run.ts';
import { CLASSIC, tablesOn } from '../../source/core/challenge/tables.ts';
import { dateOf, daysAfter } from '../../source/core/days.ts';
import { NOT_STARTED } from '../../source/core/simulation/job.ts';
import { savedRunOf } from '../../source/state/challenge/saved-runs.ts';
import { formatLine } from '../../source/storage/format.ts';
import { createRunner } from '../../source/workers/runner.ts';

/** Runs one search, starting its threads included, and gives its millions of rolls a second. */
export async function searchSpeed(search, threads, worker) {
	const job = { ...search, from: NOT_STARTED, paced: false };
	const runner = createRunner({ threads, workerUrl: new URL(worker) });
	const start = performance.now();
	const { rolls } = await runner.search(job, new AbortController().signal, () => {});
	return rolls / (performance.now() - start) / 1000;
}

/** A tight loop of `Math.random` and a matching automaton. */
export function automaton(pattern, rolls) {
	const longestStart = (text) => (pattern.startsWith(text) ? text.length : longestStart(text.slice(1)));
	const end = pattern.length;
	const next = Uint8Array.from({ length: 6 * (end + 1) }, (_, cell) =>
		longestStart(pattern.slice(0, (cell / 6) | 0) + ((cell % 6) + 1)),
	);
	let state = 0;
	let matches = 0;
	for (let roll = 0; roll < rolls; roll++) {
		state = next[6 * state + ((Math.random() * 6) | 0)];
		if (state === end) matches++;
	}
	return matches;
}

/** The lines of one daily run that stakes $25 on every throw and rerolls every miss. */
function dailyRunLines(date, table) {
	const lines = [];
	for (let run = newRun(date, table); !run.ending; ) {
		run = withMove(run, run.miss ? 'reroll' : 25);
		const entry = { at: `${date}T12:00:00.000Z`, kind: 'challenge', seeded: false, ...savedRunOf(run, true) };
		lines.push(`${formatLine(entry)}\n`);
	}
	return lines;
}

/** The lines of a history in which every one of so many days before today was played, with its twist if that is asked for. */
export function dailyHistory(days, { hasTwists = false } = {}) {
	const lines = [];
	for (let back = days; back > 0; back--) {
		const date = daysAfter(dateOf(new Date().toISOString()), -back);
		const tables = hasTwists ? tablesOn(date) : [CLASSIC];
		lines.push(...tables.flatMap((table) => dailyRunLines(date, table)));
	}
	return lines.join('');
}
