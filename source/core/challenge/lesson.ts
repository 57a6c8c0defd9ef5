// Finds the one thing that a player should do differently next time. Each decision that gave up some chance is
// put down to a fault, and a run's lesson is the fault that cost the most in all.

import { sum } from '../sum.ts';
import { type Decision, mistakesIn, type Option, reviewOf } from './review.ts';
import type { Run } from './run.ts';
import type { ChallengeTable } from './tables.ts';
import { averageGain, averageGainWithReroll } from './value.ts';

/** Why a decision was not the best. */
export type PlayFault =
	// The bet was larger than the best bet.
	| 'bigOnPoorThrow'
	| 'moreThanNeeded'
	| 'tooMuchAtRisk'
	// The bet was smaller than the best bet.
	| 'shortOfGoal'
	| 'smallOnGoodThrow'
	| 'cashToSpare'
	| 'smallWithReroll'
	| 'tooCareful'
	// The answer to a miss was wrong.
	| 'rerollNeverUsed'
	| 'rerollHeldBack'
	| 'rerollWasted';

export type Lesson = {
	readonly fault: PlayFault;
	/** The decisions that the lesson is drawn from, costliest first. No two are of the same throw. */
	readonly decisions: readonly [Decision, ...Decision[]];
	/** The chance that they gave up together. */
	readonly cost: number;
};

/** Less than this much chance is not worth a lesson. */
const ONE_POINT = 0.01;

/** A decision that has this share of its fault's cost was one mistake, and the rest do not make it a habit. */
const SHARE_OF_ONE_MISTAKE = 0.75;

function winsRun({ win }: Option, { goal }: ChallengeTable): boolean {
	return win !== undefined && win.cash >= goal;
}

function faultOfLargeBet({ thrown, best, table }: Decision): PlayFault {
	if (winsRun(best, table)) return 'moreThanNeeded';
	return averageGain(thrown) < 0 ? 'bigOnPoorThrow' : 'tooMuchAtRisk';
}

function faultOfSmallBet({ thrown, made, best, table }: Decision): PlayFault {
	if (winsRun(best, table) && !winsRun(made, table)) return 'shortOfGoal';
	if (averageGain(thrown) > 0) return 'smallOnGoodThrow';

	const costOfLargerLoss = made.loss.chance - best.loss.chance;
	if (best.loss.chance > 0 && costOfLargerLoss < ONE_POINT) return 'cashToSpare';

	const isGoodWithReroll = thrown.from.rerolls > 0 && averageGainWithReroll(thrown) > 0;
	return isGoodWithReroll ? 'smallWithReroll' : 'tooCareful';
}

function faultOf(decision: Decision, run: Run): PlayFault {
	const { made, best } = decision;
	if (made.move === 'reroll') return 'rerollWasted';
	if (made.move === 'pass') return run.position.rerolls > 0 ? 'rerollNeverUsed' : 'rerollHeldBack';

	return made.move > Number(best.move) ? faultOfLargeBet(decision) : faultOfSmallBet(decision);
}

function costliestFirst(a: { cost: number }, b: { cost: number }): number {
	return b.cost - a.cost;
}

/** The lesson of the decisions that share a fault: the costliest of them, and the others. */
function lessonOfFault(fault: PlayFault, costliest: Decision, others: readonly Decision[]): Lesson {
	const cost = costliest.cost + sum(others.map((decision) => decision.cost));

	const isOneMistake = costliest.cost >= SHARE_OF_ONE_MISTAKE * cost;
	if (isOneMistake) return { fault, decisions: [costliest], cost: costliest.cost };
	return { fault, decisions: [costliest, ...others], cost };
}

/** The fault that cost a finished run the most, or undefined if the run has nothing to fix. */
export function lessonOfRun(run: Run): Lesson | undefined {
	const review = reviewOf(run);
	if (review.cost < ONE_POINT) return undefined;

	const mistakes = mistakesIn(review).sort(costliestFirst);
	const faults = new Set(mistakes.map((decision) => faultOf(decision, run)));
	const lessons = [...faults].flatMap((fault) => {
		const [costliest, ...others] = mistakes.filter((decision) => faultOf(decision, run) === fault);
		return costliest ? [lessonOfFault(fault, costliest, others)] : [];
	});

	return lessons.sort(costliestFirst)[0];
}
