/**
 * A chart of vertical bars. The width is cut into equal slots, one for each bar. A slot holds the measured bar, perhaps
 * a thin bar for the exact value, and the gap between slots. Bars rise in fractions of a cell from the baseline.
 */
import { centredStart, type Size } from '../art/geometry.ts';
import { Grid } from '../art/grid.ts';
import { BOLD, type Theme, type Tone } from '../theme.ts';
import { AXIS_ROWS, labelRow, type Tick, verticalAxisWidth, verticalTicks } from './axis.ts';
import { fitScale, rowsUp, type Scale } from './scale.ts';

export type Bar = {
	/** The measured value. */
	readonly value: number;
	/** The value that theory gives, drawn as a thin bar beside the measured one, or else as a mark. */
	readonly exact?: number;
	/** Two values to mark across the whole slot, behind the bar. */
	readonly range?: readonly [low: number, high: number];
	/** Text under the bar. */
	readonly label?: string;
	/** Text on top of the bar, shown if it fits. */
	readonly caption?: string;
	readonly tone?: Tone;
	/** Whether the bar is unusual. It then has an exclamation mark, so that it stands out even without colour. */
	readonly isUnusual?: boolean;
};

export type ColumnChart = {
	readonly bars: readonly Bar[];
	/** What the horizontal axis measures. */
	readonly unit?: string;
	/** Whether a bar's label names the right-hand edge of its slot, as in a histogram, rather than the bar. */
	readonly labelsEdges?: boolean;
	/** The scale reaches at least this value, for a chart that must match another or stay still as it fills. */
	readonly scaleAtLeast?: number;
	/** Whether the values are counts, so that ticks must be whole numbers. */
	readonly hasWholeTicks?: boolean;
	/** A labelled vertical line behind the bars. It is placed by the number of slots to its left, which may be a fraction. */
	readonly marker?: Tick;
	/** Writes a value for the vertical axis. */
	label(value: number): string;
};

const WIDEST_SLOT = 14;
const NARROWEST_SLOT_WITH_GAP = 3;
const NARROWEST_SLOT_WITH_EXACT_BAR = 2;
/** A gap is about one part in so many of its slot. It is wider where the marks of a range must show beside the bar. */
const SLOT_PER_GAP = { usual: 7, withRange: 3 };
/** An exact bar is about one part in so many of the width that it shares with the measured bar. */
const WIDTH_PER_EXACT_BAR = 4;

/** Where the parts of a chart go, in cells. */
type Layout = {
	readonly scale: Scale;
	readonly ticks: readonly Tick[];
	/** The row of the baseline, which is also the number of rows above it. */
	readonly baselineRow: number;
	readonly axisWidth: number;
	/** The column at which the first slot starts. */
	readonly left: number;
	readonly slotWidth: number;
	readonly gap: number;
};

/** A chart that is being drawn. */
type Drawing = Layout & { readonly grid: Grid; readonly theme: Theme };

/** Some neighbouring columns of the terminal. */
type Columns = { readonly left: number; readonly width: number };

/** The greatest value that any of the bars shows, counting exact values and ranges. */
export function topOf(bars: readonly Bar[]): number {
	return Math.max(0, ...bars.flatMap(({ value, exact = 0, range = [] }) => [value, exact, ...range]));
}

/** Whether exact values are drawn as bars rather than marks. Two bars side by side can only be told apart by colour. */
export function hasExactBars({ colours, ascii }: Theme): boolean {
	return colours > 0 && !ascii;
}

function gapFor(slotWidth: number, bars: readonly Bar[]): number {
	if (slotWidth < NARROWEST_SLOT_WITH_GAP) return 0;
	return Math.ceil(slotWidth / (bars[0]?.range ? SLOT_PER_GAP.withRange : SLOT_PER_GAP.usual));
}

/** Lays a chart out, unless there is no row for the bars. */
function layOut(chart: ColumnChart, size: Size): Layout | undefined {
	const { bars } = chart;
	const baselineRow = size.height - AXIS_ROWS;
	const hasTextOnTop = chart.marker !== undefined || bars.some(({ caption }) => caption);
	const rowsForBars = hasTextOnTop ? baselineRow - 1 : baselineRow;
	if (rowsForBars < 1) return undefined;

	// A chart of nothing but zeros still needs a scale.
	const highest = Math.max(chart.scaleAtLeast ?? 0, topOf(bars)) || 1;
	const scale = fitScale(0, highest, rowsForBars, { wholeStepsOnly: chart.hasWholeTicks });
	const ticks = verticalTicks(scale, rowsForBars, chart.label);

	const axisWidth = verticalAxisWidth(ticks);
	const widthForSlots = size.width - axisWidth;
	const slotWidth = Math.max(1, Math.min(WIDEST_SLOT, Math.floor(widthForSlots / bars.length)));
	const left = axisWidth + Math.max(0, centredStart(widthForSlots, slotWidth * bars.length));

	return { scale, ticks, baselineRow, axisWidth, left, slotWidth, gap: gapFor(slotWidth, bars) };
}

/**
 * The columns of one slot, of its measured and exact bars, and of `both` bars together. The exact bar may have no
 * width.
 */
