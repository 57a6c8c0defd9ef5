import { exactHitChance, exactRolls, type RaceExperiment } from '../../../core/simulation/experiment.ts';
import { type Result, survivorsOf, traceLength } from '../../../core/simulation/tally.ts';
import type { LabRun } from '../../../state/lab/lab.ts';
import { number, percent, short } from '../../../words/format.ts';
import { unitsOf } from '../../../words/lab/explain.ts';
import { axisPercent, countingAxis } from '../../charts/axis.ts';
import { type Bar, type ColumnChart, topOf } from '../../charts/columns.ts';
import type { LineChart } from '../../charts/line.ts';

/** The open last bin is left out: as one bar it would look like a second peak. */
function columnsOf({ histogram, trials }: Result): Bar[] {
	return histogram.slice(0, -1).map(({ to, count, chance }, index) => ({
		value: count / Math.max(1, trials),
		exact: chance,
		label: index % 2 === 1 ? short(to ?? 0) : undefined,
	}));
}

/** How long trials took. Charts shown together share the height of their tallest bar. */
function histogramChart(result: Result, together: readonly Result[]): ColumnChart {
	const top = topOf(together.flatMap(columnsOf));
	const mean = exactRolls(result.experiment);
	const marker = { at: mean / (result.histogram[0]?.to ?? 1), label: `mean ${number(mean)}` };
	return {
		columns: columnsOf(result),
		unit: unitsOf(result.experiment).many,
		labelsEdges: true,
		top,
		marker,
		label: axisPercent,
	};
}

/** The share of players who still have money after so many rolls. */
function survivalChart(result: Result): ColumnChart {
	const columns = survivorsOf(result).map(({ rolls, count, exact }) => ({
		value: count / Math.max(1, result.trials),
		exact,
		label: short(rolls),
	}));
	return { columns, unit: 'rolls', top: 1, label: (share) => (share > 1 ? '' : axisPercent(share)) };
}

/** The first pattern's share of the wins, as it settles towards the exact chance. */
export function raceChart({ trace }: Result, race: RaceExperiment, planned: number): LineChart {
	const level = exactHitChance(race);
	// Three standard errors at a tenth of the way: wide enough to hold the line, close enough to see it move.
	const reach = Math.max(0.0001, 3 * Math.sqrt((10 * level * (1 - level)) / planned));
	const [low, high] = [Math.max(0, level - reach), Math.min(1, level + reach)];
	return {
		points: trace.map((share, index) => [((index + 1) * planned) / traceLength(planned), share]),
		levels: [{ at: level, label: `exact ${percent(level)}`, tone: 'exact' }],
		x: countingAxis(planned, 'races'),
		y: { low, high, most: 1, label: axisPercent },
	};
}

/** The chart of a result. */
export function chartOf(result: Result, { trials, results }: LabRun): LineChart | ColumnChart {
	if (result.experiment.kind === 'race') return raceChart(result, result.experiment, trials);
	return result.experiment.kind === 'game' ? survivalChart(result) : histogramChart(result, results);
}
