import { reviewOf } from './review.ts';
import type { Run } from './run.ts';
export type Grade = 'good' | 'slip' | 'blunder';

const scores = new WeakMap<Run, number>();

/** 100 less the points that a run's decisions cost, rounded down, so that only perfect play scores 100. */
export function scoreOf(run: Run): number {
	const score = scores.get(run) ?? Math.max(0, 100 - Math.ceil(100 * reviewOf(run).cost));
	scores.set(run, score);
	return score;
}

/** What is good cost under half a point, and a slip under 3. */
export function gradeOf({ cost }: { cost: number }): Grade {
	return cost < 0.005 ? 'good' : cost < 0.03 ? 'slip' : 'blunder';
}
