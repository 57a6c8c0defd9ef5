import { chanceNow } from '../../core/challenge/review.ts';
import { changeOf, GOAL, keptDie, type Run, savingFaces, type Throw } from '../../core/challenge/run.ts';
import { betOf } from '../../core/rules/lucky.ts';
import { counted, dollars, percent } from '../format.ts';

/** What the next throw would win or lose at a stake. */
export function terms({ pays, position: { throwsMade, cash } }: Run, stake: number): string {
	const [times = 0, bet] = [pays[throwsMade], betOf(cash, stake)];
	return `Win ${dollars(times * bet)} or lose ${dollars(bet)}.`;
}

/** Says what the next throw pays. */
export function payLine({ pays, position: { throwsMade } }: Run): string {
	return `Throw ${throwsMade + 1} pays ${pays[throwsMade]} times the bet.`;
}

/** Says where a run stands between throws. */
export function standing(run: Run): string {
	const { cash, rerolls } = run.position;
	return `You have ${dollars(cash)} and ${counted(rerolls, 'reroll')}. ${chanceLine(run)} with best play.`;
}

/** The chance with best play from here, in a few words. */
export function chanceLine(run: Run): string {
	return `Chance of ${dollars(GOAL)}: ${percent(chanceNow(run))}`;
}

/** Says what a throw won or lost, or that it may still be rerolled. */
export function throwVerdict(thrown: Throw, isSettled = true): string {
	const [total, change] = [thrown.dice[0] + thrown.dice[1], changeOf(thrown)];
	if (!isSettled) return `${total} is a miss, so far`;
	return change > 0
		? `Lucky ${total}! You win ${dollars(change)}`
		: `${total} is a miss. You lose ${dollars(-change)}`;
}

/** The question after a miss, what a reroll needs, and what it would bring. */
export function offerOf({ first, bet, pays }: Throw) {
	const [kept, other] = [first[keptDie(first)], Math.min(...first)];
	const faces = savingFaces(first);
	return {
		question:
			kept === other ? `Reroll one ${kept} and keep the other?` : `Reroll the ${other} and keep the ${kept}?`,
		need: `Need a ${faces.join(' or a ')}`,
		odds: `1 in ${6 / faces.length} to win ${dollars(bet * pays)}`,
	};
}

/** Says how a run ended, if it has. */
export function endingLine({ ending, position: { cash, throwsMade } }: Run): string | undefined {
	const throws = counted(throwsMade, 'throw');
	return (
		ending &&
		{
			goal: `You won, with ${dollars(cash)} in ${throws}!`,
			broke: `You ran out of cash after ${throws}.`,
			lastThrow: `The throws ran out, at ${dollars(cash)}.`,
			outOfReach: `${dollars(GOAL)} is out of reach from ${dollars(cash)}.`,
		}[ending]
	);
}

/** What is being asked, and what hangs on it. */
export function promptOf(run: Run, stake: number): [string, string?] {
	if (run.ending) return [endingLine(run) ?? ''];
	if (!run.miss) return [payLine(run), terms(run, stake)];
	const { question, need, odds } = offerOf(run.miss);
	return [question, `${need}: ${odds}.`];
}
