import { short } from '../format.ts';
import type { Pen } from '../pen.ts';
import { AXIS_ROWS, type Size, withAxes } from './axes.ts';

/** A measured share beside the exact one, with an optional label at its middle or its right edge. */
export type Column = { readonly share: number; readonly exact: number; readonly label?: string };

export type Columns = {
	readonly columns: readonly Column[];
	readonly unit: string;
	readonly labelsAt: 'middle' | 'edge';
	/** The share at the top of the chart, where it must match another's or stay put. */
	readonly top?: number;
};

const GUTTER = 4;
const WIDEST = 5;

/** The round share at the top of a chart that must hold these columns. */
export function topOf(columns: readonly Column[]): number {
	const share = Math.max(...columns.flatMap((column) => [column.share, column.exact]));
	return Math.min(1, Math.max(1, Math.ceil(share * 20 - 1e-9)) / 20);
}

/** Says which mark is which. */
export function columnsKey(measured: string, exact: string, pen: Pen): string {
	const { swatch, marks } = pen.glyphs;
	const bar = pen.paint('accent', swatch);
	return `${bar} ${pen.paint('muted', measured)}  ${pen.paint('exact', marks.charAt(1))} ${pen.paint('muted', exact)}`;
}

/** Draws measured shares as bars, each with a mark beside or above it at the height of the exact share. */
export function columnChart(chart: Columns, size: Size, pen: Pen): string[] {
	const { columns, unit, labelsAt } = chart;
	const { rising, marks } = pen.glyphs;
	const rows = size.height - AXIS_ROWS;
	const each = Math.max(2, Math.min(WIDEST, Math.floor((size.width - GUTTER - 1) / columns.length)));
	const top = chart.top ?? topOf(columns);
	const steps = rising.length - 1;

	const plot = Array.from({ length: rows }, (_, fromTop) => {
		const row = rows - 1 - fromTop;
		const cells = columns.map(({ share, exact }) => {
			const filled = Math.round(((share / top) * rows - row) * steps);
			const level = Math.max(row === 0 && share > 0 ? 1 : 0, Math.min(steps, filled));
			const bar = rising.charAt(level).repeat(each - 1);
			const height = Math.min(rows * marks.length - 1, Math.floor((exact / top) * rows * marks.length));
			const mark = exact > 0 ? marks[height - row * marks.length] : undefined;
			if (level === 0) return mark ? pen.paint('exact', mark.repeat(each)) : ' '.repeat(each);
			return pen.paint('accent', bar) + (mark ? pen.paint('exact', mark) : ' ');
		});
		return cells.join('');
	});

	const offset = labelsAt === 'edge' ? each - 1 : Math.floor((each - 2) / 2);
	const ticks = columns.flatMap(({ label }, index) => (label ? [{ at: index * each + offset, label }] : []));
	return withAxes(
		plot,
		{
			rowLabels: new Map([
				[0, `${short(100 * top)}%`],
				[rows, '0%'],
			]),
			gutter: GUTTER,
			plotWidth: each * columns.length,
			ticks: labelsAt === 'edge' ? [{ at: -1, label: '0' }, ...ticks] : ticks,
			unit,
		},
		pen,
	);
}
