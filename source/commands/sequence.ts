import { expectedRolls, waitingChance } from '../core/odds/waiting.ts';
import { parsePattern } from '../core/rules/sequence.ts';
import { workOf } from '../core/simulation/experiment.ts';
import { NOT_STARTED } from '../core/simulation/job.ts';
import { foundLines, progressLine } from '../words/search/search.ts';
import { createRunner, poolOf } from '../workers/runner.ts';
import { type Context, printResult, required, seedOf } from './context.ts';
import { warnIfLong } from './experiments.ts';
import { withProgress } from './progress.ts';

/** `sequence`: one search, flat out. */
export async function sequence(context: Context, faces: readonly string[]): Promise<void> {
	const pattern = required(parsePattern(faces.join(' ')));
	const seed = seedOf(context);
	const runner = createRunner(poolOf(context.workerUrl, context.threads));
	warnIfLong(runner, workOf([{ kind: 'sequence', pattern }]));
	const { rolls } = await withProgress(context, (report, signal) =>
		runner.search({ seed, pattern, from: NOT_STARTED, paced: false }, signal, (progress) =>
			report(() => progressLine(pattern, progress)),
		),
	);
	const chanceWithin = waitingChance(pattern)(rolls);
	await printResult(
		context,
		{ pattern, seed, rolls, expectedRolls: expectedRolls(pattern), chanceWithin },
		() => foundLines({ pattern, seed, rolls }),
	);
}
