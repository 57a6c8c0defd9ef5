import { parseInRange } from '../core/input/whole-number.ts';
import { gameOddsFigures, sequenceFigures } from '../core/odds/figures.ts';
import { raceOdds } from '../core/odds/race.ts';
import { MAX_GAME_WITHIN } from '../core/odds/ruin.ts';
import { MAX_WITHIN } from '../core/odds/waiting.ts';
import { gameOddsLines, raceOddsLines, sequenceOddsLines } from '../words/lab/odds.ts';
import { type Context, printResult, required } from './context.ts';
import { type GivenTable, gameOf, patternOf, raceOf } from './experiments.ts';

type GivenWithin = { within?: string };

function withinOf({ within }: GivenWithin, most: number): number | null {
	return within === undefined ? null : required(parseInRange(within, 'within', 0, most), '--within');
}

/** `odds sequence`: the exact wait for a pattern. */
export function sequenceOdds(context: Context, faces: readonly string[], given: GivenWithin): Promise<void> {
	const odds = sequenceFigures(patternOf(faces), withinOf(given, MAX_WITHIN));
	return printResult(context, odds, () => sequenceOddsLines(odds, context.spoken));
}

/** `odds race`: the exact chance that the first pattern comes first. */
export function raceOddsCommand(context: Context, firstText: string, secondText: string): Promise<void> {
	const race = raceOf(firstText, secondText);
	const { first, second } = race;
	const odds = raceOdds(first, second);
	return printResult(context, { first, second, ...odds }, () => raceOddsLines(race, odds, context.spoken));
}

/** `odds game`: the exact length of a game, and its chances of the goal and of $0. */
export function gameOdds(context: Context, given: GivenTable & GivenWithin): Promise<void> {
	const { kind: _, ...game } = gameOf(context, given);
	const odds = gameOddsFigures(game, withinOf(given, MAX_GAME_WITHIN));
	return printResult(context, odds, () => gameOddsLines(odds));
}
