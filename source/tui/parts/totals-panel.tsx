import { isLucky, TOTALS, waysToRoll } from '../../core/rules/lucky.ts';
import { countRolls } from '../../state/game/figures.ts';
import { TOTALS_TITLE } from '../../words/totals.ts';
import { axisPercent } from '../charts/axis.ts';
import type { ColumnChart } from '../charts/columns.ts';
import { Bars, useBarsKey } from './charts.tsx';
import { Panel } from './panel.tsx';
import type { Sizing } from './picture.tsx';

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
	return (
		<Panel title={TOTALS_TITLE} note={useBarsKey('rolled', 'fair dice')} paddingX={0} {...sizing}>
			<Bars chart={totalsChart(totals)} minHeight={6} />
		</Panel>
	);
}
