import { gameSkewness } from '../odds/ruin.ts';
import { type Experiment, exactHitChance } from './experiment.ts';
import type { Result } from './tally.ts';

// Every wait for a pattern is all but exponential, and so has that distribution's skewness.
const WAIT_SKEWNESS = 2;

/** Student's interval loses cover in proportion to skewness² / trials. At a 25th it still holds about 94%. */
function meanHolds(experiment: Experiment, trials: number): boolean {
	// A race shows no interval of its mean, and one trial has none.
	if (experiment.kind === 'race' || trials < 2) return true;
	return trials >= 25 * (experiment.kind === 'game' ? gameSkewness(experiment) : WAIT_SKEWNESS) ** 2;
}

/** Wilson's interval can hold as little as 80% of the time when the rarer outcome is expected under five times. */
function shareHolds(experiment: Experiment, trials: number): boolean {
	if (experiment.kind === 'sequence') return true;
	const chance = exactHitChance(experiment);
	const expected = trials * Math.min(chance, 1 - chance);
	// Under 0.05, 19 runs in 20 see none, and the interval of none holds the chance.
	return expected < 0.05 || expected >= 5;
}

/** A 95% interval of a result that holds less often than it says. It depends on the number of trials, not on their luck. */
export function weakInterval({ experiment, trials }: Result): 'mean' | 'share' | undefined {
	if (!meanHolds(experiment, trials)) return 'mean';
	return shareHolds(experiment, trials) ? undefined : 'share';
}
