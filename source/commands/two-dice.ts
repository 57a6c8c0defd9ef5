import { Stream } from '../core/dice/faces.ts';
import { facesInPairs, meanTotal, noThrows, thrownTo, totalsIn, winsIn } from '../core/simulation/throws.ts';
import { twoDiceReport } from '../words/two-dice/throws.ts';
import { type Context, printResult } from './context.ts';
import { throwsCsv } from './csv.ts';
import { type GivenTrials, trialsOf } from './experiments.ts';
import { stream } from './progress.ts';

/** `simulate roll`: a seed's faces in pairs. */
export function simulateRoll(context: Context, given: GivenTrials): Promise<void> {
	const { seed, trials } = trialsOf(context, given);
	if (given.csv)
		return stream(context, () => throwsCsv(facesInPairs(seed, 0, trials)), (2 * trials) / Stream.BlockFaces);
	const throws = thrownTo(noThrows(seed), trials);
	const values = {
		seed,
		trials,
		totals: totalsIn(throws),
		meanTotal: meanTotal(throws),
		wins: winsIn(throws),
	};
	return printResult(context, values, () => twoDiceReport(throws, context.spoken));
}
