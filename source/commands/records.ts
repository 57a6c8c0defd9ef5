// The `records` command. Most of this file builds its `--json` output, whose keys scripts rely on.
//
// The "record book" sums up the saved history. The "challenge" is a short betting game with a goal, and a "run" is
// one play of it. Its "table" is the set of rules that it is played by: the classic one, or a variant called a "twist".
// Each date has two "daily" runs: a classic and a twist. A "streak" counts the days in a row on which one was finished.

import { bestPlay, reviewOf, scoreOf } from '../core/challenge/review.ts';
import type { Run } from '../core/challenge/run.ts';
import { isTwist } from '../core/challenge/tables.ts';
import { bestStreakOf, dateOf, streakOf } from '../core/days.ts';
import { RULE_SETS } from '../core/rules/lucky.ts';
import { dailyRuns } from '../state/challenge/saved-runs.ts';
import { countRolls } from '../state/game/figures.ts';
import type { Dated, GameEntry } from '../state/records/entry.ts';
import { EMPTY_RECORD_BOOK, type RankedSearch, type RecordBook } from '../state/records/record-book.ts';
import { historyPath, openHistory } from '../storage/history.ts';
import { recordsLines, skippedNotice } from '../words/records/records.ts';
import { type CommandContext, printRemark, printResult } from './context.ts';

/** `chanceWithin` is the share of all searches for the pattern that take no more rolls than this one did. */
function searchJson(search: RankedSearch | undefined): object | null {
	if (!search) return null;

	const { pattern, rolls, chanceWithin, at, seed } = search;
	return { pattern, rolls, chanceWithin, at, seed };
}

function gameJson({ rules, cash, peak, totals, at, seed }: Dated<GameEntry>): object {
	return { rules, cash, peak, ...countRolls(totals), at, seed };
}

/** How a run of the challenge ended. */
function outcomeJson(run: Run): object {
	return { won: run.ending === 'goal', cash: run.position.cash };
}

/**
 * A run's outcome and review, beside the outcome that best play would have had. `luck` is what the dice added
 * to the chance of winning, and `cost` is what the player's decisions took from it.
 */
function reviewedRunJson(run: Run | undefined): object | null {
	if (!run) return null;

	const { chanceAtStart, luck, cost } = reviewOf(run);
	return {
		seed: run.seed,
		table: run.table.name,
		...outcomeJson(run),
		chanceAtStart,
		luck,
		cost,
		score: scoreOf(run),
		bestPlay: outcomeJson(bestPlay(run)),
	};
}

/** One day of the calendar. The seed of a daily run is its date. */
function dailyRunJson(run: Run): object {
	return { date: run.seed, won: run.ending === 'goal', score: scoreOf(run) };
}

function dailyTwistJson(run: Run): object {
	return { ...dailyRunJson(run), table: run.table.name };
}

/** The whole record book. `now` is an ISO timestamp, which decides whether the streak is still alive. */
function recordBookJson(book: RecordBook, now: string): object {
	const { challenges } = book;
	const runs = dailyRuns(challenges);

	return {
		games: book.games,
		searches: book.searches,
		...countRolls(book.totals),
		// How often each total from 2 to 12 was rolled.
		totals: book.totals,
		bestGames: RULE_SETS.flatMap((rules) => book.best[rules]).map(gameJson),
		luckiestSearch: searchJson(book.luckiest),
		unluckiestSearch: searchJson(book.unluckiest),
		// How many lines of the history could not be read.
		skipped: book.skipped,
		challenges: challenges.finished,
		streak: streakOf(challenges.days, dateOf(now)),
		bestStreak: bestStreakOf(challenges.days),
		days: runs.filter((run) => !isTwist(run.table)).map(dailyRunJson),
		twists: runs.filter((run) => isTwist(run.table)).map(dailyTwistJson),
		lastChallenge: reviewedRunJson(challenges.last),
	};
}

/** Runs `records`, which prints what the Records screen shows. */
export async function runRecords(context: CommandContext): Promise<void> {
	const book = context.history ? await openHistory(historyPath()).read() : EMPTY_RECORD_BOOK;
	const skippedWarning = skippedNotice(book);
	if (skippedWarning) printRemark(skippedWarning);

	const now = new Date().toISOString();
	const historyStatus = context.history ? 'read' : 'off';

	// Scoring every daily run takes time, so the JSON is built only if it will be printed.
	const json = context.json ? recordBookJson(book, now) : {};
	await printResult(context, json, () =>
		recordsLines({ book, history: historyStatus, now }, context.rules, context.forScreenReader),
	);
}
