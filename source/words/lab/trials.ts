// Says what a simulation (a job) in the odds lab is doing: the question that it answers, and how far it has got.
// A job repeats each of its experiments many times, and each repeat is a trial.

import { type Experiment, type Experiments, patternsIn } from '../../core/simulation/experiment.ts';
import type { LabJob } from '../../core/simulation/job.ts';
import type { LabResult } from '../../core/simulation/tally.ts';
import { counted, dollars, duration, number } from '../format.ts';
import { patternText } from '../pattern.ts';
import { unitsOf } from './units.ts';

const TRIAL_NAMES: Record<Experiment['kind'], { singular: string; plural: string }> = {
	sequence: { singular: 'search', plural: 'searches' },
	race: { singular: 'race', plural: 'races' },
	game: { singular: 'player', plural: 'players' },
};

/** Explains the word in each experiment's form that a newcomer may not know. */
export const FORM_NOTES: Record<Experiment['kind'], string> = {
	sequence: 'One trial is one search, which goes on until the pattern comes up.',
	race: 'One trial is one race, which goes on until either pattern comes up.',
	game: 'The stake is what each player bets on every roll.',
};

/** The question that a job's experiments answer. A job has several experiments only to compare waiting times. */
export function labQuestion(experiments: Experiments, isSpoken = false): string {
	const [experiment] = experiments;
	// `many` is "rolls" or "tosses", and `thing` is "die" or "coin".
	const units = unitsOf(experiment);
	const patterns = experiments.flatMap(patternsIn).map((pattern) => patternText(pattern, isSpoken));

	switch (experiment.kind) {
		case 'sequence':
			return `How many ${units.many} of one ${units.thing} until ${patterns.join(', and until ')}?`;
		case 'race':
			return `Which comes first on one ${units.thing}, ${patterns.join(' or ')}?`;
		case 'game':
			return `How long does ${dollars(experiment.cash)} last at a ${dollars(experiment.stake)} stake, playing until it is gone?`;
	}
}

/** The title of an experiment's chart. */
export function chartTitle(experiment: Experiment): string {
	if (experiment.kind === 'race') return `Races won by ${experiment.first}`;
	return experiment.kind === 'game' ? 'Still playing' : experiment.pattern;
}

/** Writes a number of trials with the noun that suits their experiment: `1,000 players`. */
export function trialCount(count: number, { kind }: Experiment): string {
	const { singular, plural } = TRIAL_NAMES[kind];
	return counted(count, singular, plural);
}

/** Says how many of a job's trials are done: `2,400 of 10,000 races`. The slowest experiment sets the number. */
export function trialsDone(results: readonly LabResult[], { experiments, trials }: LabJob): string {
	const [experiment] = experiments;
	const done = results.length > 0 ? Math.min(...results.map((result) => result.trials)) : 0;

	const progress = done < trials ? `${number(done)} of ` : '';
	const each = experiments.length > 1 ? ' each' : '';
	return `${progress}${trialCount(trials, experiment)}${each}`;
}

/** Warns of a long job, and names the key that cancels it. */
export function waitWarning(seconds: number, cancelKey: 'Esc' | 'Ctrl+C', keyAlsoQuits = false): string {
	const effect = keyAlsoQuits ? 'cancels and quits' : 'cancels';
	return `This should take about ${duration(seconds)}. ${cancelKey} ${effect}.`;
}
