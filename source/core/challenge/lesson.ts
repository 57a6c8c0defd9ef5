// Finds the one thing that a player of the challenge should do differently next time. The "cost" of a decision is
// how much it lowered the chance of reaching the goal. Each costly decision is put down to a fault, and each fault
// gives a possible lesson. A lesson covers all the decisions with its fault, or only one if that one has most of
// their cost. The run's lesson is the one whose decisions cost the most.
// A decision is a stake on a throw, or the answer to a throw that missed: `reroll` a die, or `pass` and take the loss.
// A throw is "good" if a bet on it gains on average, and "poor" if it loses.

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

/** One percentage point of chance. A smaller cost is not worth a lesson. */
const ONE_POINT = 0.01;

/** If one decision makes up this share of a fault's cost, the lesson is about that decision alone, and not a habit. */
const SHARE_OF_ONE_MISTAKE = 0.75;

/** Whether winning an option's bet would reach the goal. */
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

	// `loss.chance` is the chance of still reaching the goal after losing the bet. The best bet is the larger one.
	const costOfLargerLoss = made.loss.chance - best.loss.chance;
	const couldAffordLargerLoss = best.loss.chance > 0 && costOfLargerLoss < ONE_POINT;
	if (couldAffordLargerLoss) return 'cashToSpare';

	const isGoodWithReroll = thrown.from.rerolls > 0 && averageGainWithReroll(thrown) > 0;
	return isGoodWithReroll ? 'smallWithReroll' : 'tooCareful';
}

function faultOf(decision: Decision, finishedRun: Run): PlayFault {
	const { made, best } = decision;
	const endedWithRerolls = finishedRun.position.rerolls > 0;
	if (made.move === 'reroll') return 'rerollWasted';
	if (made.move === 'pass') return endedWithRerolls ? 'rerollNeverUsed' : 'rerollHeldBack';

	// The move was a stake, so the best move is a stake too.
	const wasTooLarge = made.move > Number(best.move);
	return wasTooLarge ? faultOfLargeBet(decision) : faultOfSmallBet(decision);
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

/**
 * The lesson that accounts for the most of a finished run's cost, or undefined if all its mistakes together cost under
 * one point. Lessons are ranked by the decisions that they cover, since those are what the player is told about.
 */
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
