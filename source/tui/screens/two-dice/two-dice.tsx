import { Box } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import { MAX_TRIALS } from '../../../core/simulation/experiment.ts';
import { totalsIn } from '../../../core/simulation/throws.ts';
import { nextRoundCount, type TwoDice } from '../../../state/two-dice/two-dice.ts';
import { seedLine } from '../../../words/dice.ts';
import { counted, number } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { ABOUT_TWO_DICE, WHY_SETTLES, WHY_SEVEN, winsLine } from '../../../words/two-dice/throws.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { type Choice, choice, usualKeys } from '../../keys/choices.ts';
import { TO_LAB } from '../../keys/common.ts';
import { LinePlot } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/column.tsx';
import { BEFORE_FIRST_THROW, DicePanel, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { type Note, Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Live, Prose } from '../../parts/text.tsx';
import { TotalsPanel } from '../../parts/totals-panel.tsx';
import { useRoom } from '../../room.ts';
import { FRAME_MS } from '../../terminal/timing.ts';
import { type ScreenView, useTimer } from '../../view.ts';
import { shareChart } from './charts.ts';
import { pairsLines } from './pairs.ts';

const GRID_ROWS = 9;
const SHARE_KEY: Note = [
	['2 in 9', 'good'],
	['95% band', 'exact'],
];

/** Two dice, thrown one at a time or let run, and the three pictures that they fill. */
function TwoDiceScreen({ screen: { throws, inAir, until } }: { screen: TwoDice }) {
	const { columns, rows, roomy, tall } = useRoom();
	useTimer(inAir, TUMBLE_MS, { type: 'twoDice/land' });
	useTimer(until && throws, FRAME_MS, { type: 'twoDice/runOn' });

	const { seed, count, last } = throws;
	const dice = inAir?.last ?? last ?? BEFORE_FIRST_THROW;
	const shown = { dice, toss: { seed, index: (inAir ?? throws).count }, tumbleMs: inAir && TUMBLE_MS };
	const total = last && last[0] + last[1];
	const sum = last && !inAir && `${last[0]} + ${last[1]} = ${total}`;
	const half = roomy ? columns >> 1 : columns;
	const other = roomy ? columns - half : columns;
	const upper = Math.max(GRID_ROWS, (rows - (tall ? 9 : 6)) >> 1);
	const thrown = counted(count, 'throw');
	const wins = count > 0 ? winsLine(throws) : 'Throw the dice a few times, and then let them run.';

	// The share needs its rows more than the dice do: with too few, the band cannot be told from the line.
	const table = (
		<Panel
			title={sum || 'The dice'}
			note={total && !inAir && isLucky(total) ? [['7 or 11', 'good']] : undefined}
			width={half}
			height={roomy ? upper - 2 : 7}
			paddingX={0}
		>
			<DicePanel shown={shown} />
		</Panel>
	);
	const grid = (
		<Panel
			title="The 36 throws"
			note={(rows < 22 && sum) || 'bars: how often'}
			width={other}
			height={roomy ? upper : GRID_ROWS}
			paddingX={0}
		>
			<Picture draw={(size, theme) => pairsLines(throws, size, theme)} />
		</Panel>
	);
	const totals = <TotalsPanel totals={totalsIn(throws)} width={other} flexGrow={1} />;
	const share = (
		<Panel title="Share of 7 or 11" note={SHARE_KEY} width={half} flexGrow={1} paddingX={0}>
			<LinePlot chart={shareChart(throws)} minHeight={7} />
		</Panel>
	);

	return (
		<ScreenPage
			title={ENTRIES.twoDice.name}
			note={ABOUT_TWO_DICE}
			status={
				<Live tone="muted">{roomy && seed.length <= 24 ? `${thrown}   ${seedLine(seed)}` : thrown}</Live>
			}
		>
			{roomy ? (
				<Box flexGrow={1} flexShrink={0}>
					<Stack>
						{table}
						{share}
					</Stack>
					<Stack>
						{grid}
						{totals}
					</Stack>
				</Box>
			) : (
				<>
					<Stack minHeight={columns < 70 ? 2 : 1}>
						<Prose bold>{wins}</Prose>
					</Stack>
					{rows >= 22 && table}
					{grid}
					{totals}
					{share}
				</>
			)}
			<Column marginTop={tall ? 1 : 0}>
				{roomy && <Live bold>{wins}</Live>}
				<Prose>{WHY_SEVEN}</Prose>
				<Prose>{WHY_SETTLES}</Prose>
			</Column>
		</ScreenPage>
	);
}

function choices(screen: TwoDice): Choice[] {
	// It has no letter, since it cannot be undone and `r` also begins Run.
	const reset = choice('Reset', { type: 'twoDice/reset' });
	if (screen.throws.count === MAX_TRIALS) return [reset, choice('Back', { type: 'app/back' })];
	const count = nextRoundCount(screen);
	return [
		choice('Throw', { type: 'twoDice/roll' }, 't', 'Throw the dice once'),
		choice(`To ${number(count)}`, { type: 'twoDice/runTo', count }, 'n', 'Run to the next round number'),
		screen.until
			? choice('Pause', { type: 'twoDice/pause' }, 'space', 'Run or pause')
			: choice('Run', { type: 'twoDice/runTo', count: MAX_TRIALS }, 'space', 'Run or pause'),
		reset,
	];
}

export const twoDiceView: ScreenView<'twoDice'> = {
	Component: TwoDiceScreen,
	choices,
	keys: (source) => usualKeys(source, TO_LAB),
};
