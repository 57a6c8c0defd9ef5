// A single race between two patterns, rolled so that someone can watch it. It is not one of the lab's trials.

import { facesAt } from '../dice/faces.ts';
import { isCoinPattern } from '../rules/sequence.ts';
import { exactMeanRolls, type RaceExperiment } from './experiment.ts';

export type OneRace = {
	/** How many rolls the race took. */
	readonly rolls: number;
	/** The last rolls, which end with the winning pattern. */
	readonly tail: string;
	/** The pattern that won. */
	readonly winner: string;
};

/** All the rolls of a race are held in one string, which is quick up to this mean length. */
const MAX_MEAN_ROLLS = 2e6;
const TAIL_LENGTH = 80;

/** Whether a race is short enough, on average, to be rolled for watching. */
export function canShowRace(race: RaceExperiment): boolean {
	return exactMeanRolls(race) <= MAX_MEAN_ROLLS;
}

/** Turns the faces 1 to 3 into heads, and 4 to 6 into tails. */
function asTosses(faces: string): string {
	return faces.replace(/[1-3]/g, 'H').replace(/[4-6]/g, 'T');
}

/** Rolls one race. Each `index` gives another race from the same seed. */
export function oneRace({ first, second }: RaceExperiment, seed: string, index: number): OneRace {
	// Neither pattern contains the other, so the one that begins first also ends first.
	const eitherPattern = new RegExp(`${first}|${second}`);

	// Read twice as much of the stream each time, until the race ends within it.
	for (let count = TAIL_LENGTH; ; count *= 2) {
		const faces = facesAt(`${index} ${seed}`, 0, count);
		const results = isCoinPattern(first) ? asTosses(faces) : faces;
		const match = eitherPattern.exec(results);
		if (!match) continue;

		const [winner] = match;
		const rolls = match.index + winner.length;
		return { rolls, winner, tail: results.slice(Math.max(0, rolls - TAIL_LENGTH), rolls) };
	}
}
