// Sets what the trials of a lab experiment measured beside the exact answer. A hit is a trial in which
// the first pattern won the race, or in which the player reached the goal.

import { quantile } from '../../core/odds/distribution.ts';
import {
	exactChanceWithin,
	exactHitChance,
	exactMeanRolls,
	type GameExperiment,
	type RaceExperiment,
	type SequenceExperiment,
} from '../../core/simulation/experiment.ts';
import { hitInterval, meanInterval, weakInterval } from '../../core/simulation/interval.ts';
import type { LabResult } from '../../core/simulation/tally.ts';
import { decimal, dollars, keepAboveZero, money, number, percent } from '../format.ts';
import { patternText } from '../pattern.ts';
import { unitsOf } from './units.ts';

/** One quantity of an experiment, as text: what the trials gave, how sure that is, and the exact value. */
export type Estimate = {
	readonly label: string;
	/** The label in everyday words, for the table on the full screen. It is absent where `label` is plain already. */
	readonly plainLabel?: string;
	readonly measured: string;
	/** The 95% confidence interval, or an empty string where there is none. */
	readonly interval: string;
	readonly exact: string;
};

export const ABOUT_INTERVALS =
	'The likely range, or 95% interval, holds the exact answer about 19 times in 20.';

/** With this many trials, a share is measured well enough to deserve a second decimal. */
const TRIALS_FOR_TWO_DECIMALS = 100_000;

/** The columns have room to spare, so that the table holds still while its figures change. */
const COLUMN_WIDTHS = { measured: 9, interval: 18, exact: 7, median: 13 };

function meanEstimate(result: LabResult): Estimate {
	const interval = meanInterval(result);
	return {
		label: `Mean ${unitsOf(result.experiment).many}`,
		plainLabel: `Average ${unitsOf(result.experiment).many}`,
		measured: decimal(result.meanRolls),
		interval: interval ? `${decimal(interval.low)} to ${decimal(interval.high)}` : '',
		exact: decimal(exactMeanRolls(result.experiment)),
	};
}

function medianEstimate(result: LabResult, experiment: SequenceExperiment | GameExperiment): Estimate {
	return {
		label: `Median ${unitsOf(experiment).many}`,
		plainLabel: `Half done by ${unitsOf(experiment).one}`,
		measured: number(result.medianRolls),
		interval: '',
		exact: number(quantile(exactChanceWithin(experiment), 0.5)),
	};
}

/** Estimates the share of trials that are hits. */
function shareEstimate(label: string, result: LabResult, exactChance: number): Estimate {
	const { low, high } = hitInterval(result);
	const decimals = result.trials >= TRIALS_FOR_TWO_DECIMALS ? 2 : 1;

	return {
		label,
		measured: percent(result.hits / result.trials, decimals),
		interval: `${percent(low, decimals)} to ${percent(high, decimals)}`,
		// The exact chance is never 0, though floating point can round a tiny one down to that.
		exact: percent(keepAboveZero(exactChance), decimals),
	};
}

function raceEstimates(result: LabResult, race: RaceExperiment, isSpoken: boolean): Estimate[] {
	const chanceOfFirst = exactHitChance(race);
	const resultForSecond = { ...result, hits: result.trials - result.hits };

	return [
		shareEstimate(`${patternText(race.first, isSpoken)} first`, result, chanceOfFirst),
		shareEstimate(`${patternText(race.second, isSpoken)} first`, resultForSecond, 1 - chanceOfFirst),
	];
}

/**
 * Every game goes on until the cash is gone, even after it has reached the goal. So the loss per roll is the starting
 * cash divided by the mean length.
 */
function lossEstimate(result: LabResult, game: GameExperiment): Estimate {
	return {
		label: 'Loss a roll',
		plainLabel: 'Lost on each roll',
		measured: money(game.cash / result.meanRolls),
		interval: '',
		exact: money(game.cash / exactMeanRolls(game)),
	};
}

function estimatesByKind(result: LabResult, isSpoken: boolean): Estimate[] {
	const { experiment } = result;

	switch (experiment.kind) {
		case 'race':
			return raceEstimates(result, experiment, isSpoken);
		case 'sequence':
			return [meanEstimate(result), medianEstimate(result, experiment)];
		case 'game':
			return [
				meanEstimate(result),
				medianEstimate(result, experiment),
				shareEstimate(`Reached ${dollars(experiment.goal)}`, result, exactHitChance(experiment)),
				lossEstimate(result, experiment),
			];
	}
}

/** What an experiment has measured so far, beside the exact values. */
export function estimatesOf(result: LabResult, isSpoken = false): Estimate[] {
	const estimates = estimatesByKind(result, isSpoken);
	if (result.trials > 0) return estimates;

	return estimates.map((estimate) => ({ ...estimate, measured: 'not yet', interval: '' }));
}

/** One estimate as a sentence, for a screen reader or where there is no room for a table. */
export function estimateSentence({ label, measured, interval, exact }: Estimate): string {
	const intervalPhrase = interval ? ` (95% interval ${interval})` : '';
	return `${label}: ${measured}${intervalPhrase}; exact ${exact}.`;
}

function estimateRow({ label, plainLabel, measured, interval, exact }: Estimate): string[] {
	return [
		plainLabel ?? label,
		measured.padStart(COLUMN_WIDTHS.measured),
		interval.padStart(COLUMN_WIDTHS.interval),
		exact.padStart(COLUMN_WIDTHS.exact),
	];
}

function headingRow(measuredHeading: string): string[] {
	return estimateRow({
		label: '',
		measured: measuredHeading,
		interval: 'Likely range (95%)',
		exact: 'Exact',
	});
}

/** The mean and the median wait for a pattern, side by side in one row. Other experiments have no such row. */
function patternRow(result: LabResult): string[] | undefined {
	const { experiment } = result;
	if (experiment.kind !== 'sequence') return undefined;

	const [mean, median] = estimatesOf(result);
	if (!mean || !median) return undefined;

	return [
		...estimateRow({ ...mean, plainLabel: experiment.pattern }),
		median.measured.padStart(COLUMN_WIDTHS.median),
		median.exact.padStart(COLUMN_WIDTHS.exact),
	];
}

/** A table of estimates under a row of headings. Waiting times get a row for each pattern, so that they can be compared. */
export function estimateTable(results: readonly LabResult[]): string[][] {
	const patternRows = results.map(patternRow).filter((row) => row !== undefined);
	if (patternRows.length > 0) return [[...headingRow('Average'), 'Half done by', 'Exact'], ...patternRows];

	const estimates = results.flatMap((result) => estimatesOf(result));
	return [headingRow('Measured'), ...estimates.map(estimateRow)];
}

/** Warns when the trials so far are too few for every 95% interval to hold about 19 times in 20. */
export function intervalCaveat(results: readonly LabResult[]): string | undefined {
	const weakResult = results.find(weakInterval);
	if (!weakResult) return undefined;

	// `weakInterval` gives 'share' only when the mean's interval is sound. A game's share is of players who reach the goal.
	const isOnlyGoalWeak = weakResult.experiment.kind === 'game' && weakInterval(weakResult) === 'share';
	const interval = isOnlyGoalWeak ? "the goal's interval" : 'a 95% interval';
	return `With so few trials, ${interval} may miss more often than 1 time in 20.`;
}

/** Warns when two histograms have bins of different widths, which can make unlike waiting times look alike. */
export function scaleCaveat(results: readonly LabResult[]): string | undefined {
	const firstBinEnds = new Set(results.map(({ histogram }) => histogram[0]?.to));
	return firstBinEnds.size > 1 ? 'The two charts have different scales.' : undefined;
}
