// Most jobs would finish too fast to be seen. A "paced" job shows its progress slowly enough to be watched.
// A job is either an experiment in the odds lab, or a search, which rolls a die until a pattern comes up.

import { quantile } from '../odds/distribution.ts';

/** The least time that a paced experiment takes, so that its chart can be seen to fill. */
export const PACED_LAB_MS = 2000;

const STARTING_ROLLS_PER_SECOND = 6;
/** The factor of t² in the formula of `pacedRolls`. */
const ACCELERATION = 0.86;

/** From this many rolls on, the pace allows about eight billion a second, and so no longer holds a search back. */
const FULL_SPEED_ROLLS = 1e9;

/**
 * How many rolls a paced search may have shown after some time: 6t·e^(0.86t²) at t seconds. That is
 * three in the first half second, about 40,000 at three seconds, and more than any machine can roll at five.
 */
export function pacedRolls(milliseconds: number): number {
	const seconds = milliseconds / 1000;
	return Math.floor(STARTING_ROLLS_PER_SECOND * seconds * Math.exp(ACCELERATION * seconds ** 2));
}

/** The milliseconds at which the pace reaches a roll. A paused search uses this to resume at the speed it had. */
export function pacedTime(rolls: number): number {
	// `quantile` inverts any function that never falls, by bisection.
	return quantile(pacedRolls, rolls);
}

/** Whether a paced search has yet to reach full speed. */
export function isSpeedingUp({ paced, progress }: { paced: boolean; progress: { rolls: number } }): boolean {
	return paced && progress.rolls < FULL_SPEED_ROLLS;
}
