// Finds the personal record, or feat, that a game or a search has just set. A cash-out is the cash that a game ended
// with, and a search rolls one die until a pattern of faces comes up.

import { STARTING_CASH } from '../../core/rules/lucky.ts';
import type { Entry, GameEntry } from './entry.ts';
import type { RecordBook } from './record-book.ts';

/** A new record that is worth announcing to the player. The last three are set by searches. */
export type Feat = 'firstCashOut' | 'bestCashOut' | 'firstSearch' | 'luckiest' | 'unluckiest';

/** The best cash-out under a game's rules, or 0 if there has been none. */
function bestCash(book: RecordBook, { rules }: GameEntry): number {
	return book.best[rules][0]?.cash ?? 0;
}

function gameFeat(game: GameEntry, before: RecordBook, after: RecordBook): Feat | undefined {
	const previousBest = bestCash(before, game);
	const isNewBest = bestCash(after, game) !== previousBest;
	const madeProfit = game.cash > STARTING_CASH;
	if (!isNewBest || !madeProfit) return undefined;

	return previousBest === 0 ? 'firstCashOut' : 'bestCashOut';
}

function searchFeat(before: RecordBook, after: RecordBook): Feat | undefined {
	if (after.luckiest && !before.luckiest) return 'firstSearch';
	if (after.luckiest !== before.luckiest) return 'luckiest';
	if (after.unluckiest !== before.unluckiest) return 'unluckiest';
	return undefined;
}

/** The record that an entry set, if any, given the record book before and after the entry was added. */
export function featOf(entry: Entry, before: RecordBook, after: RecordBook): Feat | undefined {
	if (entry.kind === 'game') return gameFeat(entry, before, after);
	if (entry.kind === 'search') return searchFeat(before, after);
	return undefined;
}
