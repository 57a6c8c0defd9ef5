// Words the lesson with which a review opens: one sentence that the player can use in the next run, and its cost.

import { type Lesson, lessonOfRun, type PlayFault } from '../../core/challenge/lesson.ts';
import type { Run } from '../../core/challenge/run.ts';
import { ABOUT_POINTS, unsignedPoints } from './points.ts';

/** Each fault as a sentence, for a run that had it once and for a run that had it more often. */
const FAULT_SENTENCES: Record<PlayFault, { readonly once: string; readonly often: string }> = {
	bigOnPoorThrow: {
		once: 'You bet too much on a throw that pays less than its odds.',
		often: 'You bet too much on throws that pay less than their odds.',
	},
	moreThanNeeded: {
		once: 'You bet more than you needed to reach the goal.',
		often: 'You kept betting more than you needed to reach the goal.',
	},
	tooMuchAtRisk: {
		once: 'You risked too much at once: even a throw with good odds can miss.',
		often: 'You risked too much at once: even throws with good odds can miss.',
	},
	shortOfGoal: {
		once: 'You bet too little when one bigger win would have reached the goal.',
		often: 'You kept betting too little when one bigger win would reach the goal.',
	},
	cashToSpare: {
		once: 'You bet too little when you had cash that you could afford to lose.',
		often: 'You kept betting too little with cash that you could afford to lose.',
	},
	smallOnGoodThrow: {
		once: 'You bet too little on a throw that pays more than its odds.',
		often: 'You bet too little on throws that pay more than their odds.',
	},
	smallWithReroll: {
		once: 'You bet too little on a throw that a reroll makes a good bet.',
		often: 'You bet too little on throws that a reroll makes good bets.',
	},
	tooCareful: {
		once: 'You played safe when the goal called for a risk.',
		often: 'You kept playing safe when the goal called for a risk.',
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

function costSentence({ decisions, cost }: Lesson): string {
	const [first] = decisions;
	const isOnce = first !== undefined && decisions.length === 1;
	const where = isOnce ? `on throw ${first.thrown.from.throwsMade + 1}` : `over ${decisions.length} throws`;
	return `That cost ${unsignedPoints(cost)} points, ${where}.`;
}

/** A finished run's lesson, and then the figure behind it with what a point means. */
export function lessonLines(run: Run): [lesson: string, figure: string] {
	const lesson = lessonOfRun(run);
	if (!lesson) return ['Nothing to fix.', `Your choices cost under 1 point. ${ABOUT_POINTS}`];

	const { once, often } = FAULT_SENTENCES[lesson.fault];
	return [lesson.decisions.length === 1 ? once : often, `${costSentence(lesson)} ${ABOUT_POINTS}`];
}
