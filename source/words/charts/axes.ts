import type { Pen } from '../pen.ts';

/** The room a chart may take, axes included. */
export type Size = { readonly width: number; readonly height: number };

/** A label on the horizontal axis, at a column of the plot. */
export type Tick = { readonly at: number; readonly label: string };

export type Axes = {
	/** The labels of some rows of the plot, counted from the top; the row after the last is the axis. */
	readonly rowLabels: ReadonlyMap<number, string>;
	readonly gutter: number;
	readonly plotWidth: number;
	readonly ticks: readonly Tick[];
	/** What the horizontal axis counts. */
	readonly unit: string;
};

/** The rows that the horizontal axis takes. */
export const AXIS_ROWS = 2;

/** Puts labelled axes around the rows of a plot. A label that would touch its neighbour is left out. */
export function withAxes(plot: readonly string[], axes: Axes, pen: Pen): string[] {
	const { glyphs } = pen;
	const { rowLabels, gutter, plotWidth, ticks, unit } = axes;
	const line = [...glyphs.rule.repeat(plotWidth)];
	const room = gutter + 1 + plotWidth - unit.length;
	let labels = '';
	for (const { at, label } of ticks) {
		const start = gutter + 1 + at - Math.floor((label.length - 1) / 2);
		if ((labels && start <= labels.length) || start + label.length > room - (unit ? 1 : 0)) continue;
		labels = labels.padEnd(start) + label;
		if (at >= 0) line[at] = glyphs.foot;
	}
	return [
		...plot.map((row, index) => {
			const label = rowLabels.get(index);
			return pen.paint('muted', (label ?? '').padStart(gutter) + (label ? glyphs.tick : glyphs.axis)) + row;
		}),
		pen.paint('muted', (rowLabels.get(plot.length) ?? '').padStart(gutter) + glyphs.corner + line.join('')),
		pen.paint('muted', labels.padEnd(room) + unit),
	];
}
