// The timing of a game's rolls. A roll is decided at once, and stays `inAir` while its dice tumble on the screen.

import { isLucky } from '../../../core/rules/lucky.ts';
import { autoplayTumbles, type Game } from '../../../state/game/game.ts';
import { dollars } from '../../../words/format.ts';
import { BEFORE_FIRST_THROW, type ShownThrow, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { useTimer, useView } from '../../view.ts';

/** The share of the time between automatic rolls that a tumble may take. The rest is for reading the verdict. */
const TUMBLE_SHARE = 0.65;

/**
 * The dice that are tumbling, or else those of the last roll. `toss` picks how the dice fly, and stays the same when
 * they land. `goal` is the amount of cash to aim for, if the last roll has just reached it.
 */
export function shownThrowOf({ seed, inAir, rolls }: Game, tumbleMs: number): ShownThrow {
	if (inAir) return { dice: inAir.dice, toss: { seed, index: rolls.length + 1 }, tumbleMs };

	const lastRoll = rolls.at(-1);
	return {
		dice: lastRoll?.dice ?? BEFORE_FIRST_THROW,
		toss: { seed, index: rolls.length },
		won: lastRoll !== undefined && isLucky(lastRoll.total),
		goal: lastRoll?.reached ? dollars(lastRoll.reached) : undefined,
	};
}

/**
 * Runs a game's two timers, which land tumbling dice and make autoplay's next roll. Returns the throw to
 * show now.
 */
export function useGameClock(game: Game): ShownThrow {
	const { state } = useView();
	const { inAir, autoplay, rolls, rollsPerSecond } = game;
	const msPerRoll = 1000 / rollsPerSecond;

	const tumbleMs = autoplay ? Math.min(TUMBLE_MS, TUMBLE_SHARE * msPerRoll) : TUMBLE_MS;
	// A timer starts afresh whenever its first argument changes, and stops while that is undefined.
	useTimer(inAir, tumbleMs, { type: 'game/land' });

	// Each roll that lands makes a new list of rolls, which starts the timer again.
	const isWaitingToRoll = autoplay && !inAir;
	const pauseMs = autoplayTumbles(state, game) ? msPerRoll - tumbleMs : msPerRoll;
	useTimer(isWaitingToRoll ? rolls : undefined, pauseMs, { type: 'game/autoRoll' });

	return shownThrowOf(game, tumbleMs);
}
