import { parseInRange } from '../core/input/whole-number.ts';
import { chanceOfGoal } from '../core/odds/goal.ts';
import { raceOdds } from '../core/odds/race.ts';
import { brokeChance, expectedGameRolls, MAX_GAME_WITHIN } from '../core/odds/ruin.ts';
import {
	expectedRolls,
	MAX_WITHIN,
	medianRolls,
	standardDeviation,
	waitingChance,
} from '../core/odds/waiting.ts';
import { overlaps } from '../core/rules/sequence.ts';
import { gameOddsLines, raceOddsLines, sequenceOddsLines } from '../words/lab/odds.ts';
import { type Context, printResult, required } from './context.ts';
import { type GivenTable, gameOf, patternOf, raceOf } from './experiments.ts';

type GivenWithin = { within?: string };

function withinOf({ within }: GivenWithin, most: number): number | null {
	return within === undefined ? null : required(parseInRange(within, 'within', 0, most), '--within');
}

/** `odds sequence`: the exact wait for a pattern. */
export function sequenceOdds(context: Context, faces: readonly string[], given: GivenWithin): Promise<void> {
	const pattern = patternOf(faces);
	const within = withinOf(given, MAX_WITHIN);
	const odds = {
		pattern,
		overlaps: overlaps(pattern, pattern),
		expectedRolls: expectedRolls(pattern),
		standardDeviation: standardDeviation(pattern),
		medianRolls: medianRolls(pattern),
		within,
		chanceWithin: within === null ? null : waitingChance(pattern)(within),
	};
	return printResult(context, odds, () => sequenceOddsLines(odds));
}

/** `odds race`: the exact chance that the first pattern comes first. */
export function raceOddsCommand(context: Context, firstText: string, secondText: string): Promise<void> {
	const race = raceOf(firstText, secondText);
	const { first, second } = race;
	const odds = raceOdds(first, second);
	return printResult(context, { first, second, ...odds }, () => raceOddsLines(race, odds));
}

/** `odds game`: the exact length of a game, and its chances of the goal and of $0. */
export function gameOdds(context: Context, given: GivenTable & GivenWithin): Promise<void> {
	const { kind: _, ...game } = gameOf(context, given);
	const within = withinOf(given, MAX_GAME_WITHIN);
	const odds = {
		...game,
		expectedRolls: expectedGameRolls(game),
		chanceOfGoal: chanceOfGoal(game, game.goal),
		within,
		chanceBrokeWithin: within === null ? null : brokeChance(game)(within),
	};
	return printResult(context, odds, () => gameOddsLines(odds));
}
