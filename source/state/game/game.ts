import { seedFor } from '../../core/dice/seed.ts';
import { betOf, diceOf, payout, STAKES, STARTING_STAKE } from '../../core/rules/lucky.ts';
import type { Direction, GameAction } from '../actions.ts';
import { log } from '../records/log.ts';
import type { Game, Settings, State } from '../state.ts';
import { cashOf, entryOf, goalOf } from './figures.ts';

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
	return log({ ...state, game, played: game, used }, entryOf(game, state.settings.seeds.given));
}

function roll(game: Game, animate: boolean): Game {
	if (game.inAir) return landed(game);
	return animate ? thrown(game) : landed(thrown(game));
}

/** Lands the dice if they are in the air. */
export function land(state: State): State {
	return play(state, landed);
}

/** Whether autoplay's throws tumble. At its faster speeds there is no time for that. */
export function autoplayTumbles({ settings }: State, game: Game): boolean {
	return settings.animate && game.pace <= FASTEST_TUMBLING_PACE;
}

/** Makes autoplay's next throw. */
export function autoRoll(state: State): State {
	return play(state, (game) => (game.autoplay ? roll(game, autoplayTumbles(state, game)) : game));
}

/** Brings the game to rest, as when the player looks away from it. A roll counts once thrown. */
export function restGame(state: State): State {
	return play(state, (game) => ({ ...landed(game), autoplay: false }));
}

/** Ends the game with the cash it has. */
export function endGame(state: State): State {
	return play(restGame(state), (game) => ({ ...game, over: true }));
}

/** Applies what the player asks of the game. */
export function reduceGame(state: State, action: GameAction): State {
	switch (action.type) {
		case 'roll':
			return play(state, (game) => roll(game, state.settings.animate));
		case 'cashOut':
			return endGame(state);
		case 'newGame':
			return state.game.over ? { ...state, game: newGame(state.settings, state.used.game) } : state;
		case 'setStake':
			return play(state, (game) => ({ ...game, stake: action.stake }));
		case 'shiftStake':
			return play(state, (game) => ({ ...game, stake: neighbour(STAKES, game.stake, action.by) }));
		case 'shiftPace':
			return play(state, (game) => ({ ...game, pace: neighbour(PACES, game.pace, action.by) }));
		case 'toggleAutoplay':
			return state.game.autoplay ? restGame(state) : play(state, (game) => ({ ...game, autoplay: true }));
	}
}
