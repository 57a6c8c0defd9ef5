import type { Experiments } from './experiment.ts';
import type { Result } from './tally.ts';

/** How far a search has got. It is over when `best` is the length of the pattern. */
export type SearchProgress = {
	readonly rolls: number;
	/** The most faces of the pattern that have matched at once. */
	readonly best: number;
	readonly perSecond: number;
};

export const NOT_STARTED: SearchProgress = { rolls: 0, best: 0, perSecond: 0 };

/** Rolls one die, from where `from` left off, until the pattern appears. */
export type SearchJob = {
	readonly seed: string;
	readonly pattern: string;
	readonly from: SearchProgress;
	readonly paced: boolean;
};

/** Runs each experiment so many times. */
export type LabJob = {
	readonly seed: string;
	readonly experiments: Experiments;
	readonly trials: number;
	readonly paced: boolean;
};

/** Does the slow work. A job's promise gives its final progress, or rejects on failure or abort. */
export type Runner = {
	search(
		job: SearchJob,
		signal: AbortSignal,
		onProgress: (progress: SearchProgress) => void,
	): Promise<SearchProgress>;
	lab(job: LabJob, signal: AbortSignal, onProgress: (results: Result[]) => void): Promise<Result[]>;
	/** Estimates this machine's rolls a second on all threads, from a brief sample. */
	measureSpeed(): number;
};

/** Less work than this, in rolls of the scan kernel, is never long enough to need an estimate. */
export const QUICK_WORK = 5e8;

const LONG_SECONDS = 3;

/** How many seconds some work should take, if that is long enough to be worth saying. */
export function longWait(work: number, speed: number | undefined): number | undefined {
	return speed !== undefined && work > QUICK_WORK && work / speed > LONG_SECONDS ? work / speed : undefined;
}
