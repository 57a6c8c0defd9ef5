import { type Decision, mistakesOf, type Review } from '../../core/challenge/review.ts';
import { GOAL } from '../../core/challenge/run.ts';
import { betOf } from '../../core/rules/lucky.ts';
import { dollars } from '../format.ts';

const ADVICE = {
	short: `Next time, look for the stake that reaches ${dollars(GOAL)} in one win.`,
	timid: `Next time, bet more: small wins will not add up to ${dollars(GOAL)}.`,
	bold: 'Next time, bet less: keep enough cash for the throws that follow.',
	flat: 'Next time, bet less on the low payouts, and more on the high ones.',
	reroll: 'Next time, save rerolls for big bets, best with a 5 or 6 to keep.',
	pass: 'Next time, reroll more: those left at the end are worth nothing.',
};

function faultOf({ thrown: { from, pays }, made, best }: Decision): keyof typeof ADVICE {
	if (typeof made !== 'number') return made;
	if (made > Number(best)) return 'bold';
	const reaches = (stake: number) => from.cash + pays * betOf(from.cash, stake) >= GOAL;
	return reaches(Number(best)) && !reaches(made) ? 'short' : 'timid';
}

/** The lesson of the costliest decision. One about a stake is widened if the stakes ignored the payouts both ways. */
export function adviceOf(review: Review): string | undefined {
	const mistakes = mistakesOf(review);
	const [fault] = mistakes.map(faultOf);
	const [over, under] = ['bold', 'timid'].map(
		(kind) => mistakes.find((each) => faultOf(each) === kind)?.thrown.pays,
	);
	const isFlat = (fault === 'bold' || fault === 'timid') && over && under && over < under;
	return fault && ADVICE[isFlat ? 'flat' : fault];
}
