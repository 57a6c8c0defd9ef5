// Sums up a visit, which is one run of the program, in the lines that stay in the shell.
// Scripts read the lines of line mode (the plain-text interface), so their wording and order are fixed.
// `visit.ts` has the words of the summary that the full screen shows.

import { countRolls, entryOf, gameInPlay, gamesOfVisit } from '../../state/game/figures.ts';
import type { Entry } from '../../state/records/entry.ts';
import { listLog } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { runBrief } from '../challenge/review.ts';
import { runName } from '../challenge/rules.ts';
import { shareLines } from '../challenge/share.ts';
import { ownDiceResults } from '../fair/entry.ts';
import { counted, money } from '../format.ts';
import { closingLines } from '../game/play.ts';
import { featNews } from '../records/records.ts';
import { searchBrief } from '../search/search.ts';
import { aboutSeeds, seedText } from '../seed.ts';
import { joinParagraphs } from '../table.ts';
import { visible } from '../visible.ts';
import { allGamesTitle, gamesTotalLine, lastGameTitle } from './visit.ts';

export const GOOD_BYE = 'Good-bye!!!';

/** The entries logged in this visit, followed by an entry for the game that is still being played, if any. */
function visitEntries(state: State): Entry[] {
	const entries = listLog(state.log).map(({ entry }) => entry);
	const openGame = gameInPlay(state);
	return openGame ? [...entries, entryOf(openGame, state.settings.seeds.given)] : entries;
}

/** The closing lines, which give the cash and the rolls, of the current or latest game, if any game was played. */
function lastClosingLines(state: State): string[] {
	const game = visitEntries(state).findLast((entry) => entry.kind === 'game');
	return game ? closingLines(game.cash, countRolls(game.totals).rolls) : [];
}

/** One line for each game, challenge and search of this visit, and for each die whose rolls were entered. */
function activityLines(state: State, isSpoken: boolean): string[] {
	const entries = visitEntries(state);

	const games = entries
		.filter((entry) => entry.kind === 'game')
		.map(({ cash, totals, seed }, index) => {
			const rolls = counted(countRolls(totals).rolls, 'roll');
			return `Game ${index + 1}: ${money(cash)} after ${rolls}, seed ${seedText(seed)}`;
		});

	const challenges = state.challenges
		.filter(({ run }) => run.moves.length > 0)
		.map((challenge) => `${runName(challenge)}: ${runBrief(challenge.run)}`);

	const searches = entries
		.filter((entry) => entry.kind === 'search')
		.map((search, index) => `Search ${index + 1}: ${searchBrief(search, isSpoken)}`);

	const ownDice = ownDiceResults(state).map(({ name, result }) => `${name}: ${result}`);

	return [...games, ...challenges, ...searches, ...ownDice];
}

/** The text to share for each attempt at the challenge that this visit finished or reviewed, between blank lines. */
function allShareLines(state: State): string[] {
	const finished = state.challenges.filter(({ run }) => run.ending);
	if (finished.length === 0) return [];

	// The daily runs go last, where they are least likely to scroll out of sight.
	const practiceRuns = finished.filter(({ daily }) => !daily);
	const dailyRuns = finished.filter(({ daily }) => daily);
	const paragraphs = [...practiceRuns, ...dailyRuns].map((challenge) => shareLines(state, challenge));
	return ['', ...joinParagraphs(paragraphs), ''];
}

/** Explains the seeds of the listed games and searches, if there are any. */
function seedsNote(state: State): string | undefined {
	const latest = visitEntries(state).findLast((entry) => entry.kind === 'game' || entry.kind === 'search');
	return latest ? aboutSeeds(latest.seed) : undefined;
}

/**
 * What the full screen leaves behind, since all that it showed vanishes with it. After several games their total comes
 * first, and the closing lines follow the list, under a heading that names the last game.
 */
function linesAfterScreen(state: State, recordNews: string | undefined): (string | undefined)[] {
	const games = gamesOfVisit(state);
	const closing = [...lastClosingLines(state), recordNews];
	const list = [...activityLines(state, false), seedsNote(state)];
	if (games.length < 2) return [...closing, ...list, ...allShareLines(state)];

	const total = [`${allGamesTitle(games)}:`, gamesTotalLine(games)];
	const lastGame = [`${lastGameTitle(games)}:`, ...closing];
	return [...total, '', ...list, '', ...lastGame, ...allShareLines(state)];
}

/**
 * The lines that stay in the shell after the program exits, given the states before and after leaving.
 * `mode` is the interface that was in use: the full screen, line mode, or line mode with a screen reader.
 */
export function farewell(before: State, after: State, mode: 'screen' | 'lines' | 'spoken'): string[] {
	// Leaving ends a game that is in play, and logs nothing else.
	const hasGameJustEnded = after.log.length > before.log.length;
	const recordNews = hasGameJustEnded ? featNews(after, 'game') : undefined;

	// Line mode has already printed the text to share, and the closing lines of any game that ended earlier.
	const closing = hasGameJustEnded ? lastClosingLines(after) : [];
	const visitLines =
		mode === 'screen'
			? linesAfterScreen(after, recordNews)
			: [...closing, recordNews, ...activityLines(after, mode === 'spoken')];

	const saveWarning = after.saveFailure
		? `Not all of this could be saved: ${visible(after.saveFailure)}`
		: undefined;

	return [...visitLines, saveWarning, GOOD_BYE].filter((line) => line !== undefined);
}
