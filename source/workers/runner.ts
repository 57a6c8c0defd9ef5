import { availableParallelism } from 'node:os';
import { blockGenerator, Stream } from '../core/dice/faces.ts';
import type { Runner } from '../core/simulation/job.ts';
import { createMatcher } from '../core/simulation/matcher.ts';
import { scan } from '../core/simulation/scan.ts';
import type { Pool } from './pool.ts';
import { runSearch } from './search.ts';
import { runLab } from './trials.ts';

// Each thread costs about 10 MB, so a large machine is not used whole unless that is asked for.
const MOST_BY_DEFAULT = 8;
// A fixed amount of work rather than of time: on a busy machine the kernel takes longer to be compiled.
const SAMPLE_BLOCKS = 80;

/** Describes the pool: the threads that were asked for, or one for each core. */
export function poolOf(workerUrl: URL, threads?: number): Pool {
	return { workerUrl, threads: threads ?? Math.min(availableParallelism(), MOST_BY_DEFAULT) };
}

/** Times the kernel block by block and takes the fastest, since the first blocks run before it is compiled. */
function sampleSpeed(): number {
	const generator = blockGenerator('speed', 0);
	const matcher = createMatcher('111111111');
	let fastest = 0;
	for (let block = 0; block < SAMPLE_BLOCKS; block++) {
		const start = performance.now();
		const faces = scan(generator, matcher, Stream.BlockWords) || Stream.BlockFaces;
		fastest = Math.max(fastest, (1000 * faces) / (performance.now() - start));
	}
	return fastest;
}

/** Makes the runner that does searches and trials on a pool. No thread starts until a job needs one. */
export function createRunner(pool: Pool): Runner {
	return {
		search: (job, signal, onProgress) => runSearch(job, pool, signal, onProgress),
		lab: (job, signal, onProgress) => runLab(job, pool, signal, onProgress),
		measureSpeed: () => sampleSpeed() * Math.min(pool.threads, availableParallelism()),
	};
}
