import type { Challenge, State } from '../../../state/state.ts';
import { runName } from '../../../words/challenge/play.ts';

/** The longest name that leaves the header room for its counters at 80 columns. */
const LONGEST_NAME = 30;

/** A challenge's title. It says so if the run is not being kept. */
export function titleOf({ saving }: State, challenge: Challenge, roomy: boolean): string {
	const full = runName(challenge);
	const fits = roomy && full.length <= LONGEST_NAME && /^[ -~]*$/.test(full);
	const name = fits ? full : challenge.daily ? 'Challenge' : 'Practice';
	return saving ? name : roomy ? `${name} (not kept)` : 'Not kept';
}
