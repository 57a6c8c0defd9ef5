// Makes the runner, which does searches and trials on worker threads, and can measure this machine's speed.
// A search rolls a die until a pattern comes up. The "kernel" is its inner loop, `scan`.
// A "block" is a fixed number of random 32-bit words, each of which gives several faces.

import { availableParallelism } from 'node:os';
import { blockGenerator, Stream } from '../core/dice/faces.ts';
import type { Runner } from '../core/simulation/job.ts';
import { createMatcher } from '../core/simulation/matcher.ts';
import { scan } from '../core/simulation/scan.ts';
import type { Pool } from './pool.ts';
import { runSearch } from './search.ts';
import { runLab } from './trials.ts';

/** Each thread costs about 10 MB, so no more than this many are started unless more are asked for. */
const MAX_DEFAULT_THREADS = 8;

/** The speed sample is a fixed amount of work. A fixed time could end before a busy machine had compiled the kernel. */
const SAMPLE_BLOCKS = 80;

/**
 * The pattern is long, so that it seldom cuts the sample short by matching. It is no longer than this, because `scan`
 * would then use its faster loop for long patterns.
 */
const SAMPLE_PATTERN = '111111111';

/** Describes a pool of threads: as many as were asked for, or else one for each core, up to eight. */
export function poolOf(workerUrl: URL, threads?: number): Pool {
	return { workerUrl, threads: threads ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS) };
}

/** Measures one thread's rolls a second. It uses the fastest block, since early blocks run before V8 has compiled the kernel. */
function measureThreadSpeed(): number {
	const generator = blockGenerator('speed', 0);
	const matcher = createMatcher(SAMPLE_PATTERN);

	let fastest = 0;
	for (let block = 0; block < SAMPLE_BLOCKS; block++) {
		const startTime = performance.now();
		const facesToMatch = scan(generator, matcher, Stream.BlockWords);
		const elapsedMs = performance.now() - startTime;

		const hasMatched = facesToMatch !== 0;
		const rolls = hasMatched ? facesToMatch : Stream.BlockFaces;
		fastest = Math.max(fastest, (1000 * rolls) / elapsedMs);
	}
	return fastest;
}

/** Makes the runner that does searches and trials on a pool. No thread starts until a job needs one. */
export function createRunner(pool: Pool): Runner {
	return {
		search: (job, signal, onProgress) => runSearch(job, pool, signal, onProgress),
		lab: (job, signal, onProgress) => runLab(job, pool, signal, onProgress),
		measureSpeed: () => measureThreadSpeed() * Math.min(pool.threads, availableParallelism()),
	};
}
