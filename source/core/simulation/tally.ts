import { type Bin, binsFor } from './bins.ts';
import type { Experiment } from './experiment.ts';
import { RunningMedian } from './median.ts';
import type { Outcomes } from './trials.ts';

/** What the trials of an experiment have shown so far. */
export type Result<Kind extends Experiment = Experiment> = {
	readonly experiment: Kind;
	readonly trials: number;
	readonly hits: number;
	readonly meanRolls: number;
	readonly medianRolls: number;
	/** The sum of squared distances from the mean. */
	readonly squares: number;
	readonly histogram: readonly (Bin & { readonly count: number })[];
	/** The share of hits at evenly spaced moments of the run. */
	readonly trace: readonly number[];
};

const TRACE_POINTS = 100;

/** How many points a full run's trace has. */
export function traceLength(trials: number): number {
	return Math.min(trials, TRACE_POINTS);
}

/** How many trials were still going at the end of each closed bin, and the exact share. */
export function survivorsOf({
	histogram,
	trials,
}: Result): { rolls: number; count: number; exact: number }[] {
	let count = trials;
	let ended = 0;
	return histogram.slice(0, -1).map((bin) => {
		count -= bin.count;
		ended += bin.chance;
		// Once any trial can have ended the share is under 1, even where a double cannot tell.
		return { rolls: bin.to ?? 0, count, exact: ended === 0 ? 1 : Math.min(1 - ended, 1 - Number.EPSILON) };
	});
}

/** Sums up trials in little memory. They must be added in order, since floating-point sums depend on it. */
export class Tally {
	readonly #experiment: Experiment;
	readonly #planned: number;
	readonly #bins: Bin[];
	readonly #counts: Float64Array;
	readonly #median = new RunningMedian();
	readonly #trace: number[] = [];
	#trials = 0;
	#hits = 0;
	#rolls = 0;
	#squares = 0;

	constructor(experiment: Experiment, planned: number, together: readonly Experiment[]) {
		this.#experiment = experiment;
		this.#planned = planned;
		this.#bins = binsFor(experiment, together);
		this.#counts = new Float64Array(Math.max(1, this.#bins.length));
	}

	add({ rolls, hits }: Outcomes): void {
		const width = this.#bins[0]?.to ?? 1;
		const points = traceLength(this.#planned);
		for (let index = 0; index < rolls.length; index++) {
			const length = rolls[index] ?? 0;
			// Welford's update, which does not lose the variance to cancellation.
			const before = this.#mean();
			this.#trials++;
			this.#rolls += length;
			this.#squares += (length - before) * (length - this.#mean());
			this.#hits += hits[index] ?? 0;
			this.#median.add(length);
			const bin = Math.min(this.#counts.length - 1, Math.floor((length - 1) / width));
			this.#counts[bin] = (this.#counts[bin] ?? 0) + 1;
			if (this.#trials * points >= (this.#trace.length + 1) * this.#planned) {
				this.#trace.push(this.#hits / this.#trials);
			}
		}
	}

	result(): Result {
		return {
			experiment: this.#experiment,
			trials: this.#trials,
			hits: this.#hits,
			meanRolls: this.#mean(),
			medianRolls: this.#median.value(),
			squares: this.#squares,
			histogram: this.#bins.map((bin, index) => ({ ...bin, count: this.#counts[index] ?? 0 })),
			trace: [...this.#trace],
		};
	}

	#mean(): number {
		return this.#trials === 0 ? 0 : this.#rolls / this.#trials;
	}
}
