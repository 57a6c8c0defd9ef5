import type { Parsed } from '../input/problem.ts';
import { parseInRange } from '../input/whole-number.ts';
import type { ChanceWithin } from '../odds/distribution.ts';
import { chanceOfGoal } from '../odds/goal.ts';
import { raceOdds } from '../odds/race.ts';
import { brokeChance, expectedGameRolls } from '../odds/ruin.ts';
import { expectedRolls, waitingChance } from '../odds/waiting.ts';
import type { GameTerms } from '../rules/lucky.ts';
import { isCoins } from '../rules/sequence.ts';
import { sum } from '../sum.ts';
import { SKIPPED_FROM } from './skip.ts';

export const MAX_TRIALS = 10_000_000;

export type SequenceExperiment = { readonly kind: 'sequence'; readonly pattern: string };
export type RaceExperiment = { readonly kind: 'race'; readonly first: string; readonly second: string };
export type GameExperiment = GameTerms & { readonly kind: 'game'; readonly goal: number };

/**
 * Something to try many times. Every trial lasts some number of rolls, and may be a hit: the first
 * pattern won its race, or the player touched the goal.
 */
export type Experiment = SequenceExperiment | RaceExperiment | GameExperiment;

/** Experiments of one kind that run together. */
export type Experiments = readonly [Experiment, ...Experiment[]];

/** Reads a number of trials. */
export function parseTrials(text: string): Parsed<number> {
	return parseInRange(text, 'trials', 1, MAX_TRIALS);
}

/** The patterns of an experiment. A game has none. */
export function patternsIn(experiment: Experiment): string[] {
	if (experiment.kind === 'game') return [];
	return experiment.kind === 'race' ? [experiment.first, experiment.second] : [experiment.pattern];
}

/** Whether an experiment tosses a coin, in which case each of its rolls is a toss. */
export function tossesCoin(experiment: Experiment): boolean {
	return patternsIn(experiment).some(isCoins);
}

/** The exact mean length of a trial. */
export function exactRolls(experiment: Experiment): number {
	switch (experiment.kind) {
		case 'sequence':
			return expectedRolls(experiment.pattern);
		case 'race':
			return raceOdds(experiment.first, experiment.second).expectedRolls;
		case 'game':
			return expectedGameRolls(experiment);
	}
}

/** The exact chance that a trial is a hit. */
export function exactHitChance(experiment: RaceExperiment | GameExperiment): number {
	return experiment.kind === 'race'
		? raceOdds(experiment.first, experiment.second).chanceFirst
		: chanceOfGoal(experiment, experiment.goal);
}

/** The exact chance that a trial is over within so many rolls. */
export function exactLengths(experiment: SequenceExperiment | GameExperiment): ChanceWithin {
	return experiment.kind === 'sequence' ? waitingChance(experiment.pattern) : brokeChance(experiment);
}

// Rough costs in rolls of the scan kernel, so that one measured speed can time every kind of work.
const ROLL_COST = { sequence: 1, race: 2.5, game: 25, coins: 7, skipped: 0.5 };
const TRIAL_COST = 150;

/** About how much work some trials are, in rolls of the scan kernel. A search is one trial of its pattern. */
export function workOf(experiments: readonly Experiment[], trials = 1): number {
	const costs = experiments.map((experiment) => {
		const skips = experiment.kind === 'sequence' && experiment.pattern.length >= SKIPPED_FROM;
		const roll = ROLL_COST[tossesCoin(experiment) ? 'coins' : skips ? 'skipped' : experiment.kind];
		return exactRolls(experiment) * roll + TRIAL_COST;
	});
	return trials * sum(costs);
}
