import { diceOf } from '../core/rules/lucky.ts';
import { throwLines, youRolled } from '../words/dice.ts';
import { seedLine } from '../words/seed.ts';
import { type CommandContext, commandSeed, printResult } from './context.ts';

/** Runs `roll`, which throws two dice. They are the first throw of a game with the same seed. */
export function runRoll(context: CommandContext): Promise<void> {
	const seed = commandSeed(context);
	const dice = diceOf(seed, 0);
	const total = dice[0] + dice[1];

	return printResult(context, { seed, dice, total }, () => [
		...throwLines(dice, context.forScreenReader),
		youRolled(total),
		seedLine(seed),
	]);
}
