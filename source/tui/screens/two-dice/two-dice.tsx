// The screen of the two-dice experiment. In its state, `throws` is the tally of the throws that have landed.
// While one throw is being animated, `inAir` is the tally as it will be once that throw lands.
// A window is "roomy" if it fits two panels side by side.

import { Box } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import type { Dice } from '../../../core/rules/two-dice.ts';
import { MAX_TRIALS } from '../../../core/simulation/experiment.ts';
import { totalsIn } from '../../../core/simulation/throws.ts';
import { CHART_KINDS, nextRoundCount, type TwoDice } from '../../../state/two-dice/two-dice.ts';
import { counted, number } from '../../../words/format.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { replayLine } from '../../../words/seed.ts';
import {
	ABOUT_TWO_DICE,
	CHART_NAMES,
	lessonOf,
	ON_TO_REAL_DICE,
	winsLine,
} from '../../../words/two-dice/throws.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { stepper, UP_DOWN } from '../../keys/binding.ts';
import { type Choice, choice, SIDEWAYS, TO_LAB, usualKeys } from '../../keys/common.ts';
import { ChartPanel, TotalsPanel } from '../../parts/charts.tsx';
import { BEFORE_FIRST_THROW, DicePanel, type ShownThrow, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picker } from '../../parts/picker.tsx';
import { LargeText, Picture } from '../../parts/picture.tsx';
import { LiveText, Prose } from '../../parts/text.tsx';
import type { Room } from '../../room.ts';
import { FRAME_MS } from '../../terminal/timing.ts';
import { type ScreenView, useTimer, useView } from '../../view.ts';
import { shareChart } from './charts.ts';
import { pairsLines } from './pairs.ts';

/** The share of a roomy window's width that the dice take. */
const DICE_PANEL_SHARE = 0.35;
/** A longer command to replay the throws would crowd the title, and is left out of the header. */
const MAX_REPLAY_LENGTH = 44;
/** By this many throws every chart has made its point, so the screen names the experiment that comes next. */
const THROWS_TO_MOVE_ON = 10_000;

/** The dice of the latest throw, unless there has been none or the next is still tumbling. */
function landedDice({ throws, inAir }: TwoDice): Dice | undefined {
	return inAir ? undefined : throws.last;
}

/** Whether the dice are being thrown automatically. `until` is the count of throws at which that stops. */
function isRunning({ until }: TwoDice): boolean {
	return until !== undefined;
}

function sumText([first, second]: Dice): string {
	return `${first} + ${second} = ${first + second}`;
}

/** The header's count of throws. A roomy window adds how to replay them. A small window has no dice, so it adds their sum. */
function statusText(screen: TwoDice, { fitsTwoPanels }: Room): string {
	const { seed, count } = screen.throws;
	const throwCount = counted(count, 'throw');
	if (fitsTwoPanels) {
		const replay = replayLine(seed);
		return replay.length <= MAX_REPLAY_LENGTH ? `${throwCount}   ${replay}` : throwCount;
	}

	const dice = landedDice(screen);
	return dice ? `${sumText(dice)}  ${throwCount}` : throwCount;
}

/** The dice of the latest throw, over their total in large digits once they have landed. */
function ThrowPanel({ screen, width }: { screen: TwoDice; width: number }) {
	const { isTall } = useView();
	const { throws, inAir } = screen;
	const latestThrows = inAir ?? throws;
	const shownThrow: ShownThrow = {
		dice: latestThrows.last ?? BEFORE_FIRST_THROW,
		toss: { seed: throws.seed, index: latestThrows.count },
		tumbleMs: inAir ? TUMBLE_MS : undefined,
	};

	const landed = landedDice(screen);
	const total = landed ? landed[0] + landed[1] : undefined;
	const isWin = total !== undefined && isLucky(total);

	return (
		<Panel title={landed ? sumText(landed) : 'The dice'} width={width} paddingX={0}>
			<DicePanel shown={shownThrow} />
			<Box height={1} />
			<LargeText height={isTall ? 8 : 4} tone={isWin ? 'good' : 'accent'} longest="12">
				{String(total ?? ' ')}
			</LargeText>
		</Panel>
	);
}

