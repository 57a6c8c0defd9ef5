import { weakInterval } from '../../core/simulation/coverage.ts';
import type { Result } from '../../core/simulation/tally.ts';

/** Warns where the trials so far are too few for every 95% interval to hold about 19 times in 20. */
export function intervalCaveat(results: readonly Result[]): string | undefined {
	const weak = results.find(weakInterval);
	if (!weak) return undefined;
	const onlyGoal = weak.experiment.kind === 'game' && weakInterval(weak) === 'share';
	return `With so few trials, ${onlyGoal ? "the goal's" : 'a 95%'} interval may miss more often than 1 time in 20.`;
}

/** Warns where two charts of waits look alike only because each has a scale of its own. */
export function scaleCaveat(results: readonly Result[]): string | undefined {
	const widths = new Set(results.map(({ histogram }) => histogram[0]?.to));
	return widths.size > 1 ? 'The two charts have different scales of rolls.' : undefined;
}
