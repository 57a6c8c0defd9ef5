import { parseTrials } from '../core/simulation/experiment.ts';
import { seedLine } from '../words/dice.ts';
import { BadInput, type Context, remark, required, seedOf } from './context.ts';

export type GivenTrials = { trials: string; csv?: boolean };

/** Reads the options that every simulation takes. CSV has no place for a fresh seed, so that is told beside it. */
export function trialsOf(context: Context, given: GivenTrials): { seed: string; trials: number } {
	if (given.csv && context.json) throw new BadInput('--csv and --json cannot be used together.');
	const trials = required(parseTrials(given.trials), '--trials');
	const seed = seedOf(context);
	if (given.csv && !context.seeds.given) remark(seedLine(seed));
	return { seed, trials };
}
