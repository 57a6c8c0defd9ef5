import { chanceNow } from '../core/challenge/review.ts';
import { GOAL, newRun } from '../core/challenge/run.ts';
import { dateOf } from '../core/days.ts';
import { seedText } from '../words/dice.ts';
import { dollars, figureLines, precise } from '../words/format.ts';
import { type Context, printResult } from './context.ts';

/** `odds challenge`: a seed's payouts and its chance with best play. It shows no die, so it spoils nothing. */
export function challengeOdds(context: Context): Promise<void> {
	const run = newRun(context.seed ?? dateOf(new Date().toISOString()));
	const { seed, pays } = run;
	const chanceOfGoal = chanceNow(run);
	return printResult(context, { seed, pays, chanceOfGoal }, () =>
		figureLines([
			['Seed', seedText(seed)],
			['Payouts', pays.join(' ')],
			[`Chance of ${dollars(GOAL)}`, `${precise(chanceOfGoal)} with best play`],
		]),
	);
}
