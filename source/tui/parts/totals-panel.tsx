import { TOTALS_TITLE } from '../../words/totals.ts';
import { totalsChart } from '../screens/game/charts.ts';
import { Bars, useBarsKey } from './charts.tsx';
import { Panel } from './panel.tsx';

type Props = {
	readonly totals: readonly number[];
	readonly width?: number;
	readonly height?: number;
	readonly flexGrow?: number;
};

/** How often each total was rolled, beside the triangle that fair dice tend to. */
export function TotalsPanel({ totals, ...sizing }: Props) {
	return (
		<Panel title={TOTALS_TITLE} note={useBarsKey('rolled', 'fair dice')} paddingX={0} {...sizing}>
			<Bars chart={totalsChart(totals)} minHeight={6} />
		</Panel>
	);
}
