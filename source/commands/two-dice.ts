import { Stream } from '../core/dice/faces.ts';
import {
	emptyThrows,
	facesInPairs,
	meanTotal,
	throwsUpTo,
	totalsIn,
	winsIn,
} from '../core/simulation/throws.ts';
import { twoDiceReport } from '../words/two-dice/throws.ts';
import { type CommandContext, printResult } from './context.ts';
import { throwsCsv } from './csv.ts';
import { prepareTrials, type TrialOptions } from './experiments.ts';
import { streamOutput } from './progress.ts';

/**
 * Runs `simulate roll`, which throws two dice many times. Each throw takes the seed's next two faces.
 * A trial is one throw, and a win is a total of 7 or 11.
 */
export function runSimulateRoll(context: CommandContext, options: TrialOptions): Promise<void> {
	const { seed, trials } = prepareTrials(context, options);

	if (options.csv) {
		// The CSV is written in one piece for each block of the seed's faces, so progress is counted in blocks.
		const faceCount = 2 * trials;
		const blockCount = faceCount / Stream.BlockFaces;
		return streamOutput(context, blockCount, () => throwsCsv(facesInPairs(seed, 0, trials)));
	}

	const throws = throwsUpTo(emptyThrows(seed), trials);
	const json = {
		seed,
		trials,
		totals: totalsIn(throws),
		meanTotal: meanTotal(throws),
		wins: winsIn(throws),
	};
	return printResult(context, json, () => twoDiceReport(throws, context.forScreenReader));
}
