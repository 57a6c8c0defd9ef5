// Writes the record book (the player's totals and bests) as plain text. `screen.ts` has the words of the Records screen.
// A feat is a record that a game or search has just set, and a cash-out is the cash that a game ended with.
// A search rolls a die until a pattern comes up. The history is the file that the book is worked out from.

import { dateOf } from '../../core/days.ts';
import { RULE_SETS, type Rules, WIN_CHANCE } from '../../core/rules/lucky.ts';
import { countRolls, goalReached } from '../../state/game/figures.ts';
import type { Entry } from '../../state/records/entry.ts';
import { lastLogged } from '../../state/records/log.ts';
import type { RankedSearch, RecordBook } from '../../state/records/record-book.ts';
import type { State } from '../../state/state.ts';
import { CHALLENGE_TITLE, calendarLines, hasChallenges } from '../challenge/records.ts';
import { counted, dollars, money, number, percent, percentUnder100 } from '../format.ts';
import { patternText } from '../pattern.ts';
import { seedText } from '../seed.ts';
import { TOTALS_TITLE, totalsLines } from '../share-table.ts';
import { type Figure, figureLines, joinParagraphs, tableLines } from '../table.ts';

const NO_RECORDS =
	'No records yet. Finish a game, a challenge or a search, and your ten best cash-outs, your streak, your luckiest and unluckiest searches, and every total you have thrown will appear here.';

const FEAT_ANNOUNCEMENTS = {
	firstCashOut: 'Your first cash-out: a personal best to beat.',
	firstSearch: 'Your first search: a personal best to beat.',
	bestCashOut: 'New personal best: your highest cash-out!',
	luckiest: 'New personal best: your luckiest search!',
	unluckiest: 'New record: your unluckiest search!',
};

/** A heading and its lines. The full screen puts the note at the other end of the heading's row. */
export type Section = { readonly title: string; readonly note?: string; readonly lines: string[] };

/** Announces the record that the latest game or search set, if it set any. */
export function featNews(state: State, kind: Entry['kind']): string | undefined {
	const feat = lastLogged(state, kind)?.feat;
	return feat ? FEAT_ANNOUNCEMENTS[feat] : undefined;
}

/** Says why there are no records to show, if there are none. */
export function noRecordsLine(history: State['history'], book: RecordBook): string | undefined {
	if (history === 'off') return 'Records are off, because you started with --no-history.';
	if (history === 'unread') return 'Reading your records...';

	const hasRecords = book.games > 0 || book.searches > 0 || hasChallenges(book.challenges);
	return hasRecords ? undefined : NO_RECORDS;
}

/** Says how many lines of the history could not be read, if there were any. */
export function skippedNotice({ skipped }: RecordBook): string | undefined {
	if (skipped === 0) return undefined;
	return `Skipped ${counted(skipped, 'unreadable line')} of the history, and left the file as it is.`;
}

/**
 * The player's figures over all time. The win rate, goals and challenges are left out until they apply. `book.totals`
 * is how often each total of two dice came up, and `book.goals` is how many games reached a goal of cash.
 */
function lifetimeFigures(book: RecordBook): Figure[] {
	const { rolls, wins } = countRolls(book.totals);
	const highestGoal = goalReached(book.peak);

	const figures: Figure[] = [
		['Games', number(book.games)],
		['Rolls', number(rolls)],
	];
	if (rolls > 0) figures.push(['Win rate', `${percent(wins / rolls)} (expected ${percent(WIN_CHANCE)})`]);
	if (highestGoal) figures.push(['Goals', `${counted(book.goals, 'game')}, up to ${dollars(highestGoal)}`]);
	figures.push(['Searches', number(book.searches)]);
	if (book.challenges.finished > 0) figures.push(['Challenges', number(book.challenges.finished)]);
	return figures;
}

function noCashOutLines({ games }: RecordBook): string[] {
	const invitation = 'None yet. Cash out to set one.';
	return games > 0
		? [invitation, 'Games that end on $0, or are replayed', 'with --seed, set no records.']
		: [invitation];
}

/** The printed table of best cash-outs. Scripts read it, so its columns are fixed. */
function bestCashOutLines(book: RecordBook, rules: Rules): string[] {
	const bestGames = book.best[rules];

	if (bestGames.length === 0) return noCashOutLines(book);

	const rows = bestGames.map((game, index) => [
		`${index + 1}.`,
		money(game.cash),
		dateOf(game.at),
		seedText(game.seed),
	]);
	return tableLines([['', 'Cash', 'Date', 'Seed'], ...rows], 'rrll');
}

/** The current rules, and then each other rule set that has a best cash-out. */
export function rulesToList(book: RecordBook, currentRules: Rules): Rules[] {
	const otherRules = RULE_SETS.filter((rules) => rules !== currentRules && book.best[rules].length > 0);
	return [currentRules, ...otherRules];
}

function printedBestSections(book: RecordBook, currentRules: Rules): Section[] {
	return rulesToList(book, currentRules).map((rules) => ({
		title: `Best cash-outs, ${rules} rules`,
		lines: bestCashOutLines(book, rules),
	}));
}

/** The luckiest search, if there is any, and the unluckiest search, if that is a different search. */
export function recordSearches({
	luckiest,
	unluckiest,
}: RecordBook): { title: string; search: RankedSearch }[] {
	const searches = [];
	if (luckiest) searches.push({ title: 'Luckiest search', search: luckiest });
	if (unluckiest && unluckiest !== luckiest)
		searches.push({ title: 'Unluckiest search', search: unluckiest });
	return searches;
}

function searchLines(search: RankedSearch, isSpoken: boolean): string[] {
	return [
		`Sequence ${patternText(search.pattern, isSpoken)} in ${counted(search.rolls, 'roll')}`,
		`${percentUnder100(search.chanceWithin)} of searches finish by then`,
	];
}

function printedSearchSections(book: RecordBook, isSpoken: boolean): Section[] {
	return recordSearches(book).map(({ title, search }) => ({
		title,
		lines: [...searchLines(search, isSpoken), `${dateOf(search.at)}, seed ${seedText(search.seed)}`],
	}));
}

/** The whole record book in plain text. */
export function recordsLines(
	{ history, book, now }: Pick<State, 'history' | 'book' | 'now'>,
	currentRules: Rules,
	isSpoken: boolean,
): string[] {
	const whyEmpty = noRecordsLine(history, book);
	if (whyEmpty) return [whyEmpty];

	const sections: Section[] = [{ title: 'Lifetime', lines: figureLines(lifetimeFigures(book)) }];
	if (hasChallenges(book.challenges)) {
		sections.push({ title: CHALLENGE_TITLE, lines: calendarLines(book.challenges, dateOf(now)) });
	}
	sections.push(...printedBestSections(book, currentRules), ...printedSearchSections(book, isSpoken));
	if (book.games > 0) {
		sections.push({ title: TOTALS_TITLE, lines: totalsLines(book.totals, isSpoken) });
	}

	return joinParagraphs(sections.map(({ title, lines }) => [title, ...lines]));
}
