// The Lucky Dice game: the player stakes cash on throws of two dice, until they cash out or have nothing left.
// A roll has two steps. It is decided when thrown, and changes the cash only when it lands, after the dice tumble.

import { seedFor } from '../../core/dice/seed.ts';
import { stepWithin } from '../../core/lists.ts';
import { betOf, diceOf, payout, type Rules, STARTING_STAKE } from '../../core/rules/lucky.ts';
import type { Dice } from '../../core/rules/two-dice.ts';
import { withLogged } from '../records/log.ts';
import { DEFAULT_RULES, type OpenableRules } from '../screen-rules.ts';
import type { Direction, Settings, State } from '../state.ts';
import { cashOf, entryOf, goalOf, stakesOnOffer } from './figures.ts';

/** One throw of the two dice. */
export type Roll = {
	readonly dice: Dice;
	readonly total: number;
	/** The dollars won, or lost if negative. */
	readonly change: number;
	/** The cash after the roll. */
	readonly cash: number;
	/** The goal, an amount of cash to aim for, that this roll reached for the first time, if any. */
	readonly reached?: number;
};

export type Game = {
	readonly seed: string;
	readonly rules: Rules;
	/** The stake of the next roll, in dollars. */
	readonly stake: number;
	/** Whether the stake has been changed since the last roll landed. */
	readonly isStakeNew: boolean;
	/** The rolls that have landed, oldest first. */
	readonly rolls: readonly Roll[];
	/** A roll that has been decided but is still tumbling. */
	readonly inAir?: Roll;
	/** Whether the game is rolling by itself. */
	readonly autoplay: boolean;
	/** Autoplay's speed, in rolls a second. */
	readonly rollsPerSecond: number;
	readonly over: boolean;
};

export type GameAction =
	| { readonly type: 'game/roll' | 'game/land' | 'game/cashOut' | 'game/new' }
	| { readonly type: 'game/toggleAutoplay' | 'game/autoRoll' }
	| { readonly type: 'game/setStake'; readonly stake: number }
	| { readonly type: 'game/shiftStake' | 'game/shiftPace'; readonly by: Direction };

/** Autoplay's speeds, in rolls a second. */
export const PACES = [1, 2, 5, 10, 20];
const STARTING_PACE = 2;
/** Above this many rolls a second, there is no time to animate the dice. */
const FASTEST_TUMBLING_PACE = 2;

/** Sets up a game. `gamesPlayed` picks its seed; a game of no rolls is not counted, so its seed is used again. */
export function newGame(settings: Settings, gamesPlayed: number): Game {
	return {
		seed: seedFor(settings.seeds, 'game', gamesPlayed),
		rules: settings.rules,
		stake: STARTING_STAKE,
		isStakeNew: false,
		rolls: [],
		autoplay: false,
		rollsPerSecond: STARTING_PACE,
		over: false,
	};
}

/** Decides the next roll, and leaves it in the air. */
function throwDice(game: Game): Game {
	const dice = diceOf(game.seed, game.rolls.length);
	const total = dice[0] + dice[1];

	const cashBefore = cashOf(game);
	const change = payout(game.rules, betOf(cashBefore, game.stake), total);
	const cash = cashBefore + change;

	const goal = goalOf(game);
	const reached = cash >= goal ? goal : undefined;

	return { ...game, inAir: { dice, total, change, cash, reached } };
}

/** Lands the roll in the air, if there is one. Autoplay stops at $0 and at each new goal. */
function landDice(game: Game): Game {
	const roll = game.inAir;
	if (!roll) return game;

	const over = roll.cash === 0;
	const autoplay = game.autoplay && !over && roll.reached === undefined;

	return { ...game, inAir: undefined, rolls: [...game.rolls, roll], isStakeNew: false, over, autoplay };
}

/** Makes a roll. If dice are still in the air, it only lands them. */
function rollDice(game: Game, { tumbles }: { tumbles: boolean }): Game {
	if (game.inAir) return landDice(game);

	const thrown = throwDice(game);
	return tumbles ? thrown : landDice(thrown);
}

function withStake(game: Game, stake: number): Game {
	return stake === game.stake ? game : { ...game, stake, isStakeNew: true };
}

/**
 * Changes the game unless it is over. Every change passes through here, so a finished game is logged exactly once.
 * What is logged is then saved to the history file.
 */
function updateGame(state: State, update: (game: Game) => Game): State {
	if (state.game.over) return state;

	const game = update(state.game);
	const shouldLog = game.over && game.rolls.length > 0;
	if (!shouldLog) return { ...state, game };

	// `used.game` counts the seeds that games have used up, so the next game gets new dice.
	const used = { ...state.used, game: state.used.game + 1 };
	const finishedGames = [...state.finishedGames, game];
	return withLogged({ ...state, game, finishedGames, used }, entryOf(game, state.settings.seeds.given));
}

/** Whether autoplay's dice tumble. At its faster speeds there is no time for that. */
export function autoplayTumbles({ settings }: State, game: Game): boolean {
	return settings.animate && game.rollsPerSecond <= FASTEST_TUMBLING_PACE;
}

/** Stops autoplay and lands any dice in the air, since a roll counts once it is thrown. */
function stopRolling(state: State): State {
	return updateGame(state, (game) => ({ ...landDice(game), autoplay: false }));
}

/** Ends the game with the cash it has. */
export function endGame(state: State): State {
	return updateGame(stopRolling(state), (game) => ({ ...game, over: true }));
}

function startNewGameIfOver(state: State): State {
	return state.game.over ? { ...state, game: newGame(state.settings, state.used.game) } : state;
}

/** Applies an action to the game. */
export function reduceGame(state: State, action: GameAction): State {
	switch (action.type) {
		case 'game/roll':
			return updateGame(state, (game) => rollDice(game, { tumbles: state.settings.animate }));
		case 'game/land':
			return updateGame(state, landDice);
		case 'game/autoRoll':
			return updateGame(state, (game) => {
				if (!game.autoplay) return game;
				return rollDice(game, { tumbles: autoplayTumbles(state, game) });
			});
		case 'game/cashOut':
			return endGame(state);
		case 'game/new':
			return startNewGameIfOver(state);
		case 'game/setStake':
			return updateGame(state, (game) => withStake(game, action.stake));
		case 'game/shiftStake':
			return updateGame(state, (game) =>
				withStake(game, stepWithin(stakesOnOffer(game), game.stake, action.by)),
			);
		case 'game/shiftPace':
			return updateGame(state, (game) => ({
				...game,
				rollsPerSecond: stepWithin(PACES, game.rollsPerSecond, action.by),
			}));
		case 'game/toggleAutoplay':
			if (state.game.autoplay) return stopRolling(state);
			return updateGame(state, (game) => ({ ...game, autoplay: true }));
	}
}

/**
 * How the game's screen behaves. Esc leads to the menu, and a game that is not over is resumed on coming back.
 * A finished game has a set of choices of its own, and is a result that a held key must not dismiss.
 */
export const GAME_SCREEN_RULES: OpenableRules = {
	...DEFAULT_RULES,
	open: (state) => ({ ...startNewGameIfOver(state), screen: { kind: 'game' } }),
	choiceSet: (_screen, { game }) => (game.over ? 'finished game' : undefined),
	result: (_screen, { game }) => (game.over ? game : undefined),
	beforeHiding: stopRolling,
};
