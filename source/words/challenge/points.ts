// Writes changes in the chance of reaching the challenge's goal as points. A fall from 60% to 59% is one point.

export const ABOUT_POINTS = 'A point is one win in 100 runs.';

/** Fewer points than this would round to 0.0. */
const MIN_SHOWN_POINTS = 0.05;

/** Writes the size of a change in chance as points. A tiny change is `under 0.1`, never `0.0`. */
export function unsignedPoints(change: number): string {
	const points = 100 * Math.abs(change);
	return points > 0 && points < MIN_SHOWN_POINTS ? 'under 0.1' : points.toFixed(1);
}

/** Writes a change in chance as points with a sign: `+4.2`, `-0.7`, or `0.0`. It is short enough for a table's column. */
export function signedPoints(change: number): string {
	const points = (100 * Math.abs(change)).toFixed(1);
	if (points === '0.0') return points;
	return `${change < 0 ? '-' : '+'}${points}`;
}
