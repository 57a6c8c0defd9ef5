// Chooses the bins of the histogram that shows how many rolls an experiment's trials took.

import { quantile } from '../odds/distribution.ts';
import { type Experiment, exactChanceWithin } from './experiment.ts';

/** The trials that lasted from `from` to `to` rolls, ends included. */
export type Bin = {
	readonly from: number;
	/** Null in the last bin, which is open: it takes every longer trial. The other bins are closed. */
	readonly to: number | null;
	/** The exact chance that a trial falls in this bin. */
	readonly chance: number;
};

const MAX_CLOSED_BINS = 15;

/** The closed bins cover at least this share of trials. */
const COVERED_SHARE = 0.98;

/** A bin's width is one of these times a power of ten, so that it reads well on an axis. */
const ROUND_MULTIPLES = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

/** The least round, whole width that is at least `minimum`. */
function roundWidth(minimum: number): number {
	const digits = String(Math.ceil(minimum)).length;
	const powerOfTen = 10 ** (digits - 1);
	const widths = ROUND_MULTIPLES.map((multiple) => multiple * powerOfTen);
	return widths.find((width) => width >= minimum && Number.isInteger(width)) ?? 10 * powerOfTen;
}

/** How many rolls an experiment's closed bins must cover. */
function spanOf(experiment: Experiment): number {
	return experiment.kind === 'race' ? 0 : quantile(exactChanceWithin(experiment), COVERED_SHARE);
}

/**
 * Chooses bins of equal width from the exact distribution, before any trial is run, so a chart never shifts.
 * Experiments that run `together` take the longest of their spans that is under twice their own, so that
 * similar experiments get the same bins and can be compared. A race has no histogram.
 */
export function binsFor(experiment: Experiment, together: readonly Experiment[]): Bin[] {
	if (experiment.kind === 'race') return [];

	const ownSpan = spanOf(experiment);
	const comparableSpans = together.map(spanOf).filter((span) => span < 2 * ownSpan);
	const span = Math.max(ownSpan, ...comparableSpans);
	const width = roundWidth(span / MAX_CLOSED_BINS);
	const closedCount = Math.ceil(span / width);

	const chanceWithin = exactChanceWithin(experiment);
	return Array.from({ length: closedCount + 1 }, (_, index) => {
		const rollsBefore = index * width;
		const to = index < closedCount ? rollsBefore + width : null;
		const chanceByEnd = to === null ? 1 : chanceWithin(to);
		return { from: rollsBefore + 1, to, chance: chanceByEnd - chanceWithin(rollsBefore) };
	});
}
