import type { Pen } from '../pen.ts';
import { AXIS_ROWS, type Size, withAxes } from './axes.ts';

export type LineChart = {
	/** Values at evenly spaced points, the first at point 0. */
	readonly values: readonly number[];
	/** The point at the right edge. The line stops short of it while values are still to come. */
	readonly span: number;
	readonly low: number;
	readonly high: number;
	/** A level to rule across the chart. */
	readonly level: number;
	readonly gutter: number;
	readonly unit: string;
	valueLabel(value: number): string;
	/** Labels a share of the way along the horizontal axis. */
	pointLabel(share: number): string;
};

/** Draws values as a stepped line over a dotted level. Values beyond the range run along its edge. */
export function lineChart(chart: LineChart, size: Size, pen: Pen): string[] {
	const { values, span, low, high, level, gutter } = chart;
	const { glyphs } = pen;
	const rows = size.height - AXIS_ROWS;
	const plotWidth = size.width - gutter - 1;
	const rowOf = (value: number) =>
		Math.max(0, Math.min(rows - 1, Math.round(((high - value) / (high - low)) * (rows - 1))));

	const grid = Array.from({ length: rows }, (_, row) =>
		new Array<string>(plotWidth).fill(row === rowOf(level) ? glyphs.dotted : ' '),
	);
	const put = (row: number, column: number, glyph: string) => grid[row]?.splice(column, 1, glyph);
	const reached = Math.ceil(((values.length - 1) / span) * (plotWidth - 1));
	let from = rowOf(values[0] ?? level);
	for (let column = 0; values.length > 0 && column <= reached; column++) {
		const point = column === reached ? values.length - 1 : Math.floor((column / (plotWidth - 1)) * span);
		const to = rowOf(values[point] ?? level);
		for (let row = Math.min(from, to); row < Math.max(from, to); row++) put(row, column, glyphs.axis);
		put(from, column, glyphs.turns.charAt(to > from ? 0 : 2));
		put(to, column, to === from ? glyphs.rule : glyphs.turns.charAt(to > from ? 1 : 3));
		from = to;
	}

	const plot = grid.map((cells) =>
		cells
			.join('')
			.replace(new RegExp(`[${glyphs.dotted}]+|[^ ${glyphs.dotted}]+`, 'g'), (run) =>
				pen.paint(run.startsWith(glyphs.dotted) ? 'exact' : 'accent', run),
			),
	);
	const rowLabels = new Map([high, low, level].map((value) => [rowOf(value), chart.valueLabel(value)]));
	const ticks = [0, 0.25, 0.5, 0.75]
		.map((share) => ({ at: Math.round(share * (plotWidth - 1)), label: chart.pointLabel(share) }))
		.filter(({ label }) => label !== '');
	return withAxes(plot, { rowLabels, gutter, plotWidth, ticks, unit: chart.unit }, pen);
}
