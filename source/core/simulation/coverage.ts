import { chanceOfAtLeast } from '../fair/tails.ts';
import { gameSkewness } from '../odds/ruin.ts';
import { type Experiment, exactHitChance } from './experiment.ts';
import { Z_95 } from './interval.ts';
import type { Result } from './tally.ts';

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
