// Sums up the trials of an experiment. A trial is one search for a pattern, one race of two patterns, or one game.

import { type Bin, binsFor } from './bins.ts';
import type { Experiment } from './experiment.ts';
import { RunningMedian } from './median.ts';
import type { Outcomes } from './trials.ts';

/** What the trials of an experiment have shown so far. */
export type LabResult<Kind extends Experiment = Experiment> = {
	readonly experiment: Kind;
	readonly trials: number;
	/** The trials in which the first pattern won its race, or the player reached the goal. */
	readonly hits: number;
	readonly meanRolls: number;
	readonly medianRolls: number;
	/** The sum over the trials of (rolls − mean)², from which the variance follows. */
	readonly squaredDeviations: number;
	/** How many trials fell in each bin, which is a range of lengths in rolls. It is empty for a race. */
	readonly histogram: readonly (Bin & { readonly count: number })[];
	/** The share of trials that were hits so far, noted at evenly spaced numbers of trials. */
	readonly trace: readonly number[];
};

/** After `rolls` rolls, `count` trials were still going. `exact` is the exact chance of lasting that long. */
type Survivors = { rolls: number; count: number; exact: number };

const MAX_TRACE_POINTS = 100;

/** How many points the trace has once all of an experiment's trials are done. */
export function traceLength(trials: number): number {
	return Math.min(trials, MAX_TRACE_POINTS);
}

/** The trials that were still going at the end of each bin but the last, which has no end. */
export function survivorsOf({ histogram, trials }: LabResult): Survivors[] {
	let count = trials;
	let endedChance = 0;
	return histogram.slice(0, -1).map((bin) => {
		count -= bin.count;
		endedChance += bin.chance;
		// `1 - endedChance` may round to 1, which would be shown as certainty. So it is kept under 1 unless no trial
		// can have ended yet.
		const exact = endedChance === 0 ? 1 : Math.min(1 - endedChance, 1 - Number.EPSILON);
		return { rolls: bin.to ?? 0, count, exact };
	});
}

/**
 * Sums up an experiment's trials as they arrive, in little memory. They must be added in order, since
 * floating-point sums depend on their order and a seed must always give the same result.
 */
export class Tally {
	readonly #experiment: Experiment;
	readonly #plannedTrials: number;
	readonly #bins: Bin[];
	readonly #binCounts: Float64Array;
	readonly #median = new RunningMedian();
	readonly #trace: number[] = [];
	#trials = 0;
	#hits = 0;
	#totalRolls = 0;
	#squaredDeviations = 0;

	/** `together` is all the experiments that run with this one, whose histograms may share their bins. */
	constructor(experiment: Experiment, plannedTrials: number, together: readonly Experiment[]) {
		this.#experiment = experiment;
		this.#plannedTrials = plannedTrials;
		this.#bins = binsFor(experiment, together);
		// A race has no bins. Giving it one count, which is never read, saves an `if` for every trial.
		this.#binCounts = new Float64Array(Math.max(1, this.#bins.length));
	}

	add({ rolls, hits }: Outcomes): void {
		// The bins are equally wide and the first starts at 1, so its last roll gives the width.
		const binWidth = this.#bins[0]?.to ?? 1;
		const tracePoints = traceLength(this.#plannedTrials);

		for (let index = 0; index < rolls.length; index++) {
			const trialRolls = rolls[index] ?? 0;

			// Welford's update, which does not lose the variance to cancellation.
			const previousMean = this.#mean();
			this.#trials++;
			this.#totalRolls += trialRolls;
			this.#squaredDeviations += (trialRolls - previousMean) * (trialRolls - this.#mean());

			this.#hits += hits[index] ?? 0;
			this.#median.add(trialRolls);

			const bin = Math.min(this.#binCounts.length - 1, Math.floor((trialRolls - 1) / binWidth));
			this.#binCounts[bin] = (this.#binCounts[bin] ?? 0) + 1;

			// Point k is due when trials / planned reaches k / points. Multiplying out keeps the test exact.
			const isPointDue = this.#trials * tracePoints >= (this.#trace.length + 1) * this.#plannedTrials;
			if (isPointDue) this.#trace.push(this.#hits / this.#trials);
		}
	}

	/** A snapshot of the trials so far, which later trials do not change. */
	result(): LabResult {
		return {
			experiment: this.#experiment,
			trials: this.#trials,
			hits: this.#hits,
			meanRolls: this.#mean(),
			medianRolls: this.#median.value(),
			squaredDeviations: this.#squaredDeviations,
			histogram: this.#bins.map((bin, index) => ({ ...bin, count: this.#binCounts[index] ?? 0 })),
			trace: [...this.#trace],
		};
	}

	#mean(): number {
		return this.#trials === 0 ? 0 : this.#totalRolls / this.#trials;
	}
}
