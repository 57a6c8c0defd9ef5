// Figures that are worked out from a game's rolls, such as its cash, its peak and its streaks.
// A roll joins `game.rolls` only when its dice land, so no figure gives away a roll that is still tumbling.
// A "visit" lasts from the program's start until it quits.

import { isLucky, nextGoal, STARTING_CASH, stakesFor } from '../../core/rules/lucky.ts';
import { TOTALS } from '../../core/rules/two-dice.ts';
import { sum } from '../../core/sum.ts';
import type { GameEntry } from '../records/entry.ts';
import type { State } from '../state.ts';
import type { Game } from './game.ts';

/** The current game, if it has had a roll and is not over. */
export function gameInPlay({ game }: State): Game | undefined {
	return !game.over && game.rolls.length > 0 ? game : undefined;
}

/** Every game of this visit that has had a roll, oldest first. The last may be still in play. */
export function gamesOfVisit(state: State): readonly Game[] {
	const openGame = gameInPlay(state);
	return openGame ? [...state.finishedGames, openGame] : state.finishedGames;
}

/** The cash after the last roll that has landed. */
export function cashOf(game: Game): number {
	return game.rolls.at(-1)?.cash ?? STARTING_CASH;
}

/** The stakes that a game offers at its present cash, lowest first. */
export function stakesOnOffer(game: Game): number[] {
	return stakesFor(cashOf(game), game.stake);
}

/** The cash at the start and after each roll. */
export function cashHistory(game: Game): number[] {
	return [STARTING_CASH, ...game.rolls.map(({ cash }) => cash)];
}

/** The most cash the game has held. */
export function peakOf(game: Game): number {
	return game.rolls.reduce((peak, { cash }) => Math.max(peak, cash), STARTING_CASH);
}

/** The goal to play for next. A goal that has been reached stays reached, however the cash falls. */
export function goalOf(game: Game): number {
	return nextGoal(peakOf(game));
}

/** The highest goal that a game reached, given its peak, or undefined if it reached none. */
export function goalReached(peak: number): number | undefined {
	// Each goal is twice the one before, and the first is twice the starting cash.
	const goal = nextGoal(peak) / 2;
	return goal > STARTING_CASH ? goal : undefined;
}

/** The most wins in a row if `won` is true, and otherwise the most losses in a row. */
export function longestStreak(game: Game, won: boolean): number {
	let longest = 0;
	let current = 0;

	for (const { total } of game.rolls) {
		current = isLucky(total) === won ? current + 1 : 0;
		longest = Math.max(longest, current);
	}

	return longest;
}

/** How often each total from 2 to 12 was rolled. */
export function totalsOf(game: Game): number[] {
	return TOTALS.map((total) => game.rolls.filter((roll) => roll.total === total).length);
}

/** How many rolls were made and how many won, given how often each total from 2 to 12 was rolled. */
export function countRolls(totals: readonly number[]): { rolls: number; wins: number } {
	const winningCounts = totals.filter((_, index) => isLucky(TOTALS[index] ?? 0));
	return { rolls: sum(totals), wins: sum(winningCounts) };
}

/** The history's entry for a game. `seeded` says whether the user chose the seed, with `--seed`. */
export function entryOf(game: Game, seeded: boolean): GameEntry {
	const { seed, rules } = game;
	return {
		kind: 'game',
		seed,
		seeded,
		rules,
		cash: cashOf(game),
		peak: peakOf(game),
		totals: totalsOf(game),
	};
}
