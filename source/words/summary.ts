import { countRolls, entryOf, gameInPlay } from '../state/game-figures.ts';
import type { Entry } from '../state/records.ts';
import type { State } from '../state/state.ts';
import { seedText } from './dice.ts';
import { counted, money } from './format.ts';
import { closingLines } from './game.ts';
import { describeNotice } from './notices.ts';
import { featNews } from './records.ts';
import { searchBrief } from './search.ts';

export const GOOD_BYE = 'Good-bye!!!';
export const NOTHING_PLAYED = 'No games or searches this time.';

/** This run's games and searches, with the game that is still open last. */
function entriesOf(state: State): Entry[] {
	const game = gameInPlay(state);
	const entries = state.log.map(({ entry }) => entry);
	return game ? [...entries, entryOf(game, state.settings.seeds.given)] : entries;
}

/** The closing lines of the current or last game, if one was played. */
export function lastClosingLines(state: State): string[] {
	const game = entriesOf(state).findLast((entry) => entry.kind === 'game');
	return game ? closingLines(game.cash, countRolls(game.totals).rolls) : [];
}

/** One line for each of this run's games and searches. */
export function runLines(state: State): string[] {
	const entries = entriesOf(state);
	const games = entries
		.filter((entry) => entry.kind === 'game')
		.map(({ cash, totals, seed }, index) => {
			const rolls = counted(countRolls(totals).rolls, 'roll');
			return `Game ${index + 1}: ${money(cash)} after ${rolls}, seed ${seedText(seed)}`;
		});
	const searches = entries
		.filter((entry) => entry.kind === 'search')
		.map((search, index) => `Search ${index + 1}: ${searchBrief(search)}`);
	return [...games, ...searches];
}

/**
 * What stays in the shell after the program is left, given the states before and after leaving.
 * Line mode has already shown the closing lines of a game that ended earlier, and does not repeat them.
 */
export function farewell(before: State, after: State, repeatClosing: boolean): string[] {
	const endedNow = after.log.length > before.log.length;
	return [
		...(endedNow || repeatClosing ? lastClosingLines(after) : []),
		endedNow ? featNews(after, 'game') : undefined,
		...runLines(after),
		after.notice && describeNotice(after.notice),
		GOOD_BYE,
	].filter((line) => line !== undefined);
}
