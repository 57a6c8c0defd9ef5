// Runs a search for a pattern in the dice stream, which is the endless list of faces that a seed gives.
// The stream comes in numbered blocks of a fixed size, and a "chunk" is some blocks in a row. Threads search the
// chunks, and their results are read in order.
// Each result lists "milestones": the rolls at which the best match grew by a face.

import { setImmediate } from 'node:timers/promises';
import { Stream } from '../core/dice/faces.ts';
import type { SearchJob, SearchProgress } from '../core/simulation/job.ts';
import { pacedRolls, pacedTime } from '../core/simulation/pace.ts';
import { blockAfter, type Milestone } from '../core/simulation/search.ts';
import { type FinishedTask, type Pool, runOnThreads } from './pool.ts';
import { ReportClock } from './report-clock.ts';
import { type ChunkTask, runTask } from './task.ts';

/** The main thread searches this many blocks first. Their ten million rolls take less time than starting a thread. */
const MAIN_THREAD_BLOCKS = 16;

/**
 * Only a pattern up to this length is looked for on the main thread first. A longer one has under a 3% chance of
 * being in those first blocks, so searching them would only delay the threads.
 */
const MAX_MAIN_THREAD_FACES = 10;

const BLOCKS_PER_CHUNK = 64;

/** The speed that is shown is the average over this many reports. */
const SPEED_READINGS = 10;

/** Searches chunk after chunk, without end, and yields each in order. `bestSoFar` tells a new chunk what to beat. */
async function* searchChunks(
	job: SearchJob,
	bestSoFar: () => number,
	pool: Pool,
	signal: AbortSignal,
): AsyncGenerator<FinishedTask<ChunkTask>> {
	const { seed, pattern } = job;
	// A resumed search steps back by the pattern's length, in case it was paused in the middle of a match.
	let nextBlock = blockAfter(job.from.rolls - pattern.length);
	const takeChunk = (blockCount: number): ChunkTask => {
		const fromBlock = nextBlock;
		nextBlock += blockCount;
		return { kind: 'chunk', seed, pattern, bestMatch: bestSoFar(), fromBlock, toBlock: nextBlock };
	};

	// This lets the caller draw the start of the search before any work is done.
	await setImmediate(undefined, { signal });

	if (pattern.length <= MAX_MAIN_THREAD_FACES) {
		const task = takeChunk(MAIN_THREAD_BLOCKS);
		yield { task, milestones: runTask(task) };
	}

	const endlessChunks = { next: () => ({ value: takeChunk(BLOCKS_PER_CHUNK) }) };
	yield* runOnThreads(endlessChunks, pool, signal);
}

/** Makes a function that takes a reading of the rolls and the time, and returns the recent rolls a second. */
function createSpeedometer(startingRolls: number): (rolls: number, elapsedMs: number) => number {
	const readings = [{ rolls: startingRolls, elapsedMs: 0 }];
	return (rolls, elapsedMs) => {
		const reading = { rolls, elapsedMs };
		const oldest = readings[0] ?? reading;
		readings.push(reading);
		if (readings.length > SPEED_READINGS) readings.shift();

		const intervalMs = elapsedMs - oldest.elapsedMs;
		return intervalMs > 0 ? (1000 * (rolls - oldest.rolls)) / intervalMs : 0;
	};
}

/**
 * Runs a search to its end. A paced job is one that is slowed down so that it can be watched.
 * The threads always go at full speed. The pace only holds back how much of their work has been shown,
 * so the pace can neither change the answer nor give it away.
 */
export async function runSearch(
	job: SearchJob,
	pool: Pool,
	signal: AbortSignal,
	onProgress: (progress: SearchProgress) => void,
): Promise<SearchProgress> {
	const clock = new ReportClock(signal);
	const measureSpeed = createSpeedometer(job.from.rolls);
	// The pace rises with time, so a resumed search starts from the time at which the pace reached its rolls.
	const paceOffsetMs = pacedTime(job.from.rolls);

	// The milestones that have been found, which may be ahead of the rolls that have been shown.
	const found: Milestone[] = [];
	const bestFound = () => found.at(-1)?.faces ?? job.from.best;

	let shownRolls = job.from.rolls;
	const shownProgress = (): SearchProgress => ({
		rolls: shownRolls,
		best: found.findLast(({ roll }) => roll <= shownRolls)?.faces ?? job.from.best,
		perSecond: measureSpeed(shownRolls, clock.elapsedMs()),
	});

	for await (const { task, milestones } of searchChunks(job, bestFound, pool, signal)) {
		// A chunk that was sent out early may report matches that an earlier chunk has since equalled.
		found.push(...milestones.filter(({ faces }) => faces > bestFound()));
		const finalRoll = bestFound() === job.pattern.length ? found.at(-1)?.roll : undefined;
		const searchedRolls = finalRoll ?? task.toBlock * Stream.BlockFaces;

		// Show the rolls that have been searched, as fast as the pace allows.
		while (true) {
			const allowedRolls = job.paced ? pacedRolls(paceOffsetMs + clock.elapsedMs()) : searchedRolls;
			shownRolls = Math.max(shownRolls, Math.min(allowedRolls, searchedRolls));
			if (shownRolls === finalRoll) return shownProgress();

			clock.reportIfDue(() => onProgress(shownProgress()));
			if (shownRolls >= searchedRolls) break;
			await clock.waitUntilDue();
		}
	}
	// The chunks never run out, so this is only here for the compiler.
	throw new Error('The stream of faces ended.');
}
