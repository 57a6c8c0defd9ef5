import { nextGoal, parseMoney, parseStake } from '../core/rules/lucky.ts';
import { parseRival, parseStudied } from '../core/rules/sequence.ts';
import { type GameExperiment, parseTrials, type RaceExperiment } from '../core/simulation/experiment.ts';
import { longWait, QUICK_WORK, type Runner } from '../core/simulation/job.ts';
import { seedLine } from '../words/dice.ts';
import { waitWarning } from '../words/lab/explain.ts';
import { BadInput, type Context, remark, required, seedOf } from './context.ts';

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

export type GivenTrials = { trials: string; csv?: boolean };

/** Reads the options that every simulation takes. CSV has no place for a fresh seed, so that is told beside it. */
export function trialsOf(context: Context, given: GivenTrials): { seed: string; trials: number } {
	if (given.csv && context.json) throw new BadInput('--csv and --json cannot be used together.');
	const trials = required(parseTrials(given.trials), '--trials');
	const seed = seedOf(context);
	if (given.csv && !context.seeds.given) remark(seedLine(seed));
	return { seed, trials };
}

/** Says how long work should take before it starts, if that is long. */
export function warnIfLong(runner: Runner, work: number): void {
	const seconds = work > QUICK_WORK ? longWait(work, runner.measureSpeed()) : undefined;
	if (seconds !== undefined) remark(waitWarning(seconds, 'Ctrl+C', true));
}
