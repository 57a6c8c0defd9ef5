import { STARTING_CASH } from '../../../core/rules/lucky.ts';
import { cashHistory, cashOf, goalOf, goalReached, peakOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { dollars, number } from '../../../words/format.ts';
import { LinePlot } from '../../parts/charts.tsx';
import { Counters } from '../../parts/counters.tsx';
import { Large } from '../../parts/dice.tsx';
import { ThrownDice } from '../../parts/dice-panel.tsx';
import { Panel } from '../../parts/panel.tsx';
import type { Sizing } from '../../parts/picture.tsx';
import { cashChart } from './charts.ts';
/** The cash in large figures, green if it counts as won. */
export function LargeCash({
	cash,
	height,
	won = cash > STARTING_CASH,
}: {
	cash: number;
	height: number;
	won?: boolean;
}) {
	return (
		<Large tone={won ? 'good' : 'accent'} height={height}>
			{dollars(cash)}
		</Large>
	);
}

/** A game's last dice, if it has any. */
export function LastDice({ game: { rolls }, height }: { game: Game; height: number }) {
	const last = rolls.at(-1);
	return last && <ThrownDice dice={last.dice} height={height} />;
}

/** A game's cash, roll by roll, under the goal that it is playing for or else the one that it reached. */
export function CashPanel({ game, inPlay = false, ...sizing }: Sizing & { game: Game; inPlay?: boolean }) {
	const goal = inPlay ? goalOf(game) : goalReached(peakOf(game));
	return (
		<Panel title="Cash by roll" note={`peak ${dollars(peakOf(game))}`} paddingX={0} {...sizing}>
			<LinePlot chart={cashChart(cashHistory(game), goal, inPlay)} />
		</Panel>
	);
}

/** The cash and the rolls, for a game's header. */
export function GameCounters({ game }: { game: Game }) {
	return <Counters cash={cashOf(game)} count={['Rolls', number(game.rolls.length)]} />;
}
