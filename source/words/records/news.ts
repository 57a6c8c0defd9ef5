// Chooses which new personal records, or feats, the full screen celebrates. They are set by games, and by searches,
// which roll one die until a pattern of faces comes up. An entry is the logged result of one game or search.

import { waitingChance } from '../../core/odds/waiting.ts';
import type { Feat } from '../../state/records/feat.ts';
import { type Logged, lastLogged } from '../../state/records/log.ts';
import { luckOf } from '../../state/search/luck.ts';
import type { State } from '../../state/state.ts';
import { featNews } from './records.ts';

/** The name of the record that each feat sets. A first game is also the best so far, and a first search the luckiest. */
const RECORD_NAMES: Record<Feat, string> = {
	firstCashOut: 'your best game',
	bestCashOut: 'your best game',
	firstSearch: 'your luckiest',
	luckiest: 'your luckiest',
	unluckiest: 'your unluckiest',
};

/**
 * Whether an entry set a record that is worth announcing. An average search can be the luckiest of a few, so a search
 * counts only if it was also lucky (or, for the unluckiest, unlucky) by the exact odds.
 */
function isNews({ entry, feat }: Logged): boolean {
	if (!feat) return false;
	if (entry.kind !== 'search') return true;

	const chanceOfFindingWithin = waitingChance(entry.pattern);
	const luck = luckOf(chanceOfFindingWithin(entry.rolls));
	return luck === (feat === 'unluckiest' ? 'unlucky' : 'lucky');
}

/** Announces the record that the latest search set, if that is news. */
export function searchNews(state: State): string | undefined {
	const search = lastLogged(state, 'search');
	return search && isNews(search) ? featNews(state, 'search') : undefined;
}

/** Names the record that each entry still holds. One that holds none gets undefined. The entries must be oldest first. */
export function recordsHeld(entries: readonly Logged[]): (string | undefined)[] {
	const names = entries.map((logged) =>
		logged.feat && isNews(logged) ? RECORD_NAMES[logged.feat] : undefined,
	);

	// A record belongs to the last entry that set it.
	return names.map((name, index) => (name && names.lastIndexOf(name) === index ? name : undefined));
}
