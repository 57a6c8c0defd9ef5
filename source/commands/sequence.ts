import { expectedRolls, waitingChance } from '../core/odds/waiting.ts';
import { parsePattern } from '../core/rules/sequence.ts';
import { workOf } from '../core/simulation/experiment.ts';
import { NOT_STARTED } from '../core/simulation/job.ts';
import { foundLines, progressLine } from '../words/search/search.ts';
import { createRunner, poolOf } from '../workers/runner.ts';
import { type CommandContext, commandSeed, printResult, valueOrThrow } from './context.ts';
import { warnIfLong } from './experiments.ts';
import { withProgress } from './progress.ts';

/** Runs `sequence`, which rolls one die at full speed until a pattern appears. */
export async function runSequence(context: CommandContext, patternParts: readonly string[]): Promise<void> {
	const pattern = valueOrThrow(parsePattern(patternParts.join(' ')));
	const seed = commandSeed(context);

	const runner = createRunner(poolOf(context.workerUrl, context.threads));
	warnIfLong(runner, workOf([{ kind: 'sequence', pattern }]));

	const { rolls } = await withProgress(context, (reportProgress, signal) =>
		runner.search({ seed, pattern, from: NOT_STARTED, paced: false }, signal, (progress) =>
			reportProgress(() => progressLine(pattern, progress)),
		),
	);

	// This is the chance that a search ends within as many rolls as this one took.
	const chanceWithin = waitingChance(pattern)(rolls);
	const json = { pattern, seed, rolls, expectedRolls: expectedRolls(pattern), chanceWithin };
	await printResult(context, json, () => foundLines({ pattern, seed, rolls }));
}
