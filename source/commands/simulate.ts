// The `simulate` commands that run on worker threads. Each repeats an experiment for many trials, and prints
// the results beside the exact odds. `simulate roll` needs no threads, and is in `two-dice.ts`.
import { type Experiment, exactHitChance, exactMeanRolls, workOf } from '../core/simulation/experiment.ts';
import { hitInterval, meanInterval } from '../core/simulation/interval.ts';
import type { LabResult } from '../core/simulation/tally.ts';
import { batchSize } from '../core/simulation/trials.ts';
import { labReport } from '../words/lab/report.ts';
import { trialsDone } from '../words/lab/trials.ts';
import { createRunner, poolOf } from '../workers/runner.ts';
import { runBatches } from '../workers/trials.ts';
import { type CommandContext, printResult } from './context.ts';
import { trialsCsv } from './csv.ts';
import {
	type GameOptions,
	prepareTrials,
	readGame,
	readPattern,
	readRace,
	type TrialOptions,
	warnIfLong,
} from './experiments.ts';
import { streamOutput, withProgress } from './progress.ts';

/** A result as `--json` prints it. A hit is a race that the first pattern won, or a game that reached its goal. */
function resultJson(result: LabResult, seed: string): object {
	const { experiment, trials, hits, meanRolls, medianRolls, histogram } = result;
	const { kind: _kind, ...settings } = experiment;
	const common = { ...settings, seed, trials, meanRolls, expectedRolls: exactMeanRolls(experiment) };

	if (experiment.kind === 'race') {
		return {
			...common,
			firstWins: hits,
			interval: hitInterval(result),
			chanceFirst: exactHitChance(experiment),
		};
	}

	const goalFigures =
		experiment.kind === 'game' ? { reachedGoal: hits, chanceOfGoal: exactHitChance(experiment) } : {};
	return { ...common, interval: meanInterval(result) ?? null, medianRolls, ...goalFigures, histogram };
}

/** Runs the trials of an experiment, and prints either a report or, under `--csv`, every trial. */
async function simulate(
	context: CommandContext,
	experiment: Experiment,
	options: TrialOptions,
): Promise<void> {
	const { seed, trials } = prepareTrials(context, options);
	// A paced job would be slowed down so that it can be watched.
	const job = { seed, experiments: [experiment] as const, trials, paced: false };

	const pool = poolOf(context.workerUrl, context.threads);
	const runner = createRunner(pool);
	warnIfLong(runner, workOf(job.experiments, trials));

	if (options.csv) {
		// The CSV is written one batch of trials at a time, so this estimate of the batches measures its progress.
		const batchCount = trials / batchSize(experiment);
		return streamOutput(context, batchCount, (signal) => trialsCsv(runBatches(job, pool, signal)));
	}

	const results = await withProgress(context, (reportProgress, signal) =>
		runner.lab(job, signal, (resultsSoFar) => reportProgress(() => trialsDone(resultsSoFar, job))),
	);
	// There is one result for each experiment of the job, and so only one here.
	for (const result of results) {
		await printResult(context, resultJson(result, seed), () =>
			labReport(job, [result], context.forScreenReader),
		);
	}
}

/** Runs `simulate sequence`, which searches for one pattern many times. */
export function runSimulateSequence(
	context: CommandContext,
	patternParts: readonly string[],
	options: TrialOptions,
): Promise<void> {
	return simulate(context, { kind: 'sequence', pattern: readPattern(patternParts) }, options);
}

/** Runs `simulate race`, which races two patterns many times. */
export function runSimulateRace(
	context: CommandContext,
	firstText: string,
	secondText: string,
	options: TrialOptions,
): Promise<void> {
	return simulate(context, readRace(firstText, secondText), options);
}

/** Runs `simulate game`, which plays many games, each until $0. */
export function runSimulateGame(context: CommandContext, options: GameOptions & TrialOptions): Promise<void> {
	return simulate(context, readGame(context, options), options);
}
