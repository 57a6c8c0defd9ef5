// A job is slow work that runs in the background: a search for a pattern, or the trials of the odds lab.
// This file describes jobs and their progress. `workers/` runs them.

import type { Experiments } from './experiment.ts';
import type { LabResult } from './tally.ts';

/** How far a search has got. It is over when `best` is the length of the pattern. */
export type SearchProgress = {
	readonly rolls: number;
	/** The most faces from the start of the pattern that have come up in a row. */
	readonly best: number;
	/** The recent speed, in rolls a second. */
	readonly perSecond: number;
};

export const NOT_STARTED: SearchProgress = { rolls: 0, best: 0, perSecond: 0 };

/** Rolls one die until the pattern appears. */
export type SearchJob = {
	readonly seed: string;
	readonly pattern: string;
	/** Where to begin: `NOT_STARTED`, or the progress of a search that was paused. */
	readonly from: SearchProgress;
	/** Whether progress is slowed down so that it can be watched. */
	readonly paced: boolean;
};

/** Runs each experiment `trials` times. */
export type LabJob = {
	readonly seed: string;
	readonly experiments: Experiments;
	readonly trials: number;
	/** Whether progress is slowed down so that it can be watched. */
	readonly paced: boolean;
};

/** Runs jobs. A job's promise gives its final progress, or rejects if the job fails or is aborted. */
export type Runner = {
	search(
		job: SearchJob,
		signal: AbortSignal,
		onProgress: (progress: SearchProgress) => void,
	): Promise<SearchProgress>;
	lab(job: LabJob, signal: AbortSignal, onProgress: (results: LabResult[]) => void): Promise<LabResult[]>;
	/** Estimates this machine's rolls a second on all threads, from a brief sample. */
	measureSpeed(): number;
};

/**
 * Work up to this amount is too quick to need an estimate of the wait.
 * Any job's work is measured in rolls: the number that a search would make in the same time.
 */
export const QUICK_WORK = 5e8;

const LONG_WAIT_SECONDS = 3;

/** The seconds that some work should take. Gives undefined if the wait is short or the speed is unknown. */
export function secondsOfLongWait(work: number, rollsPerSecond: number | undefined): number | undefined {
	if (rollsPerSecond === undefined || work <= QUICK_WORK) return undefined;

	const seconds = work / rollsPerSecond;
	return seconds > LONG_WAIT_SECONDS ? seconds : undefined;
}
