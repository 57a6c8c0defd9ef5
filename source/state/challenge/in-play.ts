// A run is one play of the challenge. It is in play while the screen on which its moves are made is on show,
// as opposed to the page of rules before that and the review after it.

import type { Run } from '../../core/challenge/run.ts';
import { STARTING_STAKE } from '../../core/rules/lucky.ts';
import type { State } from '../state.ts';

/** A run, with what the screen needs to show it. */
export type Challenge = {
	readonly run: Run;
	/** Whether this is the one counted run of its date and table (set of rules). Any other run is practice. */
	readonly daily: boolean;
	/** The stake of the next throw, in dollars. */
	readonly stake: number;
	/** Whether the player has set a stake in this run. The full screen offers no throw until then. */
	readonly isStakeSet: boolean;
	/** The run before its last move. It stays on show during the tumble, which is the animation of that move's dice. */
	readonly runBeforeTumble?: Run;
	/**
	 * Whether a shortened tumble has just ended. The player may still press a key to skip it, and that key must not
	 * make the next move.
	 */
	readonly hasLandedEarly?: boolean;
};

/** Sets a run up for play, at the stake of its last throw. */
export function challengeOf(run: Run, { daily }: { daily: boolean }): Challenge {
	// A move that is a number is a throw at that stake.
	const lastStake = run.moves.findLast((move) => typeof move === 'number');
	return { run, daily, stake: lastStake ?? STARTING_STAKE, isStakeSet: lastStake !== undefined };
}

/** The run as the player has seen it, which is one move behind while the dice tumble. */
export function shownRunOf({ run, runBeforeTumble }: Challenge): Run {
	return runBeforeTumble ?? run;
}

/** The challenge with its dice at rest. */
export function withoutTumble(challenge: Challenge): Challenge {
	return { ...challenge, runBeforeTumble: undefined, hasLandedEarly: undefined };
}

/** Whether `current` is the same play as `remembered`, perhaps some moves later. */
function isSamePlay(remembered: Challenge, current: Challenge): boolean {
	const isSameDeal = remembered.run.seed === current.run.seed && remembered.run.table === current.run.table;
	if (remembered.daily !== current.daily || !isSameDeal) return false;

	// A date has only one daily run on a table, but a seed can be practised again once its run is finished.
	// So a finished practice run matches only itself, as it must when the dice of its last move land.
	return current.daily || !remembered.run.ending || remembered.run === current.run;
}

/** Shows a challenge in play, and remembers it for when the player comes back. */
export function putInPlay(state: State, challenge: Challenge): State {
	const index = state.challenges.findLastIndex((remembered) => isSamePlay(remembered, challenge));
	const atRest = withoutTumble(challenge);
	const challenges = index === -1 ? [...state.challenges, atRest] : state.challenges.with(index, atRest);

	return { ...state, screen: { kind: 'challenge', challenge }, challenges };
}
