// The text that opens the review of a challenge run: its lesson, which is one sentence about the player's costliest
// kind of mistake, and what that cost. A point is one percentage point of the chance of reaching the goal, and a
// blunder is a throw of the worst grade.

import { type Lesson, lessonOfRun, type PlayFault } from '../../core/challenge/lesson.ts';
import { type Decision, gradeOf, pointsLostIn, reviewOf } from '../../core/challenge/review.ts';
import type { Run, Throw } from '../../core/challenge/run.ts';
import { lowestGoodPayoutWithReroll } from '../../core/challenge/value.ts';
import { counted } from '../format.ts';
import { unsignedPoints } from './points.ts';

/** A run that lost no more points than this is praised before it is corrected. */
const FEW_POINTS = 3;

/** Up to this many blunders are listed by throw number. More would not fit the line, so only their count is given. */
const MAX_NAMED_BLUNDERS = 2;

/** The faults whose sentences have no figures in them. */
type PlainFault = Exclude<PlayFault, 'smallWithReroll'>;

/** Each fault as a sentence, for a run that had it once and for a run that had it more often. */
const FAULT_SENTENCES: Record<PlainFault, { readonly once: string; readonly often: string }> = {
	bigOnPoorThrow: {
		once: 'You bet too much on a throw that pays less than its odds.',
		often: 'You bet too much on throws that pay less than their odds.',
	},
	moreThanNeeded: {
		once: 'You bet more than you needed to reach the goal.',
		often: 'You bet more than you needed to reach the goal.',
	},
	tooMuchAtRisk: {
		once: 'You risked too much at once: even a throw with good odds can miss.',
		often: 'You risked too much at once: even throws with good odds can miss.',
	},
	shortOfGoal: {
		once: 'You bet too little when one bigger win would have reached the goal.',
		often: 'You bet too little when one bigger win would reach the goal.',
	},
	cashToSpare: {
		once: 'You bet too little when you had cash that you could afford to lose.',
		often: 'You bet too little with cash that you could afford to lose.',
	},
	smallOnGoodThrow: {
		once: 'You bet too little on a throw that pays more than its odds.',
		often: 'You bet too little on throws that pay more than their odds.',
	},
	tooCareful: {
		once: 'You played safe when the goal called for a risk.',
		often: 'You played safe when the goal called for a risk.',
	},
	rerollNeverUsed: {
		once: 'You kept a reroll that you never used.',
		often: 'You took losses to keep rerolls, and did not use them all.',
	},
	rerollHeldBack: {
		once: 'You took a loss that was worth a reroll.',
		often: 'You took losses that were worth a reroll.',
	},
	rerollWasted: {
		once: 'You spent a reroll that was worth more later.',
		often: 'You spent rerolls that were worth more later.',
	},
};

function throwNumber({ from }: Throw): number {
	return from.throwsMade + 1;
}

/** Says from what payout a reroll makes a decision's target worth a bet, so that the player can spot the next one. */
function rerollRule({ thrown: { target } }: Decision): string {
	const payout = lowestGoodPayoutWithReroll(target);
	return `You bet too little: a reroll makes ${target.phrase} a good bet from ${payout}x up.`;
}

function faultSentence({ fault, decisions }: Lesson): string {
	const [costliestDecision] = decisions;
	if (fault === 'smallWithReroll') return rerollRule(costliestDecision);

	const { once, often } = FAULT_SENTENCES[fault];
	return decisions.length === 1 ? once : often;
}

/** Gives a lesson's cost as a part of all the points that the run lost. `cost` is a chance, in which 0.01 is a point. */
function costSentence({ decisions, cost }: Lesson, pointsLost: number): string {
	const throws =
		decisions.length === 1 ? `Throw ${throwNumber(decisions[0].thrown)}` : `${decisions.length} throws`;
	return `${throws} cost ${unsignedPoints(cost)} of the ${pointsLost} points you lost.`;
}

/** Points to the blunders that a lesson does not cover, if there are any. */
function otherBlundersSentence(run: Run, { decisions }: Lesson): string | undefined {
	const lessonThrows = decisions.map(({ thrown }) => thrown);
	const numbers = reviewOf(run)
		.throws.filter((reviewed) => gradeOf(reviewed) === 'blunder' && !lessonThrows.includes(reviewed.thrown))
		.map(({ thrown }) => throwNumber(thrown));

	if (numbers.length === 0) return undefined;
	if (numbers.length === 1) return `Throw ${numbers[0]} was a blunder too.`;
	if (numbers.length > MAX_NAMED_BLUNDERS) return `${numbers.length} other throws were blunders.`;
	return `Other blunders: throws ${numbers.join(', ')}.`;
}

/** Whether a finished run lost so few points that its review opens with praise. */
export function hasLittleToFix(run: Run): boolean {
	return pointsLostIn(run) <= FEW_POINTS;
}

/** The two lines that open a review: the lesson over its cost or, if there is little to fix, praise over the lesson. */
export function lessonLines(run: Run): [headline: string, detail: string] {
	const lesson = lessonOfRun(run);
	if (!lesson) return ['Nothing to fix.', 'Your choices cost under 1 point.'];

	const pointsLost = pointsLostIn(run);
	if (hasLittleToFix(run)) {
		return [`Little to fix: you lost only ${counted(pointsLost, 'point')}.`, faultSentence(lesson)];
	}

	const details = [costSentence(lesson, pointsLost), otherBlundersSentence(run, lesson)];
	return [faultSentence(lesson), details.filter((sentence) => sentence !== undefined).join(' ')];
}
