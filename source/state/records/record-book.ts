// The record book holds the totals and bests that the Records screen shows. It is built from the history, the file of
// saved results, one entry at a time, so the whole file is never held in memory.

import { waitingChance } from '../../core/odds/waiting.ts';
import type { Rules } from '../../core/rules/lucky.ts';
import { TOTALS } from '../../core/rules/two-dice.ts';
import { type Challenges, NO_CHALLENGES, withRun } from '../challenge/saved-runs.ts';
import { NO_SAVED_DICE, type SavedDice, withRollsEntry } from '../fair/saved.ts';
import { goalReached } from '../game/figures.ts';
import type { Dated, GameEntry, SearchEntry } from './entry.ts';

/** A search, which rolled one die until a pattern came up, with a measure of its luck. */
export type RankedSearch = Dated<SearchEntry> & {
	/** The exact chance that a search for the same pattern ends within as many rolls. Lower is luckier. */
	readonly chanceWithin: number;
};

export type RecordBook = {
	/** How many games were finished. */
	readonly games: number;
	/** How many games reached a goal. The lowest goal is twice the starting cash. */
	readonly goals: number;
	/** The most cash that any game held. */
	readonly peak: number;
	/** How many searches found their pattern. */
	readonly searches: number;
	/** How often each total from 2 to 12 was rolled, over all games. */
	readonly totals: readonly number[];
	/** The best cash-outs under each set of rules, highest first. */
	readonly best: Readonly<Record<Rules, readonly Dated<GameEntry>[]>>;
	readonly luckiest?: RankedSearch;
	readonly unluckiest?: RankedSearch;
	/** What is known of the runs of the challenge, both daily and practice. */
	readonly challenges: Challenges;
	/** The saved rolls of the player's own dice. */
	readonly savedDice: SavedDice;
	/** How many lines of the history could not be read. */
	readonly skipped: number;
};

export const EMPTY_RECORD_BOOK: RecordBook = {
	games: 0,
	goals: 0,
	peak: 0,
	searches: 0,
	totals: TOTALS.map(() => 0),
	best: { classic: [], even: [] },
	challenges: NO_CHALLENGES,
	savedDice: NO_SAVED_DICE,
	skipped: 0,
};

/** How many games each table of best cash-outs holds. */
const RANKED_GAMES = 10;

/** Puts a game in a table of best cash-outs, if it earns a place. Games with `--seed`, or that ended at $0, never do. */
function rankGame(table: readonly Dated<GameEntry>[], game: Dated<GameEntry>): readonly Dated<GameEntry>[] {
	const cashToBeat = table[RANKED_GAMES - 1]?.cash ?? 0;
	const earnsPlace = !game.seeded && game.cash > cashToBeat;
	if (!earnsPlace) return table;

	// The sort is stable, so of two equal cash-outs the earlier stays ahead.
	return [...table, game].sort((a, b) => b.cash - a.cash).slice(0, RANKED_GAMES);
}

function withGame(book: RecordBook, game: Dated<GameEntry>): RecordBook {
	return {
		...book,
		games: book.games + 1,
		goals: goalReached(game.peak) ? book.goals + 1 : book.goals,
		peak: Math.max(book.peak, game.peak),
		totals: book.totals.map((count, index) => count + (game.totals[index] ?? 0)),
		best: { ...book.best, [game.rules]: rankGame(book.best[game.rules], game) },
	};
}

function withSearch(book: RecordBook, search: Dated<SearchEntry>): RecordBook {
	const counted = { ...book, searches: book.searches + 1 };
	// Play with `--seed` can be rehearsed, so it sets no record.
	if (search.seeded) return counted;

	const ranked = { ...search, chanceWithin: waitingChance(search.pattern)(search.rolls) };
	const luckiest = book.luckiest ?? ranked;
	const unluckiest = book.unluckiest ?? ranked;

	return {
		...counted,
		luckiest: ranked.chanceWithin < luckiest.chanceWithin ? ranked : luckiest,
		unluckiest: ranked.chanceWithin > unluckiest.chanceWithin ? ranked : unluckiest,
	};
}

/** Adds one entry of the history to the record book. A challenge with an illegal move counts as a skipped line. */
export function withEntry(book: RecordBook, entry: Dated): RecordBook {
	switch (entry.kind) {
		case 'game':
			return withGame(book, entry);
		case 'search':
			return withSearch(book, entry);
		case 'rolls':
			return { ...book, savedDice: withRollsEntry(book.savedDice, entry) };
		case 'challenge': {
			const challenges = withRun(book.challenges, entry);
			return challenges ? { ...book, challenges } : { ...book, skipped: book.skipped + 1 };
		}
	}
}
