// The challenge is a game of twelve throws, played on a table: a set of rules with a cash goal, some rerolls, and a
// target and a payout for each throw. The classic table is offered every day, and any other is called a twist. A
// run's `track` is its throws, in the order that the seed dealt.

import { chanceNow } from '../core/challenge/review.ts';
import { newRun, type Run } from '../core/challenge/run.ts';
import { CLASSIC, isTwist, tableNamed } from '../core/challenge/tables.ts';
import { dateOf } from '../core/days.ts';
import { dollars, preciseChanceText } from '../words/format.ts';
import { seedText } from '../words/seed.ts';
import { type Figure, figureLines } from '../words/table.ts';
import { type CommandContext, printResult } from './context.ts';

/** The figures that are printed only for a twist, because on the classic table they never change. */
function twistFigures({ table, track }: Run): Figure[] {
	if (!isTwist(table)) return [];

	return [
		['Table', table.name],
		['Rerolls', String(table.rerolls)],
		['Targets', track.map(({ target }) => target.name).join(', ')],
	];
}

/**
 * Runs `odds challenge`, which prints a challenge's payouts and the chance of its goal with best play.
 * The seed defaults to today's date, and the table to the classic. No dice are shown, so the challenge is not spoiled.
 */
export function runOddsChallenge(context: CommandContext): Promise<void> {
	const today = dateOf(new Date().toISOString());
	const run = newRun(context.seed ?? today, tableNamed(context.table ?? CLASSIC.name));
	const { name, goal, rerolls } = run.table;
	const pays = run.track.map((terms) => terms.pays);
	const targets = run.track.map(({ target }) => target.name);
	const chanceOfGoal = chanceNow(run);

	const json = { seed: run.seed, pays, chanceOfGoal, table: name, goal, rerolls, targets };
	return printResult(context, json, () =>
		figureLines([
			['Seed', seedText(run.seed)],
			...twistFigures(run),
			['Payouts', pays.join(' ')],
			[`Chance of ${dollars(goal)}`, `${preciseChanceText(chanceOfGoal)} with best play`],
		]),
	);
}
