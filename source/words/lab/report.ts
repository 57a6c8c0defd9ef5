import type { LabJob } from '../../core/simulation/job.ts';
import type { Result } from '../../core/simulation/tally.ts';
import { seedLine } from '../dice.ts';
import { intervalCaveat } from './caveat.ts';
import { estimateSentence, estimatesOf } from './estimates.ts';
import { explanation, labQuestion, trialCount } from './explain.ts';
import { conclusionOf, shapeOf } from './spoken.ts';
import { histogramTable, survivalTable } from './tables.ts';

function resultLines(result: Result, spoken: boolean): string[] {
	const { experiment, trials } = result;
	const tables = [histogramTable(result), experiment.kind === 'game' ? survivalTable(result) : []];
	return [
		'',
		trialCount(trials, experiment) + (experiment.kind === 'sequence' ? ` for ${experiment.pattern}` : ''),
		...estimatesOf(result).map(estimateSentence),
		...(spoken ? shapeOf(result) : tables.flatMap((table) => (table.length > 0 ? ['', ...table] : []))),
	];
}

/** A finished run of experiments as plain lines: what was asked, what came out, and why. Aloud, the conclusion is first. */
export function labReport(
	{ experiments, seed }: LabJob,
	results: readonly Result[],
	spoken: boolean,
): string[] {
	const caveat = intervalCaveat(results);
	const { why, more } = explanation(experiments);
	return [
		...(spoken ? results.map(conclusionOf) : [labQuestion(experiments)]),
		...results.flatMap((result) => resultLines(result, spoken)),
		'',
		why,
		...more,
		...(caveat ? [caveat] : []),
		seedLine(seed),
	];
}
