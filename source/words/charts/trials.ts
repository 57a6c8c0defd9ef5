import { exactHitChance, type RaceExperiment } from '../../core/simulation/experiment.ts';
import { type Result, traceLength } from '../../core/simulation/tally.ts';
import { belowOne, number, percent, short } from '../format.ts';
import type { Pen } from '../pen.ts';
import type { Size } from './axes.ts';
import { type Column, columnChart, topOf } from './columns.ts';
import { lineChart } from './line.ts';
import { shareTable } from './share-table.ts';

const LABEL_EVERY = 4;

/** The open last bin is left out: as one bar it would look like a second peak. */
function columnsOf({ histogram, trials }: Result): Column[] {
	return histogram.slice(0, -1).map(({ to, count, chance }, index) => ({
		share: count / Math.max(1, trials),
		exact: chance,
		label: (index + 1) % LABEL_EVERY === 0 ? short(to ?? 0) : undefined,
	}));
}

/** Draws how long trials took. Charts shown together share the height of their tallest bar. */
export function histogramChart(result: Result, together: readonly Result[], size: Size, pen: Pen): string[] {
	const top = topOf(together.flatMap(columnsOf));
	return columnChart({ columns: columnsOf(result), unit: 'rolls', labelsAt: 'edge', top }, size, pen);
}

function survivors({ histogram, trials }: Result) {
	let count = trials;
	let broke = 0;
	return histogram.slice(0, -1).map((bin) => {
		count -= bin.count;
		broke += bin.chance;
		return { rolls: bin.to ?? 0, count, exact: broke === 0 ? 1 : belowOne(1 - broke) };
	});
}

/** Draws the share of players who still have money after so many rolls. */
export function survivalChart(result: Result, size: Size, pen: Pen): string[] {
	const columns = survivors(result).map(({ rolls, count, exact }, index) => ({
		share: count / Math.max(1, result.trials),
		exact,
		label: index % 2 === 1 ? short(rolls) : undefined,
	}));
	return columnChart({ columns, unit: 'rolls', labelsAt: 'middle', top: 1 }, size, pen);
}

/** Draws the first pattern's share of the wins as it settles towards the exact chance. */
export function raceChart(result: Result<RaceExperiment>, planned: number, size: Size, pen: Pen): string[] {
	const level = exactHitChance(result.experiment);
	const points = traceLength(planned);
	// Three standard errors at a tenth of the way: wide enough to hold the line, close enough to see it move.
	const reach = Math.max(0.0001, 3 * Math.sqrt((10 * level * (1 - level)) / planned));
	const low = Math.max(0, level - reach);
	const high = Math.min(1, level + reach);
	const valueLabel = (value: number) => percent(value, reach < 0.005 ? 2 : 1);
	return lineChart(
		{
			values: [...result.trace.slice(0, 1), ...result.trace],
			span: points,
			low,
			high,
			level,
			gutter: Math.max(7, ...[low, level, high].map((value) => valueLabel(value).length)),
			unit: 'races',
			valueLabel,
			pointLabel: (share) => (Number.isInteger(share * planned) ? short(share * planned) : ''),
		},
		size,
		pen,
	);
}

/** The histogram as a table of plain text. A race has none. */
export function histogramTable({ histogram, trials }: Result, spoken: boolean): string[] {
	if (histogram.length === 0) return [];
	const rows = histogram.map(({ from, to, count, chance }) => ({
		label:
			to === null ? `${number(from)} or more` : from === to ? number(to) : `${number(from)} to ${number(to)}`,
		count,
		exact: chance,
	}));
	return shareTable(['Rolls', 'Trials', 'Exact'], rows, trials, spoken);
}

/** How many players still have money after so many rolls, as a table of plain text. */
export function survivalTable(result: Result, spoken: boolean): string[] {
	const rows = survivors(result).map((row) => ({ ...row, label: number(row.rolls) }));
	return shareTable(['After roll', 'Still playing', 'Exact'], rows, result.trials, spoken);
}
