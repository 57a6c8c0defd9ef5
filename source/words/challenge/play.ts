// What the challenge says while a run is being played. A miss is a throw that is not 7 or 11.

import { chanceNow } from '../../core/challenge/review.ts';
import { changeOf, GOAL, keptDie, type Run, savingFaces, type Throw } from '../../core/challenge/run.ts';
import { betOf } from '../../core/rules/lucky.ts';
import { sum } from '../../core/sum.ts';
import { counted, dollars, percent } from '../format.ts';

const DIE_SIDES = 6;

/** Says what the next throw would win or lose at a stake or, if there is none yet, how to set one. */
export function challengeTerms({ pays, position }: Run, stake: number | undefined): string {
	if (stake === undefined) return 'Left or Right sets your stake.';

	const multiplier = pays[position.throwsMade] ?? 0;
	const bet = betOf(position.cash, stake);
	return `Win ${dollars(multiplier * bet)} or lose ${dollars(bet)}.`;
}

/** Says what the next throw pays. */
export function payLine({ pays, position: { throwsMade } }: Run): string {
	return `Throw ${throwsMade + 1} pays ${pays[throwsMade]} times the bet.`;
}

/** Gives the player's cash, rerolls and chance of the goal between throws. */
export function standingText(run: Run): string {
	const { cash, rerolls } = run.position;
	return `You have ${dollars(cash)} and ${counted(rerolls, 'reroll')}. ${chanceLine(run)} with best play.`;
}

/** Gives the chance of reaching the goal with best play from here: `Chance of $500: 31.4%`. */
export function chanceLine(run: Run): string {
	return `Chance of ${dollars(GOAL)}: ${percent(chanceNow(run))}`;
}

/** Says what a throw won or lost. A throw is not settled while it may still be rerolled. */
export function throwVerdict(thrown: Throw, isSettled = true): string {
	const total = sum(thrown.dice);
	if (!isSettled) return `${total} is a miss, so far`;

	const change = changeOf(thrown);
	if (change > 0) return `Lucky ${total}! You win ${dollars(change)}`;
	return `${total} is a miss. You lose ${dollars(-change)}`;
}

/** Says how unlikely a reroll of a miss is to win, as the N of "1 in N". */
export function rerollOddsOf(miss: Throw): number {
	return DIE_SIDES / savingFaces(miss.first).length;
}

/** Words the offer of a reroll after a miss: the question, the faces that would win, and the odds and prize. */
export function rerollOffer(miss: Throw): { question: string; need: string; odds: string } {
	const keptFace = miss.first[keptDie(miss.first)];
	const rerolledFace = Math.min(...miss.first);
	const question =
		keptFace === rerolledFace
			? `Reroll one ${keptFace} and keep the other?`
			: `Reroll the ${rerolledFace} and keep the ${keptFace}?`;

	return {
		question,
		need: `Need a ${savingFaces(miss.first).join(' or a ')}`,
		odds: `1 in ${rerollOddsOf(miss)} to win ${dollars(miss.bet * miss.pays)}`,
	};
}

/** Says how a run ended, if it has. */
export function endingLine({ ending, position: { cash, throwsMade } }: Run): string | undefined {
	const throws = counted(throwsMade, 'throw');

	switch (ending) {
		case 'goal':
			return `You won, with ${dollars(cash)} in ${throws}!`;
		case 'broke':
			return `You ran out of cash after ${throws}.`;
		case 'lastThrow':
			return `The throws ran out, at ${dollars(cash)}.`;
		case 'outOfReach':
			return `${dollars(GOAL)} is out of reach from ${dollars(cash)}.`;
		case undefined:
			return undefined;
	}
}

/** The prompt for the player's next decision, and what may be won by it. A finished run has only its ending. */
export function challengePrompt(run: Run, stake: number | undefined): [prompt: string, atStake?: string] {
	const ending = endingLine(run);
	if (ending) return [ending];
	if (!run.miss) return [payLine(run), challengeTerms(run, stake)];

	const { question, need, odds } = rerollOffer(run.miss);
	return [question, `${need}: ${odds}.`];
}
