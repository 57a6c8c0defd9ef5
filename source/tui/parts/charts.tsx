import { type ColumnChart, columnChart, hasExactBars } from '../charts/columns.ts';
import { type LineChart, lineChart } from '../charts/line.ts';
import { useTheme } from '../theme.ts';
import type { Note } from './panel.tsx';
import { Picture, type Sizing } from './picture.tsx';

const LEAST_ROWS = 5;

/** A line chart, as tall as the room. */
export function LinePlot({ chart, ...sizing }: Sizing & { chart: LineChart }) {
	return <Picture minHeight={LEAST_ROWS} {...sizing} draw={(size, theme) => lineChart(chart, size, theme)} />;
}

/** A bar chart, as tall as the room. */
export function Bars({ chart, ...sizing }: Sizing & { chart: ColumnChart }) {
	return (
		<Picture minHeight={LEAST_ROWS} {...sizing} draw={(size, theme) => columnChart(chart, size, theme)} />
	);
}

/** A panel's note that says which bars were measured, and which are exact. */
export function useBarsKey(measured: string, exact: string): Note {
	const theme = useTheme();
	const { swatch, marks } = theme.glyphs;
	return [
		[`${swatch} ${measured}`, 'accent'],
		[`${hasExactBars(theme) ? swatch : marks.charAt(1)} ${exact}`, 'exact'],
	];
}
