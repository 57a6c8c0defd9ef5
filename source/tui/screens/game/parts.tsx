import { isLucky, STARTING_CASH } from '../../../core/rules/lucky.ts';
import { cashHistory, cashOf, goalOf, goalReached, peakOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { dollars, number } from '../../../words/format.ts';
import { LinePlot } from '../../parts/charts.tsx';
import { Counters } from '../../parts/counters.tsx';
import { DiceRow, Large } from '../../parts/dice.tsx';
import { Panel } from '../../parts/panel.tsx';
import type { Sizing } from '../../parts/picture.tsx';
import { cashChart } from './charts.ts';
/** The cash in large figures, in the tone of how it compares with the start. */
export function LargeCash({ cash, height }: { cash: number; height: number }) {
	return (
		<Large tone={cash > STARTING_CASH ? 'good' : 'accent'} height={height}>
			{dollars(cash)}
		</Large>
	);
}

/** A game's last dice, if it has any. */
export function LastDice({ game: { rolls }, height }: { game: Game; height: number }) {
	const last = rolls.at(-1);
	return (
		last && <DiceRow height={height} dice={last.dice.map((face) => ({ face, lit: isLucky(last.total) }))} />
	);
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
