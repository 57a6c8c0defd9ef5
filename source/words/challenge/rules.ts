import { THROWS } from '../../core/challenge/deal.ts';
import { GOAL, REROLLS } from '../../core/challenge/run.ts';
import { STARTING_CASH } from '../../core/rules/lucky.ts';
import type { Challenge } from '../../state/challenge/challenge.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { seedText } from '../dice.ts';
import { dollars } from '../format.ts';

export const AIM = `Turn ${dollars(STARTING_CASH)} into ${dollars(GOAL)} within ${THROWS} throws.`;

export const RULES = [
	'7 or 11 wins, and each throw has its own payout. A miss loses the bet.',
	`After a miss, one of ${REROLLS} rerolls keeps the higher die and rolls the other.`,
	'Your stakes and rerolls are scored out of 100, win or lose.',
];

/** Says what kind of run this is. */
export function runKind({ daily }: Challenge): string {
	return daily
		? 'Everyone has the same dice today, and only your first run counts.'
		: 'This is practice: each move is judged, and the streak is left alone.';
}

/** Names a run by its date, or as practice by its seed. */
export function runName({ daily, run }: Challenge): string {
	return daily ? `Challenge of ${run.seed}` : `Practice, seed ${seedText(run.seed)}`;
}

/** Says that the run is not being saved, if it is not. */
export function notKept(state: State): string | undefined {
	return isSaving(state)
		? undefined
		: `This run is not kept${state.history === 'off' ? ' (--no-history)' : ''}.`;
}

/** The longest name that leaves the header room for its counters at 80 columns. */
const LONGEST_NAME = 30;

/** A challenge's title. It says so if the run is not being kept. */
export function challengeTitle(state: State, challenge: Challenge, roomy: boolean): string {
	const full = runName(challenge);
	const fits = roomy && full.length <= LONGEST_NAME && /^[ -~]*$/.test(full);
	const name = fits ? full : challenge.daily ? 'Challenge' : 'Practice';
	return isSaving(state) ? name : roomy ? `${name} (not kept)` : 'Not kept';
}
