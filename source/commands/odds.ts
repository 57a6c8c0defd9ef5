import { parseInRange } from '../core/input/whole-number.ts';
import { gameOddsFigures, sequenceFigures } from '../core/odds/figures.ts';
import { raceOdds } from '../core/odds/race.ts';
import { MAX_GAME_WITHIN } from '../core/odds/ruin.ts';
import { MAX_WITHIN } from '../core/odds/waiting.ts';
import { gameOddsLines, raceOddsLines, sequenceOddsLines } from '../words/lab/odds.ts';
import { type CommandContext, printResult, valueOrThrow } from './context.ts';
import { type GameOptions, readGame, readPattern, readRace } from './experiments.ts';

/** `--within` asks for the chance of finishing within a number of rolls. */
type WithinOption = { within?: string };

/** Reads `--within`, or returns null if it was not given. */
function readWithin({ within }: WithinOption, maxRolls: number): number | null {
	if (within === undefined) return null;
	return valueOrThrow(parseInRange(within, 'within', 0, maxRolls), '--within');
}

/** Runs `odds sequence`, which prints exact figures for how long a pattern takes to appear. */
export function runOddsSequence(
	context: CommandContext,
	patternParts: readonly string[],
	options: WithinOption,
): Promise<void> {
	const odds = sequenceFigures(readPattern(patternParts), readWithin(options, MAX_WITHIN));
	return printResult(context, odds, () => sequenceOddsLines(odds, context.forScreenReader));
}

/** Runs `odds race`, which prints the exact chance that the first pattern appears before the second. */
export function runOddsRace(context: CommandContext, firstText: string, secondText: string): Promise<void> {
	const race = readRace(firstText, secondText);
	const odds = raceOdds(race.first, race.second);

	const json = { first: race.first, second: race.second, ...odds };
	return printResult(context, json, () => raceOddsLines(race, odds, context.forScreenReader));
}

/** Runs `odds game`, which prints a game's expected length and its exact chances of the goal and of $0. */
export function runOddsGame(context: CommandContext, options: GameOptions & WithinOption): Promise<void> {
	// The figures repeat the game's settings, and `kind` must not reach the JSON with them.
	const { kind: _kind, ...game } = readGame(context, options);
	const odds = gameOddsFigures(game, readWithin(options, MAX_GAME_WITHIN));
	return printResult(context, odds, () => gameOddsLines(odds));
}
