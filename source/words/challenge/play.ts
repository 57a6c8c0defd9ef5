import { reviewOf } from '../../core/challenge/review.ts';
import { changeOf, GOAL, keptDie, type Run, savingFaces, type Throw } from '../../core/challenge/run.ts';
import { betOf } from '../../core/rules/lucky.ts';
import { youRolled } from '../dice.ts';
import { counted, dollars, money, percent } from '../format.ts';
import { cashLeft, verdict } from '../game/play.ts';

export const CHANCE_TITLE = 'Chance with best play';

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
	const chance = percent(reviewOf(run).chance);
	return `You have ${money(cash)} and ${counted(rerolls, 'reroll')}. Chance of ${dollars(GOAL)} with best play: ${chance}.`;
}

/** Tells of a miss that may still be rerolled. */
export function missLine({ dice: [first, second] }: Throw): string {
	return `${youRolled(first + second)} - A miss, so far`;
}

/** Says what a settled throw won or lost. */
export function throwVerdict(thrown: Throw): string {
	return verdict({ total: thrown.dice[0] + thrown.dice[1], change: changeOf(thrown) });
}

/** The question after a miss, and what a reroll would bring. */
export function offerOf({ first, bet, pays }: Throw): { question: string; odds: string } {
	const kept = keptDie(first);
	return {
		question: `Reroll the ${first[1 - kept]} and keep the ${first[kept]}?`,
		odds: `That wins 1 time in ${6 / savingFaces(first)}, and pays ${dollars(bet * pays)}.`,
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
	const { question, odds } = offerOf(run.miss);
	return [question, odds];
}

/** What stands under the verdict: the bet that hangs on a miss, or the cash that is left. */
export function cashLine({ miss, throws, position }: Run): string {
	if (miss) return `${dollars(miss.bet)} is at stake`;
	return throws.length > 0 ? cashLeft(position) : 'Good luck!';
}
