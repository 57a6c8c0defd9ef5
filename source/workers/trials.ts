// Runs a job of the odds lab. Its trials are cut into batches, threads run the batches, and the outcomes are
// added up in order.

import { setImmediate } from 'node:timers/promises';
import { workOf } from '../core/simulation/experiment.ts';
import type { LabJob } from '../core/simulation/job.ts';
import { PACED_LAB_MS } from '../core/simulation/pace.ts';
import { type LabResult, Tally } from '../core/simulation/tally.ts';
import { batchSize, MAX_BATCH } from '../core/simulation/trials.ts';
import { maxTasksInFlight, type Pool, runOnThreads } from './pool.ts';
import { ReportClock } from './report-clock.ts';
import { type BatchTask, runTask } from './task.ts';

type LabBatch = BatchTask & {
	/** The index of the batch's experiment among those of the job. */
	readonly series: number;
};

/** Work up to this amount is over before a thread could start. The unit is the time of one roll in a search for a pattern. */
const MAX_MAIN_THREAD_WORK = 1e7;

/**
 * Cuts a job into batches. The next batch always goes to the experiment with the fewest trials so far, so that
 * all advance together. Outcomes are written to `slotCount` slots of shared memory, which are reused in turn.
 * `slotCount` must therefore be at least the number of batches that are ever in use at once.
 */
function* batchesOf({ seed, experiments, trials }: LabJob, slotCount: number): Generator<LabBatch> {
	const rollsMemory = new SharedArrayBuffer(slotCount * MAX_BATCH * Float64Array.BYTES_PER_ELEMENT);
	const hitsMemory = new SharedArrayBuffer(slotCount * MAX_BATCH);
	const plans = experiments.map((experiment, series) => ({
		experiment,
		series,
		trialsPerBatch: batchSize(experiment),
		trialsIssued: 0,
	}));

	for (let slot = 0; ; slot = (slot + 1) % slotCount) {
		const plan = plans.reduce((least, other) => (other.trialsIssued < least.trialsIssued ? other : least));
		if (plan.trialsIssued === trials) return;

		const trialCount = Math.min(plan.trialsPerBatch, trials - plan.trialsIssued);
		const offset = slot * MAX_BATCH;
		yield {
			kind: 'batch',
			seed,
			experiment: plan.experiment,
			series: plan.series,
			index: plan.trialsIssued / plan.trialsPerBatch,
			rolls: new Float64Array(rollsMemory, offset * Float64Array.BYTES_PER_ELEMENT, trialCount),
			hits: new Uint8Array(hitsMemory, offset, trialCount),
		};
		plan.trialsIssued += trialCount;
	}
}

/** Runs a job's trials, and yields the finished batches in order. A batch's memory is reused once the next is asked for. */
export async function* runBatches(job: LabJob, pool: Pool, signal: AbortSignal): AsyncGenerator<LabBatch> {
	const batches = batchesOf(job, maxTasksInFlight(pool));

	if (workOf(job.experiments, job.trials) > MAX_MAIN_THREAD_WORK) {
		for await (const { task } of runOnThreads(batches, pool, signal)) yield task;
		return;
	}

	for (const batch of batches) {
		// This lets the screen be drawn, and an abort be noticed, between batches.
		await setImmediate(undefined, { signal });
		runTask(batch);
		yield batch;
	}
}

/** Runs a job's trials and sums them up. A paced job counts them slowly enough for its chart to be watched. */
export async function runLab(
	job: LabJob,
	pool: Pool,
	signal: AbortSignal,
	onProgress: (results: LabResult[]) => void,
): Promise<LabResult[]> {
	const clock = new ReportClock(signal);
	const tallies = job.experiments.map((experiment) => new Tally(experiment, job.trials, job.experiments));
	const currentResults = () => tallies.map((tally) => tally.result());
	const totalTrials = job.trials * tallies.length;

	onProgress(currentResults());

	let countedTrials = 0;
	for await (const { series, rolls, hits } of runBatches(job, pool, signal)) {
		// Count the batch in slices, each as large as the pace allows.
		let start = 0;
		while (start < rolls.length) {
			// `allowedTrials` is how many may have been counted by now. A paced job spreads them evenly over `PACED_LAB_MS`.
			const allowedTrials = job.paced
				? Math.ceil((totalTrials * clock.elapsedMs()) / PACED_LAB_MS)
				: totalTrials;
			const end = Math.min(rolls.length, start + allowedTrials - countedTrials);
			tallies[series]?.add({ rolls: rolls.subarray(start, end), hits: hits.subarray(start, end) });
			countedTrials += end - start;
			start = end;

			// The final results are returned, and not reported as progress.
			if (countedTrials < totalTrials) clock.reportIfDue(() => onProgress(currentResults()));
			if (start < rolls.length) await clock.waitUntilDue();
		}
	}
	return currentResults();
}
