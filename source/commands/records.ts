import { bestPlay, reviewOf, scoreOf } from '../core/challenge/review.ts';
import type { Run } from '../core/challenge/run.ts';
import { bestStreakOf, dateOf, streakOf } from '../core/days.ts';
import { RULE_SETS } from '../core/rules/lucky.ts';
import { dailyRuns } from '../state/challenge/book.ts';
import { countRolls } from '../state/game/figures.ts';
import {
	type Book,
	type Dated,
	EMPTY_BOOK,
	type GameEntry,
	type RankedSearch,
} from '../state/records/book.ts';
import { historyPath, openHistory } from '../storage/history.ts';
import { recordsLines, skippedNotice } from '../words/records/records.ts';
import { type Context, printResult, remark } from './context.ts';

function searchValues(search: RankedSearch | undefined): object | null {
	if (!search) return null;
	const { pattern, rolls, chanceWithin, at, seed } = search;
	return { pattern, rolls, chanceWithin, at, seed };
}

function gameValues({ rules, cash, peak, totals, at, seed }: Dated<GameEntry>): object {
	return { rules, cash, peak, ...countRolls(totals), at, seed };
}

function runValues(run: Run | undefined): object | null {
	if (!run) return null;
	const { chanceAtStart, luck, cost } = reviewOf(run);
	const ending = ({ ending, position }: Run) => ({ won: ending === 'goal', cash: position.cash });
	return {
		seed: run.seed,
		...ending(run),
		chanceAtStart,
		luck,
		cost,
		score: scoreOf(run),
		bestPlay: ending(bestPlay(run)),
	};
}

function valuesOf(book: Book, now: string): object {
	const { games, searches, totals, skipped, challenges } = book;
	const bestGames = RULE_SETS.flatMap((rules) => book.best[rules]).map(gameValues);
	return {
		games,
		searches,
		...countRolls(totals),
		totals,
		bestGames,
		luckiestSearch: searchValues(book.luckiest),
		unluckiestSearch: searchValues(book.unluckiest),
		skipped,
		challenges: challenges.finished,
		streak: streakOf(challenges.days, dateOf(now)),
		bestStreak: bestStreakOf(challenges.days),
		days: dailyRuns(challenges).map((run) => ({
			date: run.seed,
			won: run.ending === 'goal',
			score: scoreOf(run),
		})),
		lastChallenge: runValues(challenges.last),
	};
}

/** `records`: the Records screen as text. */
export async function records(context: Context): Promise<void> {
	const book = context.history ? await openHistory(historyPath()).read() : EMPTY_BOOK;
	const skipped = skippedNotice(book);
	if (skipped) remark(skipped);
	const kept = { book, history: context.history ? 'read' : 'off', now: new Date().toISOString() } as const;
	await printResult(context, context.json ? valuesOf(book, kept.now) : {}, () =>
		recordsLines(kept, context.rules, context.spoken),
	);
}