function columnsOf(
	bar: Bar,
	index: number,
	layout: Layout,
): Record<'slot' | 'measured' | 'exact' | 'both', Columns> {
	const { slotWidth, gap } = layout;
	const slot = { left: layout.left + index * slotWidth, width: slotWidth };
	const both = { left: slot.left + Math.floor(gap / 2), width: slotWidth - gap };

	const hasExactWidth = bar.exact !== undefined && slotWidth >= NARROWEST_SLOT_WITH_EXACT_BAR;
	const exactWidth = hasExactWidth ? Math.max(1, Math.floor(both.width / WIDTH_PER_EXACT_BAR)) : 0;
	const measured = { left: both.left, width: both.width - exactWidth };
	const exact = { left: measured.left + measured.width, width: exactWidth };

	return { slot, measured, exact, both };
}

/** Draws the ticks and the baseline. A tick's value is at the top edge of its row. */
function drawAxes(
	{ grid, theme, ticks, baselineRow, axisWidth, left, slotWidth }: Drawing,
	slots: number,
): void {
	const { glyphs, code } = theme;

	for (const tick of ticks) {
		// On this axis, `at` counts rows up from the baseline.
		const text = tick.label.padStart(axisWidth - 1) + glyphs.baseline;
		grid.put(left - axisWidth, baselineRow - tick.at, text, code.muted);
	}
	grid.put(left, baselineRow, glyphs.baseline.repeat(slotWidth * slots), code.muted);
}

function drawMarker({ grid, theme, baselineRow, left, slotWidth }: Drawing, marker: Tick): void {
	const column = left + Math.max(0, Math.ceil(marker.at * slotWidth) - 1);

	for (let row = 0; row < baselineRow; row++) grid.put(column, row, theme.glyphs.markerLine, BOLD);
	grid.put(column + 1, 0, ` ${marker.label}`, BOLD);
}

/** Draws a bar up to a value, and gives the number of rows that it takes. Any value above zero shows. */
function drawBar(
	{ grid, theme, scale, baselineRow }: Drawing,
	columns: Columns,
	value: number,
	tone: Tone,
): number {
	// These characters fill a cell from empty to full, so the index of each is its height in steps.
	const blocks = theme.glyphs.verticalFill;
	const stepsPerRow = blocks.length - 1;
	const fewestSteps = value > 0 ? 1 : 0;
	const steps = Math.max(fewestSteps, Math.round(rowsUp(scale, value) * stepsPerRow));
	const rows = Math.ceil(steps / stepsPerRow);

	for (let row = 0; row < rows; row++) {
		const block = blocks.charAt(Math.min(stepsPerRow, steps - row * stepsPerRow));
		grid.put(columns.left, baselineRow - 1 - row, block.repeat(columns.width), theme.code[tone]);
	}
	return rows;
}

/** Draws a horizontal line at a value: low, midway or high in its row. */
function drawMark({ grid, theme, scale, baselineRow }: Drawing, columns: Columns, value: number): void {
	const { marks } = theme.glyphs;
	const stepsPerRow = marks.length;
	const highestStep = stepsPerRow * baselineRow - 1;
	const step = Math.min(highestStep, Math.floor(stepsPerRow * rowsUp(scale, value)));

	const row = baselineRow - 1 - Math.floor(step / stepsPerRow);
	grid.put(columns.left, row, marks.charAt(step % stepsPerRow).repeat(columns.width), theme.code.exact);
}

/** A bar's caption, or nothing if it is too wide for its slot. An unusual bar always keeps its exclamation mark. */
function captionOf({ caption = '', isUnusual }: Bar, slotWidth: number): string {
	const fits = caption.length < slotWidth;
	const text = fits ? caption : '';
	return isUnusual ? `${text}!` : text;
}

function drawSlot(drawing: Drawing, bar: Bar, index: number): void {
	const { slot, measured, exact, both } = columnsOf(bar, index, drawing);

	for (const limit of bar.range ?? []) drawMark(drawing, slot, limit);

	if (bar.exact) {
		if (hasExactBars(drawing.theme)) drawBar(drawing, exact, bar.exact, 'exact');
		else drawMark(drawing, both, bar.exact);
	}

	const defaultTone = bar.isUnusual ? 'bad' : 'accent';
	const rows = drawBar(drawing, measured, bar.value, bar.tone ?? defaultTone);

	const caption = captionOf(bar, slot.width);
	const captionLeft = measured.left + Math.ceil((measured.width - caption.length) / 2);
	drawing.grid.put(captionLeft, drawing.baselineRow - 1 - rows, caption, BOLD);
}

function drawLabels(drawing: Drawing, chart: ColumnChart, size: Size): void {
	const ticks = chart.bars.flatMap((bar, index): Tick[] => {
		if (!bar.label) return [];

		const { slot, both } = columnsOf(bar, index, drawing);
		const rightEdge = slot.left + slot.width - 1;
		const middle = both.left + centredStart(both.width, 1);
		return [{ at: chart.labelsEdges ? rightEdge : middle, label: bar.label }];
	});

	const endOfSlots = drawing.left + drawing.slotWidth * chart.bars.length;
	const { text } = labelRow(ticks, chart.unit ?? '', Math.min(size.width, endOfSlots + 1));
	drawing.grid.put(0, drawing.baselineRow + 1, text, drawing.theme.code.muted);
}

/** Draws a chart of vertical bars. It gives no lines if there are too few rows for one. */
export function columnChart(chart: ColumnChart, size: Size, theme: Theme): string[] {
	const layout = layOut(chart, size);
	if (!layout) return [];

	const drawing = { ...layout, grid: new Grid(size), theme };
	drawAxes(drawing, chart.bars.length);
	if (chart.marker) drawMarker(drawing, chart.marker);
	for (const [index, bar] of chart.bars.entries()) drawSlot(drawing, bar, index);
	drawLabels(drawing, chart, size);

	return drawing.grid.lines();
}
