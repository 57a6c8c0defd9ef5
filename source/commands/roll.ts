import { diceOf } from '../core/rules/lucky.ts';
import { seedLine, throwLines, youRolled } from '../words/dice.ts';
import { type Context, printResult, seedOf } from './context.ts';

/** `roll`: the first throw of a seed's game. */
export function roll(context: Context): Promise<void> {
	const seed = seedOf(context);
	const dice = diceOf(seed, 0);
	const total = dice[0] + dice[1];
	return printResult(context, { seed, dice, total }, () => [
		...throwLines(dice, context.spoken),
		youRolled(total),
		seedLine(seed),
	]);
}
