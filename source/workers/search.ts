import { setImmediate } from 'node:timers/promises';
import { Stream } from '../core/dice/faces.ts';
import type { SearchJob, SearchProgress } from '../core/simulation/job.ts';
import { pacedRolls, pacedTime } from '../core/simulation/pace.ts';
import { blockAfter, type Milestone, type Stretch } from '../core/simulation/search.ts';
import { Frames } from './frames.ts';
import { type Done, onThreads, type Pool } from './pool.ts';
import { perform } from './task.ts';

type StretchTask = Stretch & { readonly kind: 'stretch' };

// The first ten million rolls take less time than starting a thread would.
const FIRST_BLOCKS = 16;
// A longer pattern is among them under 3 times in 100, so they would only keep its threads waiting.
const MOST_FACES_FIRST = 10;
const STRETCH_BLOCKS = 64;
const RATE_FRAMES = 10;

async function* searched(job: SearchJob, best: () => number, pool: Pool, signal: AbortSignal) {
	const { seed, pattern } = job;
	let from = blockAfter(job.from.rolls - pattern.length);
	const take = (blocks: number): StretchTask => {
		from += blocks;
		return { kind: 'stretch', seed, pattern, best: best(), from: from - blocks, to: from };
	};
	// Lets the caller draw the start of the search before any work is done.
	await setImmediate(undefined, { signal });
	if (pattern.length <= MOST_FACES_FIRST) {
		const task = take(FIRST_BLOCKS);
		yield { task, milestones: perform(task) } satisfies Done<StretchTask>;
	}
	yield* onThreads({ next: () => ({ value: take(STRETCH_BLOCKS) }) }, pool, signal);
}

/** Measures rolls a second over the last few reports. */
function speedometer(rolls: number): (rolls: number, time: number) => number {
	const readings = [{ rolls, time: 0 }];
	return (rolls, time) => {
		const [oldest = { rolls, time }] = readings;
		if (readings.push({ rolls, time }) > RATE_FRAMES) readings.shift();
		return time > oldest.time ? (1000 * (rolls - oldest.rolls)) / (time - oldest.time) : 0;
	};
}

/**
 * Runs a search. The scan always goes flat out; a paced job only holds back how much of it has been
 * shown, so the pace can neither change the answer nor give it away.
 */
export async function runSearch(
	job: SearchJob,
	pool: Pool,
	signal: AbortSignal,
	onProgress: (progress: SearchProgress) => void,
): Promise<SearchProgress> {
	const frames = new Frames(signal);
	const perSecond = speedometer(job.from.rolls);
	const paceOffset = pacedTime(job.from.rolls);
	const known: Milestone[] = [];
	const bestKnown = () => known.at(-1)?.faces ?? job.from.best;
	const progressAt = (rolls: number): SearchProgress => ({
		rolls,
		best: known.findLast(({ roll }) => roll <= rolls)?.faces ?? job.from.best,
		perSecond: perSecond(rolls, frames.elapsed()),
	});

	let shown = job.from.rolls;
	for await (const { task, milestones } of searched(job, bestKnown, pool, signal)) {
		known.push(...milestones.filter(({ faces }) => faces > bestKnown()));
		const match = bestKnown() === job.pattern.length ? known.at(-1)?.roll : undefined;
		const horizon = match ?? task.to * Stream.BlockFaces;
		for (;;) {
			const allowed = job.paced ? pacedRolls(paceOffset + frames.elapsed()) : horizon;
			shown = Math.max(shown, Math.min(allowed, horizon));
			if (shown === match) return progressAt(shown);
			if (frames.due()) onProgress(progressAt(shown));
			if (shown >= horizon) break;
			await frames.next();
		}
	}
	throw new Error('The stream of faces ended.');
}
