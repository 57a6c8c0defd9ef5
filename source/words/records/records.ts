import { dateOf } from '../../core/days.ts';
import { RULE_SETS, type Rules, WIN_CHANCE } from '../../core/rules/lucky.ts';
import { countRolls, goalReached } from '../../state/game/figures.ts';
import type { Book, Entry, RankedSearch } from '../../state/records/book.ts';
import { lastLogged, listLog } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { CHALLENGE_TITLE, calendarLines, hasChallenges } from '../challenge/records.ts';
import { patternText, seedText } from '../dice.ts';
import {
	counted,
	dollars,
	type Figure,
	figureLines,
	money,
	number,
	percent,
	tableLines,
	uncertain,
} from '../format.ts';
import { TOTALS_TITLE, totalsLines } from '../share-table.ts';

const NO_RECORDS =
	'No records yet. Finish a game, a challenge or a search, and your ten best cash-outs, your streak, your luckiest and unluckiest searches, and every total you have thrown will appear here.';

export const NO_GAMES = 'Finish a game of Lucky Dice to see your best cash-outs.';

const FEATS = {
	firstCashOut: 'Your first cash-out: a personal best to beat.',
	firstSearch: 'Your first search: a personal best to beat.',
	bestCashOut: 'New personal best: your highest cash-out!',
	luckiest: 'New personal best: your luckiest search!',
	unluckiest: 'New record: your unluckiest search!',
};

type Kept = Pick<State, 'history' | 'book' | 'now'>;

/** A heading and its lines. */
export type Section = { readonly title: string; readonly lines: string[] };

/** Announces the record that the latest game or search set, if it set one. */
export function featNews(state: State, kind: Entry['kind']): string | undefined {
	const feat = lastLogged(state, kind)?.feat;
	return feat && FEATS[feat];
}

/** The records that this run has set, each told once. */
export function featsSet({ log }: State): string[] {
	return [...new Set(listLog(log).flatMap(({ feat }) => (feat ? [FEATS[feat]] : [])))];
}

/** Says why there is nothing to show, if there is nothing. */
export function noRecordsLine(history: State['history'], book: Book): string | undefined {
	if (history === 'off') return 'Records are off for this run (--no-history).';
	if (history === 'unread') return 'Reading your records...';
	return book.games + book.searches === 0 && !hasChallenges(book.challenges) ? NO_RECORDS : undefined;
}

/** The quiet notice about lines that were skipped, if any were. */
export function skippedNotice({ skipped }: Book): string | undefined {
	if (skipped === 0) return undefined;
	return `Skipped ${counted(skipped, 'unreadable line')} of the history, and left the file as it is.`;
}

/** Lifetime games, rolls, win rate and searches. */
export function lifetimeFigures(book: Book): Figure[] {
	const { rolls, wins } = countRolls(book.totals);
	const winRate: Figure[] =
		rolls > 0 ? [['Win rate', `${percent(wins / rolls)} (expected ${percent(WIN_CHANCE)})`]] : [];
	const highest = goalReached(book.peak);
	const goals: Figure[] = highest
		? [['Goals', `${counted(book.goals, 'game')}, up to ${dollars(highest)}`]]
		: [];
	const { finished } = book.challenges;
	const challenges: Figure[] = finished > 0 ? [['Challenges', number(finished)]] : [];
	return [
		['Games', number(book.games)],
		['Rolls', number(rolls)],
		...winRate,
		...goals,
		['Searches', number(book.searches)],
		...challenges,
	];
}

/** The best cash-outs under each rule set that has any, those in force first. */
export function bestSections(book: Book, inForce: Rules): Section[] {
	const ordered = [inForce, ...RULE_SETS.filter((rules) => rules !== inForce && book.best[rules].length > 0)];
	return ordered.map((rules) => {
		const rows = book.best[rules].map(({ cash, at, seed }, index) => [
			`${index + 1}.`,
			money(cash),
			dateOf(at),
			seedText(seed),
		]);
		const none = [
			'None yet. Cash out to set one.',
			...(book.games > 0 ? ['Runs with --seed set no records.'] : []),
		];
		const lines = rows.length > 0 ? tableLines([['', 'Cash', 'Date', 'Seed'], ...rows], 'rrll') : none;
		return { title: `Best cash-outs, ${rules} rules`, lines };
	});
}

function searchSection(title: string, search: RankedSearch | undefined, spoken: boolean): Section[] {
	if (!search) return [];
	const lines = [
		`Sequence ${patternText(search.pattern, spoken)} in ${counted(search.rolls, 'roll')}`,
		`${uncertain(search.chanceWithin)} of searches finish by then`,
		`${dateOf(search.at)}, seed ${seedText(search.seed)}`,
	];
	return [{ title, lines }];
}

/** The luckiest search once there is one, and the unluckiest once that is another. */
export function searchSections({ luckiest, unluckiest }: Book, spoken = false): Section[] {
	return [
		...searchSection('Luckiest search', luckiest, spoken),
		...searchSection('Unluckiest search', unluckiest === luckiest ? undefined : unluckiest, spoken),
	];
}

/** The whole of Records as plain lines. */
export function recordsLines({ history, book, now }: Kept, inForce: Rules, spoken: boolean): string[] {
	const none = noRecordsLine(history, book);
	if (none) return [none];
	const { challenges } = book;
	const sections = [
		{ title: 'Lifetime', lines: figureLines(lifetimeFigures(book)) },
		...(hasChallenges(challenges)
			? [{ title: CHALLENGE_TITLE, lines: calendarLines(challenges, dateOf(now)) }]
			: []),
		...bestSections(book, inForce),
		...searchSections(book, spoken),
		...(book.games > 0 ? [{ title: TOTALS_TITLE, lines: totalsLines(book.totals, spoken) }] : []),
	];
	return sections.flatMap(({ title, lines }) => ['', title, ...lines]).slice(1);
}