/** The chosen chart of the throws: their totals, the share that won, or the table of 36 pairs. */
function ChosenChart({ screen: { chart, throws }, width }: { screen: TwoDice; width: number }) {
	const panelProps = { width, title: CHART_NAMES[chart] };

	switch (chart) {
		case 'totals':
			return <TotalsPanel totals={totalsIn(throws)} width={width} />;
		case 'share':
			return <ChartPanel {...panelProps} note="dots: 95% of runs" chart={shareChart(throws)} />;
		case 'pairs':
			return (
				<Panel {...panelProps} paddingX={0} note="bars: how often">
					<Picture minHeight={7} draw={(size, theme) => pairsLines(throws, size, theme)} />
				</Panel>
			);
	}
}

/**
 * The experiment in which two dice are thrown, once at a time or continuously, while a chart of the
 * results fills in.
 */
function TwoDiceScreen({ screen }: { screen: TwoDice }) {
	const view = useView();
	const { columns, fitsTwoPanels, isShort, isTall } = view;
	const { throws, inAir, chart } = screen;

	useTimer(inAir, TUMBLE_MS, { type: 'twoDice/land' });
	// While the dice are running, each new batch of throws starts the timer for the next batch.
	useTimer(isRunning(screen) ? throws : undefined, FRAME_MS, { type: 'twoDice/runOn' });

	const chartLabels = CHART_KINDS.map((name) => (fitsTwoPanels ? CHART_NAMES[name] : name));
	const headline = throws.count > 0 ? winsLine(throws) : 'Throw the dice a few times, and then let them run.';
	const showsNextStep = !isShort && throws.count >= THROWS_TO_MOVE_ON;
	const diceWidth = fitsTwoPanels ? Math.round(DICE_PANEL_SHARE * columns) : 0;

	return (
		<ScreenPage title={MENU_ENTRIES.twoDice.name} helpNote={ABOUT_TWO_DICE} status={statusText(screen, view)}>
			<Box flexShrink={0} justifyContent="center">
				<Picker label="" options={chartLabels} chosen={CHART_KINDS.indexOf(chart)} usesUpAndDown />
			</Box>
			<Box flexGrow={1} flexShrink={0}>
				{fitsTwoPanels && <ThrowPanel screen={screen} width={diceWidth} />}
				<ChosenChart screen={screen} width={columns - diceWidth} />
			</Box>
			<Column marginTop={isTall ? 1 : 0}>
				<Stack minHeight={isShort ? 2 : 3}>
					{fitsTwoPanels ? <LiveText bold>{headline}</LiveText> : <Prose bold>{headline}</Prose>}
					{!isShort && <Prose>{lessonOf(chart, throws.count)}</Prose>}
					{showsNextStep && <Prose tone="muted">{ON_TO_REAL_DICE}</Prose>}
				</Stack>
			</Column>
		</ScreenPage>
	);
}

const THROW_ONCE = choice('Throw', { type: 'twoDice/roll' }, 't', 'Throw the dice once');
const RUN = choice('Run', { type: 'twoDice/runTo', count: MAX_TRIALS }, 'space', 'Run or pause');
const PAUSE = choice('Pause', { type: 'twoDice/pause' }, 'space', 'Run or pause');
/** Reset has no key of its own: it cannot be undone, and someone might press `r` meaning Run. */
const RESET = choice('Reset', { type: 'twoDice/reset' });
const OPEN_FAIR = choice(MENU_ENTRIES.fair.name, { type: 'app/open', target: 'fair' });

function twoDiceChoices(screen: TwoDice): Choice[] {
	// At the limit the run stops by itself. Reset is not put first, or an Enter meant for Pause could wipe the throws.
	if (screen.throws.count === MAX_TRIALS) return [OPEN_FAIR, RESET, choice('Back', { type: 'app/back' })];

	const roundCount = nextRoundCount(screen);
	const runToRoundCount = choice(
		`To ${number(roundCount)}`,
		{ type: 'twoDice/runTo', count: roundCount },
		'n',
		'Run to the next round number',
	);
	return [THROW_ONCE, runToRoundCount, isRunning(screen) ? PAUSE : RUN, RESET];
}

export const twoDiceView: ScreenView<'twoDice'> = {
	Component: TwoDiceScreen,
	choices: twoDiceChoices,

	keys(source) {
		const { upDown, leftRight } = source.glyphs;
		const turnChart = stepper([upDown, 'chart', 'Turn to another chart'], UP_DOWN, (direction) => ({
			type: 'twoDice/turn',
			by: direction,
		}));
		return [turnChart, ...usualKeys(source, TO_LAB, leftRight, SIDEWAYS)];
	},
};
