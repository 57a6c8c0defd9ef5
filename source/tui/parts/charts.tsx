// The components that show charts and their legends, and the chart of the totals of two dice that several screens
// use.

import { Box } from 'ink';
import { isLucky } from '../../core/rules/lucky.ts';
import { PAIRS, TOTALS, waysToRoll } from '../../core/rules/two-dice.ts';
import { countRolls } from '../../state/game/figures.ts';
import { TOTALS_TITLE } from '../../words/share-table.ts';
import type { Size } from '../art/geometry.ts';
import { axisPercent } from '../charts/axis.ts';
import { type ColumnChart, columnChart, hasExactBars } from '../charts/columns.ts';
import { type LineChart, lineChart } from '../charts/line.ts';
import { type Theme, useTheme } from '../theme.ts';
import { fitsTopEdge, type Note, Panel } from './panel.tsx';
import { Picture, type Sizing } from './picture.tsx';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

type ChartSizing = Sizing & { readonly minHeight?: number };

type ChartProps = ChartSizing & { readonly chart: LineChart | ColumnChart };

type ChartPanelProps = ChartProps & {
	readonly title: string;
	/** What stands beside the title: plain text, or a legend, which is a `Note` of parts in their own colours. */
	readonly note?: string | Note;
};

const MIN_CHART_ROWS = 5;

/** The columns that a panel's two sides take. */
const PANEL_SIDES_WIDTH = 2;

/** The totals chart's axis reaches at least this share, just above the 1/6 chance of the likeliest total. */
const TOTALS_AXIS_TOP = 0.2;

/** A line chart or a column chart that fills the spare height. */
export function Chart({ chart, minHeight = MIN_CHART_ROWS }: ChartProps) {
	const draw = (size: Size, theme: Theme) =>
		'bars' in chart ? columnChart(chart, size, theme) : lineChart(chart, size, theme);

	return <Picture minHeight={minHeight} draw={draw} />;
}

/** A chart's legend as a centred row of its own. */
export function LegendRow({ legend }: { legend: Note }) {
	return (
		<Box flexShrink={0} flexWrap="wrap" justifyContent="center" columnGap={2}>
			{legend.map(([text, tone]) => (
				<Span key={text} tone={tone}>
					{text}
				</Span>
			))}
		</Box>
	);
}

/**
 * A chart in a titled panel. Without a `height`, the panel fills the spare height.
 * A legend is never cut: if it does not fit beside the title, it takes one of the chart's rows.
 */
export function ChartPanel({ chart, minHeight = MIN_CHART_ROWS, note, ...panelProps }: ChartPanelProps) {
	const [insideRef, inside] = useMeasure();
	const panelWidth = inside.width + PANEL_SIDES_WIDTH;
	const isLegend = typeof note === 'object';
	const isMeasured = inside.width > 0;
	const isLegendBelow = isLegend && isMeasured && !fitsTopEdge(panelProps.title, note, panelWidth);

	return (
		<Panel
			paddingX={0}
			flexGrow={panelProps.height ? 0 : 1}
			note={isLegendBelow ? undefined : note}
			{...panelProps}
		>
			<Box ref={insideRef} flexDirection="column" flexGrow={1} flexShrink={0}>
				<Chart chart={chart} minHeight={isLegendBelow ? minHeight - 1 : minHeight} />
				{isLegendBelow && <LegendRow legend={note} />}
			</Box>
		</Panel>
	);
}

/** The legend of a column chart, as a panel's note. It labels the measured values and those that theory gives. */
export function useBarsLegend(measuredLabel: string, exactLabel: string): Note {
	const theme = useTheme();
	const { swatch, marks } = theme.glyphs;

	// Where the theme cannot draw exact values as bars of their own, the chart draws them as marks.
	const midCellMark = marks.charAt(1);
	const exactSymbol = hasExactBars(theme) ? swatch : midCellMark;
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
		bars: TOTALS.map((total, index) => ({
			value: (totals[index] ?? 0) / rolls,
			exact: waysToRoll(total) / PAIRS.length,
			label: String(total),
			tone: isLucky(total) ? 'good' : 'accent',
		})),
		scaleAtLeast: TOTALS_AXIS_TOP,
		label: axisPercent,
	};
}

/** The chart of totals in a panel, with its title and legend. */
export function TotalsPanel({ totals, ...sizing }: ChartSizing & { totals: readonly number[] }) {
	const { swatch } = useTheme().glyphs;
	const barsLegend = useBarsLegend('rolled', 'exact chance');
	const legend: Note = [...barsLegend, [`${swatch} 7 or 11`, 'good']];

	return <ChartPanel title={TOTALS_TITLE} note={legend} chart={totalsChart(totals)} {...sizing} />;
}
