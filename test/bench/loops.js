// The parts of the benchmarks that call the source, and so are bundled with it.
import { newRun, withMove } from '../../source/core/challenge/run.ts';
import { dateOf, daysAfter } from '../../source/core/days.ts';
import { NOT_STARTED } from '../../source/core/simulation/job.ts';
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

/** The lines of a history in which every one of so many days before today was played. */
export function dailyHistory(days) {
	const lines = [];
	for (let back = days; back > 0; back--) {
		const seed = daysAfter(dateOf(new Date().toISOString()), -back);
		const line = {
			version: 2,
			at: `${seed}T12:00:00.000Z`,
			kind: 'challenge',
			seed,
			seeded: false,
			daily: true,
		};
		for (let run = newRun(seed); !run.ending; ) {
			run = withMove(run, run.miss ? 'reroll' : 25);
			lines.push(`${JSON.stringify({ ...line, moves: run.moves })}\n`);
		}
	}
	return lines.join('');
}
