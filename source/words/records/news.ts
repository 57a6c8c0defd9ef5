// Chooses which of a visit's new records the full screen celebrates.

import { waitingChance } from '../../core/odds/waiting.ts';
import type { Feat } from '../../state/records/feat.ts';
import { type Logged, lastLogged } from '../../state/records/log.ts';
import { luckOf } from '../../state/search/luck.ts';
import type { State } from '../../state/state.ts';
import { featNews } from './records.ts';

/** The record that each feat takes. A first game or search takes the same record as one that beats it later. */
const RECORD_NAMES: Record<Feat, string> = {
	firstCashOut: 'your best game',
	bestCashOut: 'your best game',
	firstSearch: 'your luckiest',
	luckiest: 'your luckiest',
	unluckiest: 'your unluckiest',
};

/** An average search can be the luckiest of a few. Its record is news only if the word on its luck agrees. */
function isNews({ entry, feat }: Logged): boolean {
	if (entry.kind !== 'search' || !feat) return feat !== undefined;

	const luck = luckOf(waitingChance(entry.pattern)(entry.rolls));
	return luck === (feat === 'unluckiest' ? 'unlucky' : 'lucky');
}

/** Announces the record that the latest search set, if that is news. */
export function searchNews(state: State): string | undefined {
	const search = lastLogged(state, 'search');
	return search && isNews(search) ? featNews(state, 'search') : undefined;
}

/** For each of some logged entries, oldest first, names the record that it set and that no later one has taken. */
export function recordsHeld(entries: readonly Logged[]): (string | undefined)[] {
	const names = entries.map((logged) =>
		logged.feat && isNews(logged) ? RECORD_NAMES[logged.feat] : undefined,
	);
	return names.map((name, index) => (name && names.lastIndexOf(name) === index ? name : undefined));
}
