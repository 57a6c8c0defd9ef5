// The text of the Records screen, which shows the player's totals and bests. Scripts read the printed records but not
// this screen, so its wording is free to change.
// A search rolls a die until a pattern of faces comes up. A visit is one run of the program.

import { dateOf } from '../../core/days.ts';
import { nextGoal, type Rules, STARTING_CASH } from '../../core/rules/lucky.ts';
import { countRolls } from '../../state/game/figures.ts';
import type { RecordBook } from '../../state/records/record-book.ts';
import type { Settings } from '../../state/state.ts';
import { counted, dollars, number, percent } from '../format.ts';
import { rankLine } from '../search/search.ts';
import { type Figure, tableLines } from '../table.ts';
import { recordSearches, rulesToList, type Section } from './records.ts';

export const NO_GAMES = 'Finish a game of Lucky Dice to see your best games.';

export const ABOUT_RECORDS =
	'A game counts with the cash that it had when you cashed out or quit. The command lucky-dice records lists each record with its seed, a code that gives the same dice again. Play that is started with a seed sets no records.';

/** The player's totals over every visit. A figure is left out until it applies. */
export function allTimeFigures(book: RecordBook): Figure[] {
	const { rolls, wins } = countRolls(book.totals);
	const firstGoal = dollars(nextGoal(STARTING_CASH));

	const figures: Figure[] = [['Games', number(book.games)]];
	// `goals` counts the games that reached any goal, and each of those reached the first.
	if (book.goals > 0) figures.push([`Reached ${firstGoal}`, `in ${counted(book.goals, 'game')}`]);
	if (rolls > 0)
		figures.push(['Rolls won', `${number(wins)} of ${number(rolls)} (${percent(wins / rolls, 0)})`]);
	figures.push(['Searches', number(book.searches)]);
	if (book.challenges.finished > 0) figures.push(['Challenges', number(book.challenges.finished)]);
	return figures;
}

function bestGameLines(book: RecordBook, rules: Rules, { seeds }: Settings): string[] {
	const rows = book.best[rules].map((game) => [dollars(game.cash), dateOf(game.at)]);
	if (rows.length > 0) return tableLines([['Ended with', 'Date'], ...rows], 'rl');

	return [seeds.given ? 'Games with --seed set no records.' : 'None yet. End a game with cash left.'];
}

/** The games that ended with the most cash. The usual rules go unnamed, since most players never meet any others. */
export function bestSections(book: RecordBook, settings: Settings): Section[] {
	return rulesToList(book, settings.rules).map((rules) => ({
		title: rules === 'classic' ? 'Best games' : `Best games with --rules ${rules}`,
		lines: bestGameLines(book, rules, settings),
	}));
}

/** The luckiest and the unluckiest search. */
export function searchSections(book: RecordBook): Section[] {
	// One search alone is the luckiest, however unlucky it was, so it is given another title.
	const searches = recordSearches(book);

	return searches.map(({ title, search }) => ({
		title: searches.length === 1 ? 'Search to beat' : title,
		note: dateOf(search.at),
		lines: [`${search.pattern} took ${counted(search.rolls, 'roll')}`, rankLine(search)],
	}));
}
