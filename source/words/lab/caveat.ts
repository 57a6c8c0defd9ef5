import { hasEnoughTrials } from '../../core/simulation/coverage.ts';
import type { Result } from '../../core/simulation/tally.ts';

/** Warns where the trials so far are too few for every 95% interval to hold about 19 times in 20. */
export function intervalCaveat(results: readonly Result[]): string | undefined {
	return results.every(hasEnoughTrials)
		? undefined
		: 'With so few trials, a 95% interval may miss more often than 1 time in 20.';
}
