// Names and grades the moves of the challenge. A move is a stake, or the answer to a miss: `reroll` or `pass`.
// To pass is to take the loss and keep the reroll for later, so the player reads it as `save it`.

import { type Decision, type Grade, gradeOf } from '../../core/challenge/review.ts';
import type { Move, Throw } from '../../core/challenge/run.ts';
import { type ChallengeTable, hasMixedTargets } from '../../core/challenge/tables.ts';
import { betOf, STAKES } from '../../core/rules/lucky.ts';
import { dollars } from '../format.ts';

const GRADE_NAMES: Record<Grade, string> = { good: 'Good', slip: 'A slip', blunder: 'A blunder' };

/** Labels for the move that the player made and for the best move. */
export type MoveLabels = { readonly made: string; readonly best: string };

/** Names what a stake bets from some cash: `$25`, or `all $15`. */
export function betName(cash: number, stake: number): string {
	// A player who is short of the stake bets all that is left. If that amount is itself a stake, it is named as one.
	const isAllIn = stake > cash && !STAKES.includes(cash);
	return isAllIn ? `all ${dollars(cash)}` : dollars(betOf(cash, stake));
}

/** Names a move: `$25`, `all $15`, `reroll` or `save it`. */
export function moveName(move: Move, { from: { cash } }: Throw): string {
	if (move === 'reroll') return 'reroll';
	if (move === 'pass') return 'save it';
	return betName(cash, move);
}

/** Grades a decision or a throw in a word or two. Its cost is the chance of the goal that it gave up. */
export function gradeText(judged: { cost: number }): string {
	return judged.cost === 0 ? 'Best play' : GRADE_NAMES[gradeOf(judged)];
}

/** Gives a throw's number, its payout and the cash before it, and also its target where a table has several. */
export function throwHeading({ from, target, pays }: Throw, table: ChallengeTable): string {
	const terms = hasMixedTargets(table) ? `${pays}x on ${target.phrase}` : `paying ${pays}x`;
	return `Throw ${from.throwsMade + 1}, ${terms}, with ${dollars(from.cash)}`;
}

/** Labels the two moves of a decision for a narrow table: `You: $10` and `Best: $25`. */
export function briefMoveLabels({ thrown, made, best }: Decision): MoveLabels {
	return { made: `You: ${moveName(made.move, thrown)}`, best: `Best: ${moveName(best.move, thrown)}` };
}

/**
 * Labels the two moves of a decision in full: `You bet $10` and `$25 was best`. After a miss, `best` always names the
 * other answer, so it is true only of a decision that was a mistake.
 */
export function fullMoveLabels({ thrown, made, best }: Decision): MoveLabels {
	if (made.move === 'reroll') return { made: 'You rerolled', best: 'Saving it was best' };
	if (made.move === 'pass') return { made: 'You took the loss', best: 'A reroll was best' };

	const capitalisedBest = moveName(best.move, thrown).replace('all', 'All');
	return { made: `You bet ${moveName(made.move, thrown)}`, best: `${capitalisedBest} was best` };
}

/** Says what the player did and grades it, for a move that is good enough to need no explanation. */
export function coachLine(decision: Decision): string {
	return `${fullMoveLabels(decision).made}. ${gradeText(decision)}.`;
}
