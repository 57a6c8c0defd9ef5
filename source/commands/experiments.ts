import { nextGoal, parseMoney, parseStake } from '../core/rules/lucky.ts';
import { parseRival, parseStudied } from '../core/rules/sequence.ts';
import type { GameExperiment, RaceExperiment } from '../core/simulation/experiment.ts';
import { type Context, required } from './context.ts';

export type GivenTable = { cash: string; stake: string; goal?: string };

/** Reads a pattern, which the shell has split up if it was typed with spaces. */
export function patternOf(faces: readonly string[]): string {
	return required(parseStudied(faces.join(' ')));
}

/** Reads the two patterns of a race. */
export function raceOf(firstText: string, secondText: string): RaceExperiment {
	const first = required(parseStudied(firstText));
	return { kind: 'race', first, second: required(parseRival(secondText, first)) };
}

/** Reads the options that describe a game. */
export function gameOf({ rules }: Context, given: GivenTable): GameExperiment {
	const cash = required(parseMoney(given.cash, 'cash'), '--cash');
	const stake = required(parseStake(given.stake), '--stake');
	const goal = given.goal === undefined ? nextGoal(cash) : required(parseMoney(given.goal, 'goal'), '--goal');
	return { kind: 'game', rules, cash, stake, goal };
}
