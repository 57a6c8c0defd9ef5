import { waitingChance } from '../../core/odds/waiting.ts';
import { type Rules, STARTING_CASH, TOTALS } from '../../core/rules/lucky.ts';
import { type Challenges, type KeptRun, NO_CHALLENGES, withRun } from '../challenge/book.ts';
import { type KeptDice, type RollsEntry, withRolls } from '../fair/kept.ts';
import { goalReached } from '../game/figures.ts';

type Played = {
	readonly seed: string;
	/** Whether the run was given its seed. Such a run can be rehearsed, so it sets no records. */
	readonly seeded: boolean;
};

export type GameEntry = Played & {
	readonly kind: 'game';
	readonly rules: Rules;
	readonly cash: number;
	readonly peak: number;
	/** How often each total from 2 to 12 was rolled. */
	readonly totals: readonly number[];
};
export type SearchEntry = Played & {
	readonly kind: 'search';
	readonly pattern: string;
	readonly rolls: number;
};
type ChallengeEntry = Played & KeptRun & { readonly kind: 'challenge' };
export type Entry = GameEntry | SearchEntry | ChallengeEntry | RollsEntry;
export type Dated<Kind extends Entry = Entry> = Kind & { readonly at: string };

/** A search, with the exact share of searches for its pattern that finish as soon. */
export type RankedSearch = Dated<SearchEntry> & { readonly chanceWithin: number };

/** Everything that Records shows. It holds totals and the best and latest few, never the whole history. */
export type Book = {
	readonly games: number;
	/** How many games reached a goal, and the most cash that any held. */
	readonly goals: number;
	readonly peak: number;
	readonly searches: number;
	readonly totals: readonly number[];
	readonly best: Readonly<Record<Rules, readonly Dated<GameEntry>[]>>;
	readonly luckiest?: RankedSearch;
	readonly unluckiest?: RankedSearch;
	readonly challenges: Challenges;
	readonly kept: KeptDice;
	/** Lines of the history that could not be read. */
	readonly skipped: number;
};

/** Where entries are kept between runs. Reading and appending throw when the file cannot be used. */
export type History = {
	/** Reads what the history holds at the moment of the call, ignoring anything appended later. */
	read(signal?: AbortSignal): Promise<Book>;
	append(entry: Dated): void;
	/** The moves of daily runs that any copy of the program has appended since the read, or since the last call. */
	newDailyMoves(): Dated[];
};

export type Feat = 'firstCashOut' | 'bestCashOut' | 'firstSearch' | 'luckiest' | 'unluckiest';

export const EMPTY_BOOK: Book = {
	games: 0,
	goals: 0,
	peak: 0,
	searches: 0,
	totals: TOTALS.map(() => 0),
	best: { classic: [], even: [] },
	challenges: NO_CHALLENGES,
	kept: { dice: {} },
	skipped: 0,
};

const RANKED_GAMES = 10;

function withGame(book: Book, game: Dated<GameEntry>): Book {
	const totals = book.totals.map((count, index) => count + (game.totals[index] ?? 0));
	const table = book.best[game.rules];
	const ranks = !game.seeded && game.cash > (table[RANKED_GAMES - 1]?.cash ?? 0);
	// The sort is stable, so of equal cash-outs the earlier keeps its place.
	const ranked = ranks ? [...table, game].sort((a, b) => b.cash - a.cash).slice(0, RANKED_GAMES) : table;
	return {
		...book,
		games: book.games + 1,
		goals: book.goals + (goalReached(game.peak) ? 1 : 0),
		peak: Math.max(book.peak, game.peak),
		totals,
		best: { ...book.best, [game.rules]: ranked },
	};
}

function withSearch(book: Book, search: Dated<SearchEntry>): Book {
	const counted = { ...book, searches: book.searches + 1 };
	if (search.seeded) return counted;
	const ranked = { ...search, chanceWithin: waitingChance(search.pattern)(search.rolls) };
	const { luckiest = ranked, unluckiest = ranked } = book;
	return {
		...counted,
		luckiest: ranked.chanceWithin < luckiest.chanceWithin ? ranked : luckiest,
		unluckiest: ranked.chanceWithin > unluckiest.chanceWithin ? ranked : unluckiest,
	};
}

/** Enters one more line of the history in the book. */
export function withEntry(book: Book, entry: Dated): Book {
	switch (entry.kind) {
		case 'game':
			return withGame(book, entry);
		case 'search':
			return withSearch(book, entry);
		case 'rolls':
			return { ...book, kept: withRolls(book.kept, entry) };
		case 'challenge': {
			const challenges = withRun(book.challenges, entry);
			return challenges ? { ...book, challenges } : { ...book, skipped: book.skipped + 1 };
		}
	}
}

/** The record that an entry set, given the book before and after it was entered. */
export function featOf(entry: Entry, before: Book, after: Book): Feat | undefined {
	if (entry.kind === 'game') {
		const top = (book: Book) => book.best[entry.rules][0]?.cash ?? 0;
		if (top(after) === top(before) || entry.cash <= STARTING_CASH) return undefined;
		return top(before) === 0 ? 'firstCashOut' : 'bestCashOut';
	}
	if (after.luckiest && !before.luckiest) return 'firstSearch';
	if (after.luckiest !== before.luckiest) return 'luckiest';
	return after.unluckiest !== before.unluckiest ? 'unluckiest' : undefined;
}
