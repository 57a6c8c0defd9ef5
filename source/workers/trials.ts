import { setImmediate } from 'node:timers/promises';
import { workOf } from '../core/simulation/experiment.ts';
import type { LabJob } from '../core/simulation/job.ts';
import { FILL_MS } from '../core/simulation/pace.ts';
import { type Result, Tally } from '../core/simulation/tally.ts';
import { type Batch, batchSize, MAX_BATCH } from '../core/simulation/trials.ts';
import { Frames } from './frames.ts';
import { lookahead, onThreads, type Pool } from './pool.ts';
import { perform } from './task.ts';

/** A batch, and which of the job's experiments it belongs to. */
type BatchTask = Batch & { readonly kind: 'batch'; readonly series: number };

// Less work than this is over before a thread could start.
const INLINE_WORK = 1e7;

/** Deals out the batches so that all experiments advance together, reusing a ring of shared memory. */
function* batchesOf({ seed, experiments, trials }: LabJob, ringSize: number): Generator<BatchTask> {
	const rolls = new SharedArrayBuffer(ringSize * MAX_BATCH * Float64Array.BYTES_PER_ELEMENT);
	const hits = new SharedArrayBuffer(ringSize * MAX_BATCH);
	const plans = experiments.map((experiment, series) => ({
		experiment,
		series,
		size: batchSize(experiment),
		dealt: 0,
	}));
	for (let turn = 0; ; turn++) {
		const plan = plans.reduce((a, b) => (b.dealt < a.dealt ? b : a));
		if (plan.dealt === trials) return;
		const length = Math.min(plan.size, trials - plan.dealt);
		const offset = (turn % ringSize) * MAX_BATCH;
		yield {
			kind: 'batch',
			seed,
			experiment: plan.experiment,
			series: plan.series,
			index: plan.dealt / plan.size,
			rolls: new Float64Array(rolls, offset * Float64Array.BYTES_PER_ELEMENT, length),
			hits: new Uint8Array(hits, offset, length),
		};
		plan.dealt += length;
	}
}

/** Runs a job's trials and gives the batches in order. A batch's memory is reused once the next is asked for. */
export async function* runBatches(job: LabJob, pool: Pool, signal: AbortSignal): AsyncGenerator<BatchTask> {
	const batches = batchesOf(job, lookahead(pool));
	if (workOf(job.experiments, job.trials) > INLINE_WORK) {
		for await (const { task } of onThreads(batches, pool, signal)) yield task;
		return;
	}
	for (const batch of batches) {
		await setImmediate(undefined, { signal });
		perform(batch);
		yield batch;
	}
}

/** Runs a job's trials and sums them up. A paced job takes them in no faster than a chart can be watched. */
export async function runLab(
	job: LabJob,
	pool: Pool,
	signal: AbortSignal,
	onProgress: (results: Result[]) => void,
): Promise<Result[]> {
	const frames = new Frames(signal);
	const tallies = job.experiments.map((experiment) => new Tally(experiment, job.trials, job.experiments));
	const results = () => tallies.map((tally) => tally.result());
	const total = job.trials * tallies.length;

	onProgress(results());
	let counted = 0;
	for await (const { series, rolls, hits } of runBatches(job, pool, signal)) {
		for (let from = 0; from < rolls.length; ) {
			const allowed = job.paced ? Math.ceil((total * frames.elapsed()) / FILL_MS) : total;
			const to = Math.min(rolls.length, from + allowed - counted);
			tallies[series]?.add({ rolls: rolls.subarray(from, to), hits: hits.subarray(from, to) });
			counted += to - from;
			from = to;
			if (counted < total && frames.due()) onProgress(results());
			if (from < rolls.length) await frames.next();
		}
	}
	return results();
}
