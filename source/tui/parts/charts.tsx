import { isLucky, TOTALS, waysToRoll } from '../../core/rules/lucky.ts';
import { countRolls } from '../../state/game/figures.ts';
import { TOTALS_TITLE } from '../../words/share-table.ts';
import type { Size } from '../art/grid.ts';
import { axisPercent } from '../charts/axis.ts';
import { type ColumnChart, columnChart, hasExactBars } from '../charts/columns.ts';
import { type LineChart, lineChart } from '../charts/line.ts';
import { type Theme, useTheme } from '../theme.ts';
import { type Note, Panel } from './layout.tsx';
import { Picture, type Sizing } from './picture.tsx';

const LEAST_ROWS = 5;

type Props = Sizing & { readonly chart: LineChart | ColumnChart };

/** Lines or bars, as tall as the room. */
export function Chart({ chart, minHeight = LEAST_ROWS }: Props) {
	const draw = (size: Size, theme: Theme) =>
		'columns' in chart ? columnChart(chart, size, theme) : lineChart(chart, size, theme);
	return <Picture minHeight={minHeight} draw={draw} />;
}

/** A chart in a panel. Given no height, it takes what is spare. */
export function ChartPanel({ chart, minHeight, ...panel }: Props & { title: string; note?: string | Note }) {
	return (
		<Panel paddingX={0} flexGrow={panel.height ? 0 : 1} {...panel}>
			<Chart chart={chart} minHeight={minHeight} />
		</Panel>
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

/** The totals that were rolled, beside the triangle that fair dice tend to. */
export function totalsChart(totals: readonly number[]): ColumnChart {
	const rolls = Math.max(1, countRolls(totals).rolls);
	return {
		columns: TOTALS.map((total, index) => ({
			value: (totals[index] ?? 0) / rolls,
			exact: waysToRoll(total) / 36,
			label: String(total),
			tone: isLucky(total) ? 'good' : 'accent',
		})),
		top: 0.2,
		label: axisPercent,
	};
}

/** How often each total was rolled, beside the triangle that fair dice tend to. */
export function TotalsPanel({ totals, ...sizing }: Sizing & { totals: readonly number[] }) {
	const note = useBarsKey('rolled', 'fair dice');
	return <ChartPanel title={TOTALS_TITLE} note={note} chart={totalsChart(totals)} {...sizing} />;
}
