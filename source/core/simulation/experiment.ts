// The experiments of the odds lab, and the exact answers that their results are compared with. An experiment
// is repeated many times. Each repeat is a "trial", which lasts some number of rolls and may be a "hit".

import type { Parsed } from '../input/problem.ts';
import { parseInRange } from '../input/whole-number.ts';
import type { ChanceWithin } from '../odds/distribution.ts';
import { chanceOfGoal } from '../odds/goal.ts';
import { raceOdds } from '../odds/race.ts';
import { brokeChance, expectedGameRolls } from '../odds/ruin.ts';
import { expectedRolls, waitingChance } from '../odds/waiting.ts';
import type { GameTerms } from '../rules/lucky.ts';
import { isCoinPattern } from '../rules/sequence.ts';
import { sum } from '../sum.ts';
import { MIN_LENGTH_FOR_SKIPPING } from './skip.ts';

export const MAX_TRIALS = 10_000_000;

/** Each trial rolls until the pattern appears. */
export type SequenceExperiment = { readonly kind: 'sequence'; readonly pattern: string };

/** Each trial rolls until either pattern appears. It is a hit if the first pattern wins. */
export type RaceExperiment = { readonly kind: 'race'; readonly first: string; readonly second: string };

/** Each trial plays a game until the player is broke. It is a hit if the cash reached the goal on the way. */
export type GameExperiment = GameTerms & { readonly kind: 'game'; readonly goal: number };

export type Experiment = SequenceExperiment | RaceExperiment | GameExperiment;

/** One or more experiments of the same kind that run together. */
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
	return patternsIn(experiment).some(isCoinPattern);
}

/** The exact mean number of rolls in a trial. */
export function exactMeanRolls(experiment: Experiment): number {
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

/** Makes the function that gives the exact chance that a trial is over within a number of rolls. */
export function exactChanceWithin(experiment: SequenceExperiment | GameExperiment): ChanceWithin {
	return experiment.kind === 'sequence' ? waitingChance(experiment.pattern) : brokeChance(experiment);
}

// Work is measured in units of one roll of the search loop in `scan.ts`, so that one measured speed can time every
// kind of experiment. These are rough costs in that unit: of a roll in each kind of loop, and of a trial itself.
// `skipping` is the faster loop that long patterns use, in `skip.ts`.
const ROLL_COST = { sequence: 1, race: 2.5, game: 25, coins: 7, skipping: 0.5 };
const TRIAL_COST = 150;

function rollCostOf(experiment: Experiment): number {
	if (tossesCoin(experiment)) return ROLL_COST.coins;

	const usesSkipping = experiment.kind === 'sequence' && experiment.pattern.length >= MIN_LENGTH_FOR_SKIPPING;
	return usesSkipping ? ROLL_COST.skipping : ROLL_COST[experiment.kind];
}

/** Estimates the work of running each experiment `trials` times. One search for a pattern is one `sequence` trial. */
export function workOf(experiments: readonly Experiment[], trials = 1): number {
	const trialCosts = experiments.map(
		(experiment) => exactMeanRolls(experiment) * rollCostOf(experiment) + TRIAL_COST,
	);
	return trials * sum(trialCosts);
}
