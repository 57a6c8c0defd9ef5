import { type Experiment, exactHitChance, exactRolls, workOf } from '../core/simulation/experiment.ts';
import { hitInterval, meanInterval } from '../core/simulation/interval.ts';
import type { Result } from '../core/simulation/tally.ts';
import { batchSize } from '../core/simulation/trials.ts';
import { trialsDone } from '../words/lab/explain.ts';
import { labReport } from '../words/lab/report.ts';
import { createRunner, poolOf } from '../workers/runner.ts';
import { runBatches } from '../workers/trials.ts';
import { type Context, printResult } from './context.ts';
import { csvChunks } from './csv.ts';
import {
	type GivenTable,
	type GivenTrials,
	gameOf,
	patternOf,
	raceOf,
	trialsOf,
	warnIfLong,
} from './experiments.ts';
import { stream, withProgress } from './progress.ts';

function valuesOf(result: Result, seed: string): object {
	const { experiment, trials, hits, meanRolls, medianRolls, histogram } = result;
	const { kind: _, ...asked } = experiment;
	const common = { ...asked, seed, trials, meanRolls, expectedRolls: exactRolls(experiment) };
	if (experiment.kind === 'race') {
		return {
			...common,
			firstWins: hits,
			interval: hitInterval(result),
			chanceFirst: exactHitChance(experiment),
		};
	}
	const goal = experiment.kind === 'game' && { reachedGoal: hits, chanceOfGoal: exactHitChance(experiment) };
	return { ...common, interval: meanInterval(result) ?? null, medianRolls, ...goal, histogram };
}

async function simulate(context: Context, experiment: Experiment, given: GivenTrials): Promise<void> {
	const { seed, trials } = trialsOf(context, given);
	const job = { seed, experiments: [experiment] as const, trials, paced: false };
	const pool = poolOf(context.workerUrl, context.threads);
	const runner = createRunner(pool);
	warnIfLong(runner, workOf(job.experiments, trials));

	if (given.csv) {
		return stream(
			context,
			(signal) => csvChunks(runBatches(job, pool, signal)),
			trials / batchSize(experiment),
		);
	}
	const results = await withProgress(context, (report, signal) =>
		runner.lab(job, signal, (results) => report(() => trialsDone(results, job))),
	);
	for (const result of results) {
		await printResult(context, valuesOf(result, seed), () => labReport(job, [result], context.spoken));
	}
}

/** `simulate sequence`: many searches for one pattern. */
export function simulateSequence(
	context: Context,
	faces: readonly string[],
	given: GivenTrials,
): Promise<void> {
	return simulate(context, { kind: 'sequence', pattern: patternOf(faces) }, given);
}

/** `simulate race`: many races between two patterns. */
export function simulateRace(
	context: Context,
	first: string,
	second: string,
	given: GivenTrials,
): Promise<void> {
	return simulate(context, raceOf(first, second), given);
}

/** `simulate game`: many games, each played until $0. */
export function simulateGame(context: Context, given: GivenTable & GivenTrials): Promise<void> {
	return simulate(context, gameOf(context, given), given);
}
