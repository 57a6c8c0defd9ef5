import { chanceOfGoal } from '../../core/odds/goal.ts';
import { betOf, isLucky, nextGoal, WIN_CHANCE, winnings } from '../../core/rules/lucky.ts';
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
import { seedText, throwLines, youRolled } from '../dice.ts';
import { counted, dollars, type Figure, money, number, percent } from '../format.ts';

export const ONLY_Y_OR_N = 'Please only type y or n';
export const STAKE_HINT = 'To change the stake, answer with an amount such as $25.';

/** The rules at the present stake, in two halves that a narrow screen may put on two lines. */
export function rulesSentence(game: Game): [string, string] {
	const bet = betOf(cashOf(game), game.stake);
	return [
		`If you roll a Lucky 7 or 11 you win ${money(winnings(game.rules, bet))}`,
		`but any other roll and you lose ${money(bet)}.`,
	];
}

/** What the game asks before a roll. */
export function question(game: Game): string {
	return game.rolls.length === 0
		? 'Do you want to play the dice game? (y for yes, n for no)'
		: 'Do you want to play again? (y for yes n for no)';
}

/** Says what a roll won or lost. */
export function verdict({ total, change }: Pick<Roll, 'total' | 'change'>): string {
	return isLucky(total)
		? `${youRolled(`Lucky ${total}`)} - YOU WIN ${money(change)}`
		: `${youRolled(total)} - Sorry you lose ${money(-change)}`;
}

/** Says what a roll left. */
export function cashLeft({ cash }: Pick<Roll, 'cash'>): string {
	return `You have ${money(cash)} left`;
}

/** Celebrates the goal that a roll reached, if it reached one, and names the next. */
export function goalNews({ reached }: Roll): string | undefined {
	return reached === undefined ? undefined : `${goalCredit(reached)} Next: ${dollars(nextGoal(reached))}`;
}

/** Credits a game with the highest goal that it reached, given its peak. */
export function goalCredit(peak: number): string | undefined {
	const goal = goalReached(peak);
	return goal === undefined ? undefined : `You reached the ${dollars(goal)} goal!`;
}

/** The goal and its chance: a heading, the figure, both as a sentence, and the goal as news. */
export function goalWords(game: Game) {
	const goal = dollars(goalOf(game));
	// The chance is never nothing, though it may be too small for a double.
	const chance = percent(
		Math.max(chanceOfGoal({ ...game, cash: cashOf(game) }, goalOf(game)), Number.MIN_VALUE),
	);
	const heading = `Chance of reaching ${goal}`;
	const sentence = `${heading}: ${chance} at this stake.`;
	return { goal, heading, chance, sentence, newGoal: `The next goal is ${goal}. ${sentence}` };
}

/** The two lines that close a game. */
export function closingLines(cash: number, rolls: number): [string, string] {
	return [`You have ${money(cash)} in Cash`, `You rolled the dice ${counted(rolls, 'time')}`];
}

/** The figures of a finished game. */
export function gameFigures(game: Game): Figure[] {
	const { rolls, wins } = countRolls(totalsOf(game));
	const won = counted(longestStreak(game, true), 'win');
	const lost = counted(longestStreak(game, false), 'loss', 'losses');
	return [
		['Wins', `${number(wins)} (${number(rolls * WIN_CHANCE, 1)} expected, 2 in 9)`],
		['Peak cash', money(peakOf(game))],
		['Longest streaks', `${won}; ${lost}`],
		['Seed', seedText(game.seed)],
	];
}

/** What the screen asks, or says of autoplay. */
export function gamePrompt(game: Game): string {
	return game.autoplay
		? `Autoplay: ${counted(game.pace, 'roll')} a second at ${dollars(game.stake)}`
		: question(game);
}

/** The rules and the goal at the present stake, for line mode. */
export function termsLines(game: Game): string[] {
	return [rulesSentence(game).join(' '), goalWords(game).sentence];
}

/** The last roll, line by line. */
export function rollLines(game: Game, spoken: boolean): (string | undefined)[] {
	const roll = game.rolls.at(-1);
	const news = roll?.reached ? [goalCredit(roll.reached), goalWords(game).newGoal] : [];
	return roll ? [...throwLines(roll.dice, spoken), verdict(roll), cashLeft(roll), ...news] : [];
}

/** A finished game, line by line, with any record that it set. */
export function endingLines(game: Game, feat?: string): (string | undefined)[] {
	const more = [goalCredit(peakOf(game)), feat, ...gameFigures(game).map((figure) => figure.join(': '))];
	return [...closingLines(cashOf(game), game.rolls.length), ...(game.rolls.length > 0 ? more : [])];
}
