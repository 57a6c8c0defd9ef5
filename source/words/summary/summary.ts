import { countRolls, entryOf, gameInPlay } from '../../state/game/figures.ts';
import type { Entry } from '../../state/records/book.ts';
import { listLog } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { runBrief } from '../challenge/review.ts';
import { runName } from '../challenge/rules.ts';
import { shareLines } from '../challenge/share.ts';
import { seedText } from '../dice.ts';
import { ownDiceLines } from '../fair/entry.ts';
import { counted, money } from '../format.ts';
import { closingLines } from '../game/play.ts';
import { featNews } from '../records/records.ts';
import { searchBrief } from '../search/search.ts';
import { visible } from '../visible.ts';

export const GOOD_BYE = 'Good-bye!!!';
export const NOTHING_PLAYED = 'No games, challenges or searches this time.';

/** This run's games and searches, with the game that is still open last. */
function entriesOf(state: State): Entry[] {
	const game = gameInPlay(state);
	const entries = listLog(state.log).map(({ entry }) => entry);
	return game ? [...entries, entryOf(game, state.settings.seeds.given)] : entries;
}

/** The closing lines of the current or last game, if one was played. */
export function lastClosingLines(state: State): string[] {
	const game = entriesOf(state).findLast((entry) => entry.kind === 'game');
	return game ? closingLines(game.cash, countRolls(game.totals).rolls) : [];
}

/** One line for each of this run's games, challenges and searches, and for the die that it tested. */
export function runLines(state: State, spoken = false): string[] {
	const entries = entriesOf(state);
	const games = entries
		.filter((entry) => entry.kind === 'game')
		.map(({ cash, totals, seed }, index) => {
			const rolls = counted(countRolls(totals).rolls, 'roll');
			return `Game ${index + 1}: ${money(cash)} after ${rolls}, seed ${seedText(seed)}`;
		});
	const searches = entries
		.filter((entry) => entry.kind === 'search')
		.map((search, index) => `Search ${index + 1}: ${searchBrief(search, spoken)}`);
	const challenges = state.challenges
		.filter(({ run }) => run.moves.length > 0)
		.map((challenge) => `${runName(challenge)}: ${runBrief(challenge.run)}`);
	return [...games, ...challenges, ...searches, ...ownDiceLines(state)];
}

/** The share text of every run that was finished or reviewed this time. */
function shareText(state: State): string[] {
	// The daily runs go last, where they stay in sight.
	const runs = state.challenges
		.filter(({ run }) => run.ending)
		.sort((a, b) => Number(a.daily) - Number(b.daily));
	const texts = runs.flatMap((challenge) => [...shareLines(state, challenge), '']);
	return texts.length > 0 ? ['', ...texts] : [];
}

/**
 * What stays in the shell after the program is left, given the states before and after leaving.
 * Line mode has already shown the share text, and the closing lines of a game that ended earlier.
 */
export function farewell(before: State, after: State, manner: 'screen' | 'lines' | 'spoken'): string[] {
	const repeatClosing = manner === 'screen';
	const endedNow = after.log.length > before.log.length;
	return [
		...(endedNow || repeatClosing ? lastClosingLines(after) : []),
		endedNow ? featNews(after, 'game') : undefined,
		...runLines(after, manner === 'spoken'),
		...(repeatClosing ? shareText(after) : []),
		after.unsaved && `Not all of this could be saved: ${visible(after.unsaved)}`,
		GOOD_BYE,
	].filter((line) => line !== undefined);
}
