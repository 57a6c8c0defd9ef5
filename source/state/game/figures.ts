import { isLucky, nextGoal, STARTING_CASH, TOTALS } from '../../core/rules/lucky.ts';
import { sum } from '../../core/sum.ts';
import type { GameEntry } from '../records/book.ts';
import type { State } from '../state.ts';
import type { Game } from './game.ts';

/** The game that has been rolled in and is not over, if there is one. */
export function gameInPlay({ game }: State): Game | undefined {
	return !game.over && game.rolls.length > 0 ? game : undefined;
}

/** The game in play, or else the last one that was rolled in. */
export function lastPlayed(state: State): Game | undefined {
	return gameInPlay(state) ?? state.played;
}

/** The cash after the last roll that has landed. */
export function cashOf(game: Game): number {
	return game.rolls.at(-1)?.cash ?? STARTING_CASH;
}

/** The cash at the start and after each roll. */
export function cashHistory(game: Game): number[] {
	return [STARTING_CASH, ...game.rolls.map(({ cash }) => cash)];
}

/** The most cash the game has held. */
export function peakOf(game: Game): number {
	return game.rolls.reduce((peak, { cash }) => Math.max(peak, cash), STARTING_CASH);
}

/** The goal to play for. One that has been reached stays reached, however the cash falls. */
export function goalOf(game: Game): number {
	return nextGoal(peakOf(game));
}

/** The highest goal that a game reached, given its peak. */
export function goalReached(peak: number): number | undefined {
	const goal = nextGoal(peak) / 2;
	return goal > STARTING_CASH ? goal : undefined;
}

/** The longest run of wins, or of losses. */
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

/** How many rolls a tally of totals holds, and how many of them won. */
export function countRolls(totals: readonly number[]): { rolls: number; wins: number } {
	return { rolls: sum(totals), wins: sum(totals.filter((_, index) => isLucky(TOTALS[index] ?? 0))) };
}

/** What is kept of a finished game. */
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
