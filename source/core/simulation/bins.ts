import { quantile } from '../odds/distribution.ts';
import { type Experiment, exactLengths } from './experiment.ts';

/** Trials that lasted `from` to `to` rolls, with the exact chance of that. The last bin has no end. */
export type Bin = { readonly from: number; readonly to: number | null; readonly chance: number };

const MOST_CLOSED_BINS = 15;
const COVERED = 0.98;

/** The least whole number from `value` up that makes a tidy step on an axis. */
function roundStep(value: number): number {
	const power = 10 ** (String(Math.ceil(value)).length - 1);
	const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].map((step) => step * power);
	return steps.find((step) => step >= value && Number.isInteger(step)) ?? 10 * power;
}

function reach(experiment: Experiment): number {
	return experiment.kind === 'race' ? 0 : quantile(exactLengths(experiment), COVERED);
}

/**
 * Chooses equal bins from the exact distribution, before any trial is run, so a chart never shifts.
 * Experiments of like size that run together share their bins, so that their charts compare.
 */
export function binsFor(experiment: Experiment, together: readonly Experiment[]): Bin[] {
	if (experiment.kind === 'race') return [];
	const own = reach(experiment);
	const span = Math.max(own, ...together.map(reach).filter((other) => other < 2 * own));
	const width = roundStep(span / MOST_CLOSED_BINS);
	const closed = Math.ceil(span / width);
	const within = exactLengths(experiment);
	return Array.from({ length: closed + 1 }, (_, index) => {
		const to = index < closed ? (index + 1) * width : null;
		return { from: index * width + 1, to, chance: (to === null ? 1 : within(to)) - within(index * width) };
	});
}
