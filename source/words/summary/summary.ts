// Sums up a visit, which is one run of the program, in the lines that stay in the shell.
// Scripts read these lines, so their wording is fixed. `visit.ts` has the words of the full screen.

import { countRolls, entryOf, gameInPlay } from '../../state/game/figures.ts';
import type { Entry } from '../../state/records/entry.ts';
import { listLog } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { runBrief } from '../challenge/review.ts';
import { runName } from '../challenge/rules.ts';
import { shareLines } from '../challenge/share.ts';
import { ownDiceLines } from '../fair/entry.ts';
import { counted, money } from '../format.ts';
import { closingLines } from '../game/play.ts';
import { featNews } from '../records/records.ts';
import { searchBrief } from '../search/search.ts';
import { seedText } from '../seed.ts';
import { joinParagraphs } from '../table.ts';
import { visible } from '../visible.ts';

export const GOOD_BYE = 'Good-bye!!!';

/** The entries logged in this visit, followed by an entry for the game that is still being played, if any. */
function visitEntries(state: State): Entry[] {
	const entries = listLog(state.log).map(({ entry }) => entry);
	const openGame = gameInPlay(state);
	return openGame ? [...entries, entryOf(openGame, state.settings.seeds.given)] : entries;
}

/** The closing lines of the current or latest game, if any game was played. */
function lastClosingLines(state: State): string[] {
	const game = visitEntries(state).findLast((entry) => entry.kind === 'game');
	return game ? closingLines(game.cash, countRolls(game.totals).rolls) : [];
}

/** One line for each game, challenge and search of this visit, and for each die whose rolls were entered. */
function runLines(state: State, isSpoken: boolean): string[] {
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

	return [...games, ...challenges, ...searches, ...ownDiceLines(state)];
}

/** The text to share for each run that was finished or reviewed in this visit, between blank lines. */
function allShareLines(state: State): string[] {
	const finished = state.challenges.filter(({ run }) => run.ending);
	if (finished.length === 0) return [];

	// The daily runs go last, where they are least likely to scroll out of sight.
	const practiceRuns = finished.filter(({ daily }) => !daily);
	const dailyRuns = finished.filter(({ daily }) => daily);
	const paragraphs = [...practiceRuns, ...dailyRuns].map((challenge) => shareLines(state, challenge));
	return ['', ...joinParagraphs(paragraphs), ''];
}

/**
 * The lines that stay in the shell after the program exits, given the states before and after leaving.
 * `mode` is the interface that was in use: the full screen, line mode, or line mode with a screen reader.
 */
export function farewell(before: State, after: State, mode: 'screen' | 'lines' | 'spoken'): string[] {
	// What the full screen showed vanishes with it. Line mode has already printed the text to share,
	// and the closing lines of any game that ended earlier.
	const wasFullScreen = mode === 'screen';
	const hasGameJustEnded = after.log.length > before.log.length;

	const closing = hasGameJustEnded || wasFullScreen ? lastClosingLines(after) : [];
	const recordNews = hasGameJustEnded ? featNews(after, 'game') : undefined;
	const visitSummary = runLines(after, mode === 'spoken');
	const textToShare = wasFullScreen ? allShareLines(after) : [];
	const saveWarning = after.saveFailure
		? `Not all of this could be saved: ${visible(after.saveFailure)}`
		: undefined;

	const lines = [...closing, recordNews, ...visitSummary, ...textToShare, saveWarning, GOOD_BYE];
	return lines.filter((line) => line !== undefined);
}
