// What `odds`, `simulate` and `sequence` share: reading the arguments that describe an experiment
// (a pattern, a race between two patterns, or a game), and warning of a long wait.
import { nextGoal, parseMoney, parseStake } from '../core/rules/lucky.ts';
import { parseRival, parseStudiedPattern } from '../core/rules/sequence.ts';
import { type GameExperiment, parseTrials, type RaceExperiment } from '../core/simulation/experiment.ts';
import { QUICK_WORK, type Runner, secondsOfLongWait } from '../core/simulation/job.ts';
import { waitWarning } from '../words/lab/trials.ts';
import { seedLine } from '../words/seed.ts';
import { BadInput, type CommandContext, commandSeed, printRemark, valueOrThrow } from './context.ts';

/** The options that describe a game, as they were typed. */
export type GameOptions = { cash: string; stake: string; goal?: string };

/** The options that every simulation takes, as they were typed. */
export type TrialOptions = { trials: string; csv?: boolean };

/** Reads a pattern of die faces or coin tosses. The shell splits it into parts if it was typed with spaces. */
export function readPattern(parts: readonly string[]): string {
	return valueOrThrow(parseStudiedPattern(parts.join(' ')));
}

/** Reads the two patterns of a race. */
export function readRace(firstText: string, secondText: string): RaceExperiment {
	const first = valueOrThrow(parseStudiedPattern(firstText));
	const second = valueOrThrow(parseRival(secondText, first));
	return { kind: 'race', first, second };
}

/** Reads the options that describe a game. */
export function readGame({ rules }: CommandContext, options: GameOptions): GameExperiment {
	const cash = valueOrThrow(parseMoney(options.cash, 'cash'), '--cash');
	const stake = valueOrThrow(parseStake(options.stake), '--stake');
	const goal =
		options.goal === undefined ? nextGoal(cash) : valueOrThrow(parseMoney(options.goal, 'goal'), '--goal');
	return { kind: 'game', rules, cash, stake, goal };
}

/**
 * Reads the number of trials and picks the seed. CSV has no place for the seed, so under `--csv`
 * a seed that the user did not give is printed on standard error.
 */
export function prepareTrials(
	context: CommandContext,
	options: TrialOptions,
): { seed: string; trials: number } {
	if (options.csv && context.json) throw new BadInput('--csv and --json cannot be used together.');

	const trials = valueOrThrow(parseTrials(options.trials), '--trials');
	const seed = commandSeed(context);
	if (options.csv && !context.seeds.given) printRemark(seedLine(seed));
	return { seed, trials };
}

/**
 * Prints an estimate of the wait, if it will be long. `work` is the number of rolls that a search for a pattern
 * would make in the same time.
 */
export function warnIfLong(runner: Runner, work: number): void {
	// Measuring the speed takes time itself, so it is not measured for quick work.
	if (work <= QUICK_WORK) return;

	const seconds = secondsOfLongWait(work, runner.measureSpeed());
	if (seconds === undefined) return;

	const cancellingQuits = true;
	printRemark(waitWarning(seconds, 'Ctrl+C', cancellingQuits));
}
