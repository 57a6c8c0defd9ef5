import { quantile } from '../../core/odds/distribution.ts';
import {
	exactHitChance,
	exactLengths,
	exactRolls,
	type GameExperiment,
	patternsIn,
	type SequenceExperiment,
} from '../../core/simulation/experiment.ts';
import { hitInterval, meanInterval, weakInterval } from '../../core/simulation/interval.ts';
import type { Result } from '../../core/simulation/tally.ts';
import { patternText } from '../dice.ts';
import { decimal, dollars, money, number, percent } from '../format.ts';
import { unitsOf } from './explain.ts';

/** One quantity of an experiment: what the trials gave, how sure that is, and the exact value. */
export type Estimate = {
	readonly label: string;
	readonly measured: string;
	/** The 95% interval, or nothing where there is none. */
	readonly interval: string;
	readonly exact: string;
};

export const ABOUT_INTERVALS = 'A 95% interval catches the exact answer in about 19 runs out of 20.';

function mean(label: string, result: Result): Estimate {
	const interval = meanInterval(result);
	return {
		label,
		measured: decimal(result.meanRolls),
		interval: interval ? `${decimal(interval.low)} to ${decimal(interval.high)}` : '',
		exact: decimal(exactRolls(result.experiment)),
	};
}

function median(label: string, result: Result, experiment: SequenceExperiment | GameExperiment): Estimate {
	const exact = number(quantile(exactLengths(experiment), 0.5));
	return { label, measured: number(result.medianRolls), interval: '', exact };
}

function share(label: string, result: Result, exact: number): Estimate {
	const { low, high } = hitInterval(result);
	const write = (chance: number) => percent(chance, result.trials >= 100_000 ? 2 : 1);
	return {
		label,
		measured: write(result.hits / result.trials),
		interval: `${write(low)} to ${write(high)}`,
		// The exact chance is never nothing, though it may be too small for a double.
		exact: write(Math.max(exact, Number.MIN_VALUE)),
	};
}

function estimatesFor(result: Result, spoken: boolean): Estimate[] {
	const { experiment, trials, hits, meanRolls } = result;
	if (experiment.kind === 'race') {
		const chance = exactHitChance(experiment);
		const [first = '', second = ''] = patternsIn(experiment).map(
			(each) => `${patternText(each, spoken)} first`,
		);
		return [share(first, result, chance), share(second, { ...result, hits: trials - hits }, 1 - chance)];
	}
	const { many } = unitsOf(experiment);
	const lengths = [mean(`Mean ${many}`, result), median(`Median ${many}`, result, experiment)];
	if (experiment.kind === 'sequence') return lengths;
	// Every game loses all its cash, so the loss a roll is the cash over the mean length.
	const loss = (rolls: number) => money(experiment.cash / rolls);
	return [
		...lengths,
		share(`Reached ${dollars(experiment.goal)}`, result, exactHitChance(experiment)),
		{ label: 'Loss a roll', measured: loss(meanRolls), interval: '', exact: loss(exactRolls(experiment)) },
	];
}

/** What an experiment has measured so far, beside the exact values. */
export function estimatesOf(result: Result, spoken = false): Estimate[] {
	const estimates = estimatesFor(result, spoken);
	return result.trials > 0
		? estimates
		: estimates.map((estimate) => ({ ...estimate, measured: 'not yet', interval: '' }));
}

/** One estimate as a sentence, where there is no room for a table or it would be read aloud. */
export function estimateSentence({ label, measured, interval, exact }: Estimate): string {
	return `${label}: ${measured}${interval ? ` (95% interval ${interval})` : ''}; exact ${exact}.`;
}

// Columns have room to spare, so that the table holds still while its figures change.
function cells({ measured, interval, exact }: Omit<Estimate, 'label'>): string[] {
	return [measured.padStart(9), interval.padStart(18), exact.padStart(7)];
}

/** The estimates of a run as a table under a line of headings. Each pattern of a comparison gets one row. */
export function estimateTable(results: readonly Result[]): string[][] {
	const headings = (measured: string) => [
		'',
		...cells({ measured, interval: '95% interval', exact: 'Exact' }),
	];
	const waits = results.flatMap((result) => {
		const [average, middle] = estimatesOf(result);
		if (result.experiment.kind !== 'sequence' || !average || !middle) return [];
		return [
			[result.experiment.pattern, ...cells(average), middle.measured.padStart(11), middle.exact.padStart(7)],
		];
	});
	if (waits.length > 0) return [[...headings('Mean'), 'Median', 'Exact'], ...waits];
	const rows = results
		.flatMap((result) => estimatesOf(result))
		.map((estimate) => [estimate.label, ...cells(estimate)]);
	return [headings('Measured'), ...rows];
}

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
	return widths.size > 1 ? 'The two charts have different scales.' : undefined;
}
