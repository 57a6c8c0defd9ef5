import { Box } from 'ink';
import { isLucky } from '../../core/rules/lucky.ts';
import { totalsIn } from '../../core/simulation/throws.ts';
import type { TwoDice } from '../../state/state.ts';
import { seedLine } from '../../words/dice.ts';
import { counted } from '../../words/format.ts';
import { ABOUT_TWO_DICE, WHY_SETTLES, WHY_SEVEN, winsLine } from '../../words/lab/two-dice.ts';
import { ENTRIES } from '../../words/menu.ts';
import { pairsLines } from '../art/pairs.ts';
import { shareChart } from '../charts/two-dice.ts';
import { Screen } from '../frame/screen.tsx';
import { Line } from '../parts/charts.tsx';
import { Column, Stack } from '../parts/column.tsx';
import { BEFORE_FIRST_THROW, DicePanel, TUMBLE_MS } from '../parts/dice-panel.tsx';
import { Panel } from '../parts/panel.tsx';
import { Picture } from '../parts/picture.tsx';
import { Live, Prose } from '../parts/text.tsx';
import { TotalsPanel } from '../parts/totals-panel.tsx';
import { useRoom } from '../room.ts';
import { FRAME_MS, useDelay } from '../terminal/timing.ts';
import { useView } from '../view.ts';

const GRID_ROWS = 9;

/** Two dice, thrown one at a time or let run, and the three pictures that they fill. */
export function TwoDiceScreen({ throws, inAir, until }: TwoDice) {
	const { state, dispatch } = useView();
	const { columns, rows, roomy, tall } = useRoom();
	useDelay(inAir, TUMBLE_MS, () => dispatch({ type: 'land' }));
	useDelay(until && throws, FRAME_MS, () => dispatch({ type: 'throwMore' }));

	const { seed, count, last } = throws;
	const dice = inAir?.last ?? last ?? BEFORE_FIRST_THROW;
	const shown = { dice, toss: { seed, index: (inAir ?? throws).count }, tumbleMs: inAir && TUMBLE_MS };
	const total = last && last[0] + last[1];
	const half = roomy ? columns >> 1 : columns;
	const other = roomy ? columns - half : columns;
	const side = { flexDirection: roomy ? 'row' : 'column', flexShrink: 0 } as const;
	const upper = roomy ? Math.max(GRID_ROWS, (rows - (tall ? 9 : 6)) >> 1) : undefined;
	const thrown = counted(count, 'throw');
	const wins = count > 0 ? winsLine(throws) : 'Throw the dice a few times, and then let them run.';

	return (
		<Screen
			title={ENTRIES.twoDice.name}
			note={ABOUT_TWO_DICE}
			status={
				<Live tone="muted">{roomy && seed.length <= 24 ? `${thrown}   ${seedLine(seed)}` : thrown}</Live>
			}
		>
			<Box {...side} height={upper}>
				<Panel
					title={last && !inAir ? `${last[0]} + ${last[1]} = ${total}` : 'The dice'}
					note={total && !inAir && isLucky(total) ? [['7 or 11', 'good']] : undefined}
					width={half}
					paddingX={0}
				>
					<DicePanel shown={shown} animate={state.settings.animate} minHeight={rows < 18 ? 2 : 5} />
				</Panel>
				<Panel title="The 36 throws" note="bars: how often" width={other} paddingX={0}>
					<Picture minHeight={7} draw={(size, theme) => pairsLines(throws, size, theme)} />
				</Panel>
			</Box>
			<Box {...side} flexGrow={1}>
				<TotalsPanel totals={totalsIn(throws)} width={half} flexGrow={roomy ? 0 : 1} />
				<Panel
					title="Share of 7 or 11"
					note={[
						['2 in 9', 'good'],
						['95% band', 'exact'],
					]}
					width={other}
					flexGrow={roomy ? 0 : 1}
					paddingX={0}
				>
					<Line chart={shareChart(throws)} minHeight={6} />
				</Panel>
			</Box>
			<Column marginTop={tall ? 1 : 0}>
				<Stack>{roomy ? <Live bold>{wins}</Live> : <Prose bold>{wins}</Prose>}</Stack>
				<Prose>{WHY_SEVEN}</Prose>
				<Prose>{WHY_SETTLES}</Prose>
			</Column>
		</Screen>
	);
}
