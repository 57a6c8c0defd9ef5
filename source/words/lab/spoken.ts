import type { Result } from '../../core/simulation/tally.ts';
import { decimal, dollars, number, percent } from '../format.ts';
import { trialCount } from './explain.ts';

/** What a result comes to, in one sentence. */
export function conclusionOf({ experiment, trials, hits, meanRolls }: Result): string {
	const share = percent(hits / trials);
	switch (experiment.kind) {
		case 'sequence':
			return `${experiment.pattern} took ${decimal(meanRolls)} rolls on average.`;
		case 'race':
			return `${experiment.first} came first in ${share} of ${trialCount(trials, experiment)}.`;
		case 'game':
			return `The money lasted ${decimal(meanRolls)} rolls on average, and ${share} of players reached ${dollars(experiment.goal)}.`;
	}
}

/** The shape of a histogram in one sentence, in place of its table. A race has none. */
export function shapeOf({ histogram, trials }: Result): string[] {
	const last = histogram.at(-1);
	if (!last) return [];
	const { from, to, count, chance } = histogram
		.slice(0, -1)
		.reduce((most, bin) => (bin.count > most.count ? bin : most));
	const length = from === to ? number(from) : `${number(from)} to ${number(to ?? from)}`;
	return [
		`The commonest length was ${length} rolls, in ${percent(count / trials)} of trials against an exact ${percent(chance)}, and ${percent(last.count / trials)} lasted ${number(last.from)} or more.`,
	];
}
