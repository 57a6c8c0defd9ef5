import { chanceNow } from '../core/challenge/review.ts';
import { GOAL, newRun } from '../core/challenge/run.ts';
import { dateOf } from '../core/days.ts';
import { dollars, preciseNumber } from '../words/format.ts';
import { seedText } from '../words/seed.ts';
import { figureLines } from '../words/table.ts';
import { type CommandContext, printResult } from './context.ts';

/**
 * Runs `odds challenge`, which prints a challenge's payouts and the chance of its goal with best play.
 * The seed defaults to today's date. No dice are shown, so the challenge is not spoiled.
 */
export function runOddsChallenge(context: CommandContext): Promise<void> {
	const today = dateOf(new Date().toISOString());
	const run = newRun(context.seed ?? today);
	const chanceOfGoal = chanceNow(run);

	return printResult(context, { seed: run.seed, pays: run.pays, chanceOfGoal }, () =>
		figureLines([
			['Seed', seedText(run.seed)],
			['Payouts', run.pays.join(' ')],
			[`Chance of ${dollars(GOAL)}`, `${preciseNumber(chanceOfGoal)} with best play`],
		]),
	);
}
