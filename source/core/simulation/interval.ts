import { chanceOfAtLeast } from '../fair/tails.ts';
import { gameSkewness } from '../odds/ruin.ts';
import { type Experiment, exactHitChance } from './experiment.ts';
import type { Result } from './tally.ts';

export type Interval = { readonly low: number; readonly high: number };

const Z_95 = 1.959963984540054;

/** The 97.5th percentile of Student's t: tabled for few degrees of freedom, and a Cornish-Fisher series after. */
function student(freedom: number): number {
	const z = Z_95;
	const series = (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
	return [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306][freedom - 1] ?? z + series;
}

/** Student's 95% interval of the mean length. One trial has none. */
export function meanInterval({ trials, meanRolls, squares }: Result): Interval | undefined {
	if (trials < 2) return undefined;
	const margin = student(trials - 1) * Math.sqrt(squares / (trials - 1) / trials);
	return { low: Math.max(1, meanRolls - margin), high: meanRolls + margin };
}

/** Wilson's 95% interval of the share of hits, which stays sensible with no hits at all. */
export function hitInterval({ trials, hits }: Result): Interval {
	const z2 = Z_95 ** 2;
	const centre = (hits + z2 / 2) / (trials + z2);
	const margin = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + z2 / 4)) / (trials + z2);
	return { low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

// Every wait for a pattern is all but exponential, and so has that distribution's skewness.
const WAIT_SKEWNESS = 2;

/** Student's interval loses cover in proportion to skewness² / trials. At a 25th it still holds about 94%. */
function meanHolds(experiment: Experiment, trials: number): boolean {
	// A race shows no interval of its mean, and one trial has none.
	if (experiment.kind === 'race' || trials < 2) return true;
	return trials >= 25 * (experiment.kind === 'game' ? gameSkewness(experiment) : WAIT_SKEWNESS) ** 2;
}

const LEAST_COVER = 0.93;

/** Wilson's interval holds the chance just when the hits are within 1.96 standard deviations, so its cover is known exactly. */
function shareHolds(experiment: Experiment, trials: number): boolean {
	if (experiment.kind === 'sequence') return true;
	const chance = exactHitChance(experiment);
	const reach = Z_95 * Math.sqrt(trials * chance * (1 - chance));
	const atLeast = (hits: number) => chanceOfAtLeast(hits, trials, chance);
	return (
		reach === 0 ||
		atLeast(Math.ceil(trials * chance - reach)) - atLeast(Math.floor(trials * chance + reach) + 1) >=
			LEAST_COVER
	);
}

/** A 95% interval of a result that holds less often than it says. It depends on the number of trials, not on their luck. */
export function weakInterval({ experiment, trials }: Result): 'mean' | 'share' | undefined {
	if (!meanHolds(experiment, trials)) return 'mean';
	return shareHolds(experiment, trials) ? undefined : 'share';
}
