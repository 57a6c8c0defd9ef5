// The exact figures that the `odds` command reports. The fields are its JSON keys, so they must stay as they
// are. `within` is a number of rolls to give a chance for, or null if none was asked about.

import type { GameTerms } from '../rules/lucky.ts';
import { overlaps } from '../rules/sequence.ts';
import { chanceOfGoal } from './goal.ts';
import { brokeChance, expectedGameRolls } from './ruin.ts';
import { expectedRolls, medianRolls, standardDeviation, waitingChance } from './waiting.ts';

/** The figures of `odds sequence`: how long the wait for a pattern is. */
export function sequenceFigures(pattern: string, within: number | null) {
	return {
		pattern,
		// These are the lengths at which the pattern's end is also its start.
		overlaps: overlaps(pattern, pattern),
		expectedRolls: expectedRolls(pattern),
		standardDeviation: standardDeviation(pattern),
		medianRolls: medianRolls(pattern),
		within,
		chanceWithin: within === null ? null : waitingChance(pattern)(within),
	};
}

/** The figures of `odds game`: how long the cash lasts, and how likely it is to reach the goal. */
export function gameOddsFigures(game: GameTerms & { goal: number }, within: number | null) {
	return {
		...game,
		expectedRolls: expectedGameRolls(game),
		chanceOfGoal: chanceOfGoal(game, game.goal),
		within,
		chanceBrokeWithin: within === null ? null : brokeChance(game)(within),
	};
}
