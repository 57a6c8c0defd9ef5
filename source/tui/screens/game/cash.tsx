// The pieces that show a game's cash. The game's own screens share them with the records and the summary.

import { Box } from 'ink';
import { STARTING_CASH } from '../../../core/rules/lucky.ts';
import { cashHistory, cashOf, goalOf, goalReached, peakOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { dollars, number } from '../../../words/format.ts';
import { ChartPanel } from '../../parts/charts.tsx';
import { Counters } from '../../parts/counters.tsx';
import { ThrownDice } from '../../parts/dice-panel.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { useView } from '../../view.ts';
import { cashChart } from './charts.ts';

/** An amount of cash in large digits, in the good tone if it is more than a game starts with. */
export function LargeCash({ cash, height }: { cash: number; height: number }) {
	return (
		<LargeText tone={cash > STARTING_CASH ? 'good' : 'accent'} height={height}>
			{dollars(cash)}
		</LargeText>
	);
}

/** A game's cash in large digits and, in a roomy window, the dice of its last roll beside it. */
export function GameResult({ game, height }: { game: Game; height: number }) {
	const { fitsTwoPanels: roomy } = useView();
	const lastRoll = game.rolls.at(-1);

	// The digits and the dice grow with the height, so the width has to follow it.
	const maxWidth = 12 * height + 12;

	return (
		<Column widest={maxWidth} marginTop={roomy ? 1 : 0}>
			<Box alignItems="center">
				<Stack flexGrow={1}>
					<LargeCash cash={cashOf(game)} height={height} />
				</Stack>
				{roomy && lastRoll && <ThrownDice dice={lastRoll.dice} height={height + 1} />}
			</Box>
		</Column>
	);
}

/**
 * The chart of a game's cash. A game in play marks its next goal, and a finished game the highest goal it
 * reached.
 */
export function CashPanel({ game, isInPlay = false }: { game: Game; isInPlay?: boolean }) {
	const peakCash = peakOf(game);
	const goal = isInPlay ? goalOf(game) : goalReached(peakCash);
	const chart = cashChart(cashHistory(game), goal, isInPlay);

	return <ChartPanel title="Cash by roll" note={`peak ${dollars(peakCash)}`} chart={chart} />;
}

/** The cash and the number of rolls, for a game's header. */
export function GameCounters({ game }: { game: Game }) {
	return <Counters cash={cashOf(game)} count={['Rolls', number(game.rolls.length)]} />;
}
