import type { GameTerms } from '../rules/lucky.ts';
import { overlaps } from '../rules/sequence.ts';
import { chanceOfGoal } from './goal.ts';
import { brokeChance, expectedGameRolls } from './ruin.ts';
import { expectedRolls, medianRolls, standardDeviation, waitingChance } from './waiting.ts';

/** The exact figures of a pattern's wait, as `odds sequence` gives them. */
export function sequenceFigures(pattern: string, within: number | null) {
	return {
		pattern,
		overlaps: overlaps(pattern, pattern),
		expectedRolls: expectedRolls(pattern),
		standardDeviation: standardDeviation(pattern),
		medianRolls: medianRolls(pattern),
		within,
		chanceWithin: within === null ? null : waitingChance(pattern)(within),
	};
}

/** The exact figures of a game, as `odds game` gives them. */
export function gameOddsFigures(game: GameTerms & { goal: number }, within: number | null) {
	return {
		...game,
		expectedRolls: expectedGameRolls(game),
		chanceOfGoal: chanceOfGoal(game, game.goal),
		within,
		chanceBrokeWithin: within === null ? null : brokeChance(game)(within),
	};
}
