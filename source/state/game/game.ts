import { seedFor } from '../../core/dice/seed.ts';
import {
	betOf,
	type Dice,
	diceOf,
	payout,
	type Rules,
	STAKES,
	STARTING_STAKE,
} from '../../core/rules/lucky.ts';
import { withLogged } from '../records/log.ts';
import { type EntryRules, stillRules } from '../screen-rules.ts';
import type { Direction, Settings, State } from '../state.ts';
import { cashOf, entryOf, goalOf } from './figures.ts';

/** One throw of the dice, with the cash after it. */
export type Roll = {
	readonly dice: Dice;
	readonly total: number;
	readonly change: number;
	readonly cash: number;
	/** The goal that it reached, if it reached one for the first time. */
	readonly reached?: number;
};

export type Game = {
	readonly seed: string;
	readonly rules: Rules;
	readonly stake: number;
	readonly rolls: readonly Roll[];
	/** A throw that has been decided but is still tumbling. */
	readonly inAir?: Roll;
	readonly autoplay: boolean;
	/** Autoplay's rolls a second. */
	readonly pace: number;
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
const FASTEST_TUMBLING_PACE = 2;

/** The next choice up or down, stopping at the ends. */
export function neighbour(choices: readonly number[], current: number, by: Direction): number {
	return choices[choices.indexOf(current) + by] ?? current;
}

/** Sets up a game. One of no rolls has used none of its seed, so the next takes the same. */
export function newGame(settings: Settings, played: number): Game {
	return {
		seed: seedFor(settings.seeds, 'game', played),
		rules: settings.rules,
		stake: STARTING_STAKE,
		rolls: [],
		autoplay: false,
		pace: STARTING_PACE,
		over: false,
	};
}

function thrown(game: Game): Game {
	const dice = diceOf(game.seed, game.rolls.length);
	const total = dice[0] + dice[1];
	const cash = cashOf(game);
	const change = payout(game.rules, betOf(cash, game.stake), total);
	const reached = cash + change >= goalOf(game) ? goalOf(game) : undefined;
	return { ...game, inAir: { dice, total, change, cash: cash + change, reached } };
}

function landed(game: Game): Game {
	const roll = game.inAir;
	if (!roll) return game;
	const over = roll.cash === 0;
	const autoplay = game.autoplay && !over && roll.reached === undefined;
	return { ...game, inAir: undefined, rolls: [...game.rolls, roll], over, autoplay };
}

/** Every change to a game passes through here, so it is entered as finished exactly once. */
function play(state: State, change: (game: Game) => Game): State {
	if (state.game.over) return state;
	const game = change(state.game);
	if (!game.over || game.rolls.length === 0) return { ...state, game };
	const used = { ...state.used, game: state.used.game + 1 };
	return withLogged({ ...state, game, played: game, used }, entryOf(game, state.settings.seeds.given));
}

function roll(game: Game, animate: boolean): Game {
	if (game.inAir) return landed(game);
	return animate ? thrown(game) : landed(thrown(game));
}

/** Whether autoplay's throws tumble. At its faster speeds there is no time for that. */
export function autoplayTumbles({ settings }: State, game: Game): boolean {
	return settings.animate && game.pace <= FASTEST_TUMBLING_PACE;
}

/** A roll counts once thrown. */
function restGame(state: State): State {
	return play(state, (game) => ({ ...landed(game), autoplay: false }));
}

/** Ends the game with the cash it has. */
export function endGame(state: State): State {
	return play(restGame(state), (game) => ({ ...game, over: true }));
}

/** Applies what the player asks of the game. */
export function reduceGame(state: State, action: GameAction): State {
	switch (action.type) {
		case 'game/roll':
			return play(state, (game) => roll(game, state.settings.animate));
		case 'game/land':
			return play(state, landed);
		case 'game/autoRoll':
			return play(state, (game) => (game.autoplay ? roll(game, autoplayTumbles(state, game)) : game));
		case 'game/cashOut':
			return endGame(state);
		case 'game/new':
			return state.game.over ? { ...state, game: newGame(state.settings, state.used.game) } : state;
		case 'game/setStake':
			return play(state, (game) => ({ ...game, stake: action.stake }));
		case 'game/shiftStake':
			return play(state, (game) => ({ ...game, stake: neighbour(STAKES, game.stake, action.by) }));
		case 'game/shiftPace':
			return play(state, (game) => ({ ...game, pace: neighbour(PACES, game.pace, action.by) }));
		case 'game/toggleAutoplay':
			return state.game.autoplay ? restGame(state) : play(state, (game) => ({ ...game, autoplay: true }));
	}
}

export const GAME: EntryRules = {
	...stillRules({ kind: 'menu' }),
	open: (state) => ({ ...reduceGame(state, { type: 'game/new' }), screen: { kind: 'game' } }),
	place: (_, { game }) => (game.over ? 'finished game' : undefined),
	result: (_, { game }) => (game.over ? game : undefined),
	rest: restGame,
};
