/** A line chart. The plot is the area inside its axes, with the values on its left and the names of levels on its right. */
import type { Coordinates, Size } from '../art/geometry.ts';
import { Grid } from '../art/grid.ts';
import { BOLD, type Theme, type Tone } from '../theme.ts';
import {
	AXIS_ROWS,
	type HorizontalAxis,
	labelRow,
	type Tick,
	verticalAxisWidth,
	verticalTicks,
} from './axis.ts';
import { DotLine, type Stroke } from './dots.ts';
import { fitScale, rowsUp, type Scale } from './scale.ts';

/** A point of the data, in the units of the axes. */
export type Point = readonly [x: number, y: number];

/**
 * A horizontal line at the value `at`, named at its right-hand end. It is dotted, unless its tone is `exact`.
 * That tone marks a value that comes from theory rather than from rolling.
 */
type Level = Tick & { readonly tone: Tone };

export type LineChart = {
	readonly points: readonly Point[];
	/** Dotted curves to compare the line with. */
	readonly guides?: readonly (readonly Point[])[];
	readonly levels?: readonly Level[];
	readonly x: HorizontalAxis;
	readonly y: {
		/** The range of values that must be in view. */
		readonly low: number;
		readonly high: number;
		/** The greatest value that makes sense, such as a chance of 100%. No tick is drawn above it. */
		readonly greatestPossible?: number;
		/** Writes a value for the vertical axis. */
		label(value: number): string;
	};
};

const FEWEST_ROWS = 2;
const COLUMNS_PER_TICK = 9;
/** Keeps a floating-point error from dropping a tick that is exactly at the greatest value. */
const ROW_TOLERANCE = 1e-6;
/** The horizontal axis ends this fraction of a cell early, so that its last value falls inside the plot. */
const RIGHT_INSET = 0.25;
/** A tick's value lies this fraction of a cell above the bottom of its row, level with the tick's mark. */
const TICK_HEIGHT = 0.55;
/** A line that settles on an exact level would hide it, so every third cell shows the level instead. */
const LEVEL_MARK_SPACING = 3;

/** Where the parts of a chart go, in cells. */
type Layout = {
	readonly scale: Scale;
	/** The ticks of the vertical axis. Here `at` is the number of rows above the bottom row. */
	readonly ticks: readonly Tick[];
	/** The column at which the plot starts. */
	readonly left: number;
	readonly plot: Size;
	/** The value at the right-hand end of the horizontal axis. */
	readonly span: number;
};

/** A chart that is being drawn. */
type Drawing = Layout & { readonly grid: Grid; readonly theme: Theme };

/** Lays a chart out, unless there are too few rows. */
function layOut({ levels = [], x, y }: LineChart, size: Size): Layout | undefined {
	const rows = size.height - AXIS_ROWS;
	if (rows < FEWEST_ROWS) return undefined;

	// The scale runs from the middle of the bottom row to the middle of the top row.
	const scaleRows = rows - 1;
	const scale = fitScale(y.low, y.high, scaleRows);
	const highestTickRow = rowsUp(scale, y.greatestPossible ?? Number.POSITIVE_INFINITY) + ROW_TOLERANCE;
	const ticks = verticalTicks(scale, scaleRows, y.label).filter((tick) => tick.at <= highestTickRow);

	const left = verticalAxisWidth(ticks);
	const widthOfNames = Math.max(0, ...levels.map(({ label }) => (label ? label.length + 1 : 0)));
	const plot = { width: size.width - left - widthOfNames, height: rows };

	return { scale, ticks, left, plot, span: x.span };
}

/** Where a point falls, in cells and fractions of a cell from the top left of the plot. */
function positionOf([x, y]: Point, { scale, plot, span }: Layout): Coordinates {
	return {
		x: (x / span) * (plot.width - RIGHT_INSET),
		y: plot.height - TICK_HEIGHT - rowsUp(scale, y),
	};
}

