// The 95% confidence intervals of an experiment's results. An interval's "coverage" is how often it really
// contains the true value, which falls short of 95% when there are too few trials.
// A "hit" is a trial in which the first pattern won its race, or a game reached its goal.

import { chanceOfAtLeast } from '../fair/tails.ts';
import { gameSkewness } from '../odds/ruin.ts';
import { type Experiment, exactHitChance } from './experiment.ts';
import type { LabResult } from './tally.ts';

export type Interval = { readonly low: number; readonly high: number };

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z_95 = 1.959963984540054;

/** The same figure for Student's t distribution, with 1 to 8 degrees of freedom. */
const T_95_TABLE = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];

/** The wait for any pattern is nearly exponential, and so has that distribution's skewness. */
const WAIT_SKEWNESS = 2;

/** Student's interval loses coverage in proportion to skewness² / trials. When that ratio is 1/25, it still covers about 94%. */
const TRIALS_PER_SQUARED_SKEWNESS = 25;

/** The interval of the share of hits is called weak when its coverage is under this. */
const LEAST_COVERAGE = 0.93;

/** The 97.5th percentile of Student's t: from the table, or beyond it from a Cornish-Fisher series. */
function t95(degreesOfFreedom: number): number {
	const tabled = T_95_TABLE[degreesOfFreedom - 1];
	if (tabled !== undefined) return tabled;

	const z = Z_95;
	const firstTerm = (z ** 3 + z) / (4 * degreesOfFreedom);
	const secondTerm = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degreesOfFreedom ** 2);
	return z + (firstTerm + secondTerm);
}

/** Student's 95% interval of the mean number of rolls. It needs at least two trials. */
export function meanInterval({ trials, meanRolls, squaredDeviations }: LabResult): Interval | undefined {
	if (trials < 2) return undefined;

	const variance = squaredDeviations / (trials - 1);
	const margin = t95(trials - 1) * Math.sqrt(variance / trials);
	// Every trial takes at least one roll.
	return { low: Math.max(1, meanRolls - margin), high: meanRolls + margin };
}

/** Wilson's 95% interval of the share of hits, which stays sensible with no hits at all. */
export function hitInterval({ trials, hits }: LabResult): Interval {
	const zSquared = Z_95 ** 2;
	const misses = trials - hits;
	const centre = (hits + zSquared / 2) / (trials + zSquared);
	const margin = (Z_95 * Math.sqrt((hits * misses) / trials + zSquared / 4)) / (trials + zSquared);
	// At the extremes the formula gives 0 or 1 only up to rounding.
	return { low: hits === 0 ? 0 : centre - margin, high: misses === 0 ? 1 : centre + margin };
}

function isMeanIntervalWeak(experiment: Experiment, trials: number): boolean {
	// A race's results give no mean, and `meanInterval` has no interval for fewer than two trials.
	const isShown = experiment.kind !== 'race' && trials >= 2;
	if (!isShown) return false;

	const skewness = experiment.kind === 'game' ? gameSkewness(experiment) : WAIT_SKEWNESS;
	return trials < TRIALS_PER_SQUARED_SKEWNESS * skewness ** 2;
}

/**
 * Wilson's interval contains the true chance exactly when the hits are within 1.96 standard deviations of
 * their mean, so its coverage is a binomial probability.
 */
function isHitIntervalWeak(experiment: Experiment, trials: number): boolean {
	if (experiment.kind === 'sequence') return false;

	const chance = exactHitChance(experiment);
	const meanHits = trials * chance;
	const margin = Z_95 * Math.sqrt(meanHits * (1 - chance));
	// When the outcome is certain, the interval is always right.
	if (margin === 0) return false;

	const fewestHits = Math.ceil(meanHits - margin);
	const mostHits = Math.floor(meanHits + margin);
	const coverage =
		chanceOfAtLeast(fewestHits, trials, chance) - chanceOfAtLeast(mostHits + 1, trials, chance);
	return coverage < LEAST_COVERAGE;
}

/**
 * Names an interval of a result whose coverage is well short of 95%, if there is one: that of the mean rolls,
 * or else that of the share of hits. This depends on the number of trials, and not on how they came out.
 */
export function weakInterval({ experiment, trials }: LabResult): 'mean' | 'share' | undefined {
	if (isMeanIntervalWeak(experiment, trials)) return 'mean';
	if (isHitIntervalWeak(experiment, trials)) return 'share';
	return undefined;
}
