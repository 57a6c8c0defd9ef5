// The rules of the challenge as the player reads them, and the names and titles of its runs.

import { THROWS } from '../../core/challenge/deal.ts';
import { GOAL, REROLLS } from '../../core/challenge/run.ts';
import { STARTING_CASH } from '../../core/rules/lucky.ts';
import type { Challenge } from '../../state/challenge/table.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { dollars } from '../format.ts';
import { seedText } from '../seed.ts';

export const CHALLENGE_AIM = `Turn ${dollars(STARTING_CASH)} into ${dollars(GOAL)} within ${THROWS} throws.`;

export const CHALLENGE_RULES = [
	'7 or 11 wins, and each throw has its own payout. A miss loses the bet.',
	`After a miss, one of ${REROLLS} rerolls keeps the higher die and rolls the other.`,
	'Your stakes and rerolls are scored out of 100, win or lose.',
];

/** The longest name that leaves the header room for its counters at 80 columns. */
const MAX_NAME_LENGTH = 30;

/** Only in such text is every character sure to be one column wide. */
const PRINTABLE_ASCII = /^[ -~]*$/;

/** Explains whether a run is the daily challenge or practice. */
export function runKind({ daily }: Challenge): string {
	return daily
		? 'Everyone has the same dice today, and only your first run counts.'
		: 'This is practice: each move is judged, and the streak is left alone.';
}

/** Names a daily run by its date, and a practice run by its seed. */
export function runName({ daily, run }: Challenge): string {
	return daily ? `Challenge of ${run.seed}` : `Practice, seed ${seedText(run.seed)}`;
}

/** Warns that the run is not being saved, if it is not. */
export function notSavedLine(state: State): string | undefined {
	if (isSaving(state)) return undefined;
	return state.history === 'off' ? 'This run is not kept (--no-history).' : 'This run is not kept.';
}

/** The header's title for a run. If the run is not being saved, the title says so even in a small window. */
export function challengeTitle(state: State, challenge: Challenge, isRoomy: boolean): string {
	const shortName = challenge.daily ? 'Challenge' : 'Practice';
	if (!isRoomy) return isSaving(state) ? shortName : 'Not kept';

	const fullName = runName(challenge);
	const hasRoomForFullName = fullName.length <= MAX_NAME_LENGTH && PRINTABLE_ASCII.test(fullName);
	const name = hasRoomForFullName ? fullName : shortName;
	return isSaving(state) ? name : `${name} (not kept)`;
}