function drawVerticalAxis({ grid, theme, ticks, left, plot }: Drawing): void {
	const { glyphs, code } = theme;

	for (let row = 0; row < plot.height; row++) grid.put(left - 1, row, glyphs.verticalAxis, code.muted);
	for (const tick of ticks) {
		const text = tick.label.padStart(left - 1) + glyphs.verticalAxisTick;
		grid.put(0, plot.height - 1 - tick.at, text, code.muted);
	}
}

function drawHorizontalAxis(drawing: Drawing, axis: HorizontalAxis, width: number): void {
	const { grid, left, plot } = drawing;
	const { glyphs, code } = drawing.theme;

	const mostIntervals = Math.max(2, plot.width / COLUMNS_PER_TICK);
	const ticksByColumn = axis.ticks(mostIntervals).map((tick): Tick => {
		const column = left + Math.floor(positionOf([tick.at, 0], drawing).x);
		return { at: column, label: tick.label };
	});
	const { text, labelledTicks } = labelRow(ticksByColumn, axis.unit, width);

	const row = plot.height;
	grid.put(
		left - 1,
		row,
		glyphs.axisCorner + glyphs.horizontalAxis.repeat(Math.max(0, plot.width)),
		code.muted,
	);
	for (const tick of labelledTicks) grid.put(tick.at, row, glyphs.horizontalAxisTick, code.muted);
	grid.put(0, row + 1, text, code.muted);
}

/** Draws a line through some points, and gives its dots. */
function drawLine(drawing: Drawing, points: readonly Point[], tone: Tone, stroke: Stroke): DotLine {
	const { grid, theme, left, plot } = drawing;
	const positions = points.map((point) => positionOf(point, drawing));
	const line = new DotLine(positions, { area: plot, stroke, isAscii: theme.ascii });

	const weight = stroke === 'solid' ? BOLD : '';
	line.forEachCell((column, row, character) =>
		grid.put(left + column, row, character, weight, theme.code[tone]),
	);
	return line;
}

function drawDottedLevel(drawing: Drawing, level: Level): void {
	const start: Point = [0, level.at];
	const end: Point = [drawing.span, level.at];
	drawLine(drawing, [start, end], level.tone, 'dotted');
}

/** Names a level. An exact level also gets a firm line, which shows in part even where the data covers it. */
function finishLevel(drawing: Drawing, level: Level, dataLine: DotLine): void {
	const { grid, theme, left, plot } = drawing;
	const { y } = positionOf([0, level.at], drawing);
	const row = Math.floor(y);

	grid.put(left + plot.width + 1, row, level.label, theme.code[level.tone]);
	if (level.tone !== 'exact') return;

	// The marks are characters that stand low, midway and high in a cell. The one nearest to the level is used.
	const { marks } = theme.glyphs;
	const stepsFromTop = Math.floor(marks.length * (y - row));
	const mark = marks.charAt(marks.length - 1 - stepsFromTop);
	for (let column = 0; column < plot.width; column++) {
		const isShown = column % LEVEL_MARK_SPACING === 0 || !dataLine.passesThrough(column, row);
		if (isShown) grid.put(left + column, row, mark, theme.code.exact);
	}
}

/** Draws a line chart. It gives no lines if there are too few rows for one. */
export function lineChart(chart: LineChart, size: Size, theme: Theme): string[] {
	const layout = layOut(chart, size);
	if (!layout) return [];

	const { points, guides = [], levels = [] } = chart;
	const drawing = { ...layout, grid: new Grid(size), theme };
	drawVerticalAxis(drawing);
	drawHorizontalAxis(drawing, chart.x, size.width);

	// A cell has one colour, so each line replaces whatever was drawn in its cells before.
	for (const guide of guides) drawLine(drawing, guide, 'muted', 'dotted');
	for (const level of levels) drawDottedLevel(drawing, level);
	const dataLine = drawLine(drawing, points, 'accent', 'solid');
	for (const level of levels) finishLevel(drawing, level, dataLine);

	return drawing.grid.lines();
}
