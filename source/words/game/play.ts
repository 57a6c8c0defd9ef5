// What the game of Lucky Dice says, from its rules to its closing lines.
// A goal is an amount of cash to aim for, and reaching one sets the next.
// The bet is the stake that the player chose, or all their cash if that is less.
// Line mode is the plain-text interface, and `isSpoken` says that a screen reader is in use.

import { chanceOfGoal } from '../../core/odds/goal.ts';
import { betOf, isLucky, nextGoal, WIN_CHANCE, WINNING_WAYS, winnings } from '../../core/rules/lucky.ts';
import { PAIRS } from '../../core/rules/two-dice.ts';
import {
	cashOf,
	countRolls,
	goalOf,
	goalReached,
	longestStreak,
	peakOf,
	totalsOf,
} from '../../state/game/figures.ts';
import type { Game, Roll } from '../../state/game/game.ts';
import { throwLines, youRolled } from '../dice.ts';
import { counted, dollars, keepAboveZero, money, number, percent } from '../format.ts';
import { seedText } from '../seed.ts';
import type { Figure } from '../table.ts';

export const ONLY_Y_OR_N = 'Please only type y or n';
export const STAKE_HINT = 'To change the stake, answer with an amount such as $25.';
export const WAYS_TITLE = 'Ways to roll each total';
export const WAYS_CAPTION = `${WINNING_WAYS} of the ${PAIRS.length} ways win`;

/** Writes a gain or a loss with its sign: `+$10`, `-$5`. */
export function signedDollars(change: number): string {
	if (change === 0) return dollars(0);
	return `${change > 0 ? '+' : '-'}${dollars(Math.abs(change))}`;
}

/** The rules at the present stake, in two halves that a narrow screen may put on two lines. */
export function rulesSentence(game: Game): [ifWon: string, ifLost: string] {
	const bet = betOf(cashOf(game), game.stake);
	return [
		`If you roll a Lucky 7 or 11 you win ${money(winnings(game.rules, bet))}`,
		`but any other roll and you lose ${money(bet)}.`,
	];
}

/** What the game asks before a roll. */
export function gameQuestion(game: Game): string {
	return game.rolls.length === 0
		? 'Do you want to play the dice game? (y for yes, n for no)'
		: 'Do you want to play again? (y for yes n for no)';
}

/** Says what a roll won or lost. */
export function rollVerdict({ total, change }: Pick<Roll, 'total' | 'change'>): string {
	return isLucky(total)
		? `${youRolled(`Lucky ${total}`)} - YOU WIN ${money(change)}`
		: `${youRolled(total)} - Sorry you lose ${money(-change)}`;
}

/** A winning roll's verdict in two halves, for a window that is too narrow for it. */
export function winningVerdictHalves(roll: Roll): string[] {
	return rollVerdict(roll).split(/ (?=YOU WIN)/);
}

/** Says how much cash is left after a roll. */
export function cashLeft({ cash }: Pick<Roll, 'cash'>): string {
	return `You have ${money(cash)} left`;
}

/** If a roll reached a goal, celebrates that goal and names the next. */
export function goalNews({ reached }: Roll): string | undefined {
	if (reached === undefined) return undefined;
	return `${goalCredit(reached)} Next: ${dollars(nextGoal(reached))}`;
}

/** Names the highest goal that an amount of cash reaches, if any. The amount is a game's peak, or a goal itself. */
export function goalCredit(peakCash: number): string | undefined {
	const goal = goalReached(peakCash);
	return goal === undefined ? undefined : `You reached the ${dollars(goal)} goal!`;
}

/** Gives the chance of reaching a game's goal at the present stake. */
function goalChanceSentence(game: Game): string {
	const goal = goalOf(game);
	const chance = chanceOfGoal({ ...game, cash: cashOf(game) }, goal);
	return `Chance of reaching ${dollars(goal)}: ${percent(keepAboveZero(chance))} at this stake.`;
}

function nextGoalLine(game: Game): string {
	return `The next goal is ${dollars(goalOf(game))}. ${goalChanceSentence(game)}`;
}

/** The two lines that close a game. */
export function closingLines(cash: number, rolls: number): [cashLine: string, rollsLine: string] {
	return [`You have ${money(cash)} in Cash`, `You rolled the dice ${counted(rolls, 'time')}`];
}

/** The statistics of a finished game, for line mode. */
function gameFigures(game: Game): Figure[] {
	const { rolls, wins } = countRolls(totalsOf(game));
	const winningStreak = counted(longestStreak(game, true), 'win');
	const losingStreak = counted(longestStreak(game, false), 'loss', 'losses');

	return [
		['Wins', `${number(wins)} (${number(rolls * WIN_CHANCE, 1)} expected, 2 in 9)`],
		['Peak cash', money(peakOf(game))],
		['Longest streaks', `${winningStreak}; ${losingStreak}`],
		['Seed', seedText(game.seed)],
	];
}

/** How a finished game went, for the full screen. A game with no rolls has nothing to tell. */
export function gameReview(game: Game): string[] {
	const { rolls, wins } = countRolls(totalsOf(game));
	if (rolls === 0) return [];

	const peak = `The most you had was ${dollars(peakOf(game))}.`;
	const streak = longestStreak(game, true);

	return [
		`You won ${number(wins)} of ${counted(rolls, 'roll')}. On average, 2 rolls in 9 win.`,
		streak > 1 ? `${peak} You won ${streak} rolls in a row.` : peak,
	];
}

/** The full screen's prompt: the usual question or, during autoplay, the pace and the stake. */
export function gamePrompt(game: Game): string {
	if (!game.autoplay) return gameQuestion(game);

	const bet = betOf(cashOf(game), game.stake);
	return `Autoplay: ${counted(game.rollsPerSecond, 'roll')} a second at ${dollars(bet)}`;
}

/** The rules and the goal at the present stake, for line mode. */
export function termsLines(game: Game): string[] {
	return [rulesSentence(game).join(' '), goalChanceSentence(game)];
}

/** Reports the latest roll for line mode. A line that does not apply is undefined. */
export function rollLines(game: Game, isSpoken: boolean): (string | undefined)[] {
	const roll = game.rolls.at(-1);
	if (!roll) return [];

	const goalLines = roll.reached ? [goalCredit(roll.reached), nextGoalLine(game)] : [];
	return [...throwLines(roll.dice, isSpoken), rollVerdict(roll), cashLeft(roll), ...goalLines];
}

/** Reports a finished game for line mode, with the news of any record. A line that does not apply is undefined. */
export function endingLines(game: Game, recordNews?: string): (string | undefined)[] {
	const closing = closingLines(cashOf(game), game.rolls.length);
	if (game.rolls.length === 0) return closing;

	const statistics = gameFigures(game).map(([label, value]) => `${label}: ${value}`);
	return [...closing, goalCredit(peakOf(game)), recordNews, ...statistics];
}
