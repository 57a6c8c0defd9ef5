import { quantile } from '../odds/distribution.ts';

/** How long a paced experiment takes at the least, so that its chart can be seen to fill. */
export const FILL_MS = 2000;

/**
 * How many rolls a paced search may have shown after some time: 6t·e^(0.86t²) at t seconds. That is
 * four in the first half second, about 40,000 at three seconds, and beyond any machine at five.
 */
export function pacedRolls(milliseconds: number): number {
	const seconds = milliseconds / 1000;
	return Math.floor(6 * seconds * Math.exp(0.86 * seconds ** 2));
}

/** When the pace reaches a roll, so that a paused search resumes at the speed it had. */
export function pacedTime(rolls: number): number {
	return quantile(pacedRolls, rolls);
}

/** Whether the pace still holds a search back. From a billion rolls on it allows eight billion a second and more. */
export function isSpeedingUp({ paced, progress }: { paced: boolean; progress: { rolls: number } }): boolean {
	return paced && progress.rolls < 1e9;
}
