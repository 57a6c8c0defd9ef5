import { Grid, type Size } from '../art/grid.ts';
import { BOLD, type Theme, type Tone } from '../theme.ts';
import { AXIS_ROWS, fitScale, labelRow, rowsUp, type Tick, ticksOf } from './axis.ts';

export type Bar = {
	readonly value: number;
	/** The exact value, drawn as a thin bar beside the measured one. */
	readonly exact?: number;
	/** Two values to rule across the column, behind its bar. */
	readonly range?: readonly [number, number];
	readonly label?: string;
	/** Words to stand on top of the bar. */
	readonly caption?: string;
	readonly tone?: Tone;
	/** Whether it is to stand out, with or without colour. */
	readonly odd?: boolean;
};

export type ColumnChart = {
	readonly columns: readonly Bar[];
	readonly unit?: string;
	/** Whether a label names a column's right-hand edge, as in a histogram, rather than the column. */
	readonly labelsEdges?: boolean;
	/** The least value at the top, where a chart must match another or stay put. */
	readonly top?: number;
	readonly whole?: boolean;
	/** An upright line behind the bars, with a name, `at` so many columns from the left. */
	readonly marker?: Tick;
	label(value: number): string;
};

const WIDEST = 14;

/** The tallest thing in some columns. */
export function topOf(columns: readonly Bar[]): number {
	return Math.max(0, ...columns.flatMap(({ value, exact = 0, range = [] }) => [value, exact, ...range]));
}

/** Draws bars in eighths of a cell, standing on their baseline. Each tick is the top edge of its row. */
export function columnChart(chart: ColumnChart, size: Size, theme: Theme): string[] {
	const { columns, marker, unit = '' } = chart;
	const { glyphs, code } = theme;
	const rows = size.height - AXIS_ROWS;
	const room = rows - (marker || columns.some(({ caption }) => caption) ? 1 : 0);
	if (room < 1) return [];
	const scale = fitScale(0, Math.max(chart.top ?? 0, topOf(columns)) || 1, room, chart.whole);
	const ticks = ticksOf(scale, room, chart.label);
	const gutter = Math.max(...ticks.map(({ label }) => label.length)) + 1;
	const each = Math.max(1, Math.min(WIDEST, Math.floor((size.width - gutter) / columns.length)));
	const left = gutter + (Math.max(0, size.width - gutter - each * columns.length) >> 1);
	const gap = each < 3 ? 0 : Math.ceil(each / (columns[0]?.range ? 3 : 7));

	const grid = new Grid(size);
	const steps = glyphs.rising.length - 1;
	const bar = (x: number, width: number, value: number, tone: Tone) => {
		const filled = Math.max(value > 0 ? 1 : 0, Math.round(rowsUp(scale, value) * steps));
		for (let row = 0; row * steps < filled; row++) {
			grid.put(
				x,
				rows - 1 - row,
				glyphs.rising.charAt(Math.min(steps, filled - row * steps)).repeat(width),
				code[tone],
			);
		}
		return Math.ceil(filled / steps);
	};
	const mark = (x: number, width: number, value: number) => {
		const third = Math.min(3 * rows - 1, Math.floor(3 * rowsUp(scale, value)));
		grid.put(x, rows - 1 - Math.floor(third / 3), glyphs.marks.charAt(third % 3).repeat(width), code.exact);
	};

	for (const { at, label } of ticks)
		grid.put(left - gutter, rows - at, label.padStart(gutter - 1) + glyphs.baseline, code.muted);
	grid.put(left, rows, glyphs.baseline.repeat(each * columns.length), code.muted);
	for (let row = 0; marker && row < rows; row++) {
		const x = left + Math.max(0, Math.ceil(marker.at * each) - 1);
		grid.put(x, row, glyphs.upright + (row === 0 ? ` ${marker.label}` : ''), BOLD);
	}
	const labels = columns.flatMap(
		({ value, exact, range = [], label, caption = '', odd, tone = odd ? 'bad' : 'accent' }, index) => {
			const slot = left + index * each;
			const thin = exact === undefined || each < 2 ? 0 : Math.max(1, Math.floor((each - gap) / 4));
			const [x, width] = [slot + (gap >> 1), each - gap - thin];
			for (const limit of range) mark(slot, each, limit);
			// Two bars side by side can only be told apart by colour, so without it the exact one is a mark.
			if (exact && hasExactBars(theme)) bar(x + width, thin, exact, 'exact');
			else if (exact) mark(x, width + thin, exact);
			const height = bar(x, width, value, tone);
			const words = odd
				? [`${caption}!`, '!'].find(({ length }) => length <= each)
				: caption.length < each && caption;
			if (words) grid.put(x + ((width - words.length + 1) >> 1), rows - 1 - height, words, BOLD);
			return label
				? [{ at: chart.labelsEdges ? slot + each - 1 : x + ((width + thin - 1) >> 1), label }]
				: [];
		},
	);
	grid.put(
		0,
		rows + 1,
		labelRow(labels, unit, Math.min(size.width, left + each * columns.length + 1)).text,
		code.muted,
	);
	return grid.lines();
}

/** Whether exact values are drawn as bars, rather than as marks. */
export function hasExactBars({ colours, ascii }: Theme): boolean {
	return colours > 0 && !ascii;
}
