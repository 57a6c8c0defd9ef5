import { isLucky } from '../../core/rules/lucky.ts';
import { TOTALS, waysToRoll } from '../../core/rules/two-dice.ts';
import { countRolls } from '../../state/game/figures.ts';
import { TOTALS_TITLE } from '../../words/share-table.ts';
import type { Size } from '../art/geometry.ts';
import { axisPercent } from '../charts/axis.ts';
import { type ColumnChart, columnChart, hasExactBars } from '../charts/columns.ts';
import { type LineChart, lineChart } from '../charts/line.ts';
import { type Theme, useTheme } from '../theme.ts';
import { type Note, Panel } from './panel.tsx';
import { Picture, type Sizing } from './picture.tsx';

type ChartProps = Sizing & { readonly chart: LineChart | ColumnChart };

type ChartPanelProps = ChartProps & { readonly title: string; readonly note?: string | Note };

const MIN_CHART_ROWS = 5;

const OUTCOMES_OF_TWO_DICE = 36;

/** The totals chart's axis reaches at least this share, just above the 1/6 chance of the likeliest total. */
const TOTALS_AXIS_TOP = 0.2;

/** A line chart or a column chart that fills the spare height. */
export function Chart({ chart, minHeight = MIN_CHART_ROWS }: ChartProps) {
	const draw = (size: Size, theme: Theme) =>
		'columns' in chart ? columnChart(chart, size, theme) : lineChart(chart, size, theme);

	return <Picture minHeight={minHeight} draw={draw} />;
}

/** A chart in a titled panel. Without a `height`, the panel fills the spare height. */
export function ChartPanel({ chart, minHeight, ...panelProps }: ChartPanelProps) {
	return (
		<Panel paddingX={0} flexGrow={panelProps.height ? 0 : 1} {...panelProps}>
			<Chart chart={chart} minHeight={minHeight} />
		</Panel>
	);
}

/** The legend of a column chart, as a panel's note. It labels the measured values and the exact values. */
export function useBarsKey(measuredLabel: string, exactLabel: string): Note {
	const theme = useTheme();
	const { swatch, marks } = theme.glyphs;

	// Where the theme cannot draw exact values as bars of their own, the chart draws them as marks.
	const exactSymbol = hasExactBars(theme) ? swatch : marks.charAt(1);
	return [
		[`${swatch} ${measuredLabel}`, 'accent'],
		[`${exactSymbol} ${exactLabel}`, 'exact'],
	];
}

/** Charts each total's share of the rolls beside its exact chance. `totals` has a count for each of 2 to 12. */
export function totalsChart(totals: readonly number[]): ColumnChart {
	// Before the first roll, this avoids dividing by zero.
	const rolls = Math.max(1, countRolls(totals).rolls);

	return {
		columns: TOTALS.map((total, index) => ({
			value: (totals[index] ?? 0) / rolls,
			exact: waysToRoll(total) / OUTCOMES_OF_TWO_DICE,
			label: String(total),
			tone: isLucky(total) ? 'good' : 'accent',
		})),
		top: TOTALS_AXIS_TOP,
		label: axisPercent,
	};
}

/** The chart of totals in a panel, with its title and legend. */
export function TotalsPanel({ totals, ...sizing }: Sizing & { totals: readonly number[] }) {
	const legend = useBarsKey('rolled', 'fair dice');
	return <ChartPanel title={TOTALS_TITLE} note={legend} chart={totalsChart(totals)} {...sizing} />;
}
