import { Box } from 'ink';
import { STARTING_CASH } from '../../../core/rules/lucky.ts';
import { cashHistory, cashOf, goalOf, goalReached, peakOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { dollars, number } from '../../../words/format.ts';
import { countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';
import { ChartPanel } from '../../parts/charts.tsx';
import { Counters } from '../../parts/counters.tsx';
import { ThrownDice } from '../../parts/dice-panel.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Large, type Sizing } from '../../parts/picture.tsx';
import { useView } from '../../view.ts';
/** The cash in large figures, in the tone of how it compares with the start. */
export function LargeCash({ cash, height }: { cash: number; height: number }) {
	return (
		<Large tone={cash > STARTING_CASH ? 'good' : 'accent'} height={height}>
			{dollars(cash)}
		</Large>
	);
}

/** The cash that a game has come to and, where there is room, the dice that left it so. */
export function GameResult({ game, height }: { game: Game; height: number }) {
	const { roomy } = useView();
	const last = game.rolls.at(-1);
	return (
		<Column widest={12 * height + 12} marginTop={roomy ? 1 : 0}>
			<Box alignItems="center">
				<Stack flexGrow={1}>
					<LargeCash cash={cashOf(game)} height={height} />
				</Stack>
				{roomy && last && <ThrownDice dice={last.dice} height={height + 1} />}
			</Box>
		</Column>
	);
}

/** A game's cash, roll by roll, under the goal that it is playing for or else the one that it reached. */
export function CashPanel({ game, inPlay = false, ...sizing }: Sizing & { game: Game; inPlay?: boolean }) {
	const goal = inPlay ? goalOf(game) : goalReached(peakOf(game));
	const chart = cashChart(cashHistory(game), goal, inPlay);
	return <ChartPanel title="Cash by roll" note={`peak ${dollars(peakOf(game))}`} chart={chart} {...sizing} />;
}

/** The cash and the rolls, for a game's header. */
export function GameCounters({ game }: { game: Game }) {
	return <Counters cash={cashOf(game)} count={['Rolls', number(game.rolls.length)]} />;
}

const FIRST_SPAN = 20;

/** The cash after each roll, with the start and a goal marked. A game in play leaves room for more rolls. */
export function cashChart(cash: readonly number[], goal: number | undefined, inPlay: boolean): LineChart {
	let span = inPlay ? FIRST_SPAN : Math.max(1, cash.length - 1);
	while (inPlay && span < 1.1 * cash.length) span *= 2;
	const start = { at: STARTING_CASH, label: inPlay ? 'start' : '', tone: 'muted' } as const;
	return {
		points: cash.map((amount, roll) => [roll, amount]),
		levels: goal ? [start, { at: goal, label: inPlay ? 'goal' : '', tone: 'good' }] : [start],
		x: countingAxis(span, 'rolls'),
		y: { low: 0, high: cash.reduce((a, b) => Math.max(a, b), goal ?? 0), label: dollars },
	};
}
