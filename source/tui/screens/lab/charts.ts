// The charts of the Odds lab, which simulates many trials and compares them with exact values. A trial is a wait for
// a pattern of faces, a race to see which of two patterns comes up first, or one player's game.

import { exactHitChance, exactMeanRolls, type RaceExperiment } from '../../../core/simulation/experiment.ts';
import { type LabResult, survivorsOf, traceLength } from '../../../core/simulation/tally.ts';
import type { LabRun } from '../../../state/lab/lab.ts';
import { number, percent, shortNumber } from '../../../words/format.ts';
import { unitsOf } from '../../../words/lab/units.ts';
import { axisPercent, countingAxis } from '../../charts/axis.ts';
import { type Bar, type ColumnChart, topOf } from '../../charts/columns.ts';
import type { LineChart } from '../../charts/line.ts';

/** The least distance from the exact chance to the top or bottom of a race's chart. */
const MIN_RACE_AXIS_MARGIN = 0.0001;

/**
 * The bars of a histogram, as shares of the trials, with a label on every second bar. The last bin has no upper
 * limit and is left out, because as a single bar it would look like a second peak.
 */
function histogramBars({ histogram, trials }: LabResult): Bar[] {
	const boundedBins = histogram.slice(0, -1);
	return boundedBins.map((bin, index) => ({
		value: bin.count / Math.max(1, trials),
		exact: bin.chance,
		label: index % 2 === 1 ? shortNumber(bin.to ?? 0) : undefined,
	}));
}

/**
 * How long the trials took, with the exact mean marked. Results that are shown together share one vertical
 * scale.
 */
function histogramChart(result: LabResult, shownTogether: readonly LabResult[]): ColumnChart {
	const exactMean = exactMeanRolls(result.experiment);
	// The bins are equally wide and the first starts at 1, so its upper limit is their width.
	const binWidth = result.histogram[0]?.to ?? 1;
	const barsLeftOfMean = exactMean / binWidth;

	return {
		bars: histogramBars(result),
		unit: unitsOf(result.experiment).many,
		// A bar's label is its bin's upper limit, so it belongs at the bar's right-hand edge.
		labelsEdges: true,
		scaleAtLeast: topOf(shownTogether.flatMap(histogramBars)),
		marker: { at: barsLeftOfMean, label: `average ${number(exactMean)}` },
		label: axisPercent,
	};
}

/** The share of players who still have money after various numbers of rolls. */
function survivalChart(result: LabResult): ColumnChart {
	const bars = survivorsOf(result).map(({ rolls, count, exact }) => ({
		value: count / Math.max(1, result.trials),
		exact,
		label: shortNumber(rolls),
	}));

	// The axis may be rounded up past 100%, which no share can reach, so such a tick gets no label.
	const labelShare = (share: number) => (share > 1 ? '' : axisPercent(share));
	return { bars, unit: 'rolls', scaleAtLeast: 1, label: labelShare };
}

/** The share of races that the first pattern has won so far, as it settles towards the exact chance. */
export function raceChart({ trace }: LabResult, race: RaceExperiment, plannedRaces: number): LineChart {
	const exactChance = exactHitChance(race);

	// The axis spans three standard errors each way, as they stand after a tenth of the races. That is wide enough
	// to hold the line, and close enough to see it move.
	const earlyStandardError = Math.sqrt((10 * exactChance * (1 - exactChance)) / plannedRaces);
	const margin = Math.max(MIN_RACE_AXIS_MARGIN, 3 * earlyStandardError);
	const low = Math.max(0, exactChance - margin);
	const high = Math.min(1, exactChance + margin);

	// The trace holds the share at evenly spaced checkpoints.
	const racesAt = (checkpointIndex: number) =>
		((checkpointIndex + 1) * plannedRaces) / traceLength(plannedRaces);

	return {
		points: trace.map((share, index) => [racesAt(index), share]),
		levels: [{ at: exactChance, label: `exact ${percent(exactChance)}`, tone: 'exact' }],
		x: countingAxis(plannedRaces, 'races'),
		y: { low, high, greatestPossible: 1, label: axisPercent },
	};
}

/** The chart that suits a result's kind of experiment. */
export function resultChart(result: LabResult, labRun: LabRun): LineChart | ColumnChart {
	const { experiment } = result;
	if (experiment.kind === 'race') return raceChart(result, experiment, labRun.trials);
	if (experiment.kind === 'game') return survivalChart(result);
	return histogramChart(result, labRun.results);
}
