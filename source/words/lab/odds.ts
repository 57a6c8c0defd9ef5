// The plain-text answers of the `odds` commands, which give exact figures and run no trials.
// `within` is the number of rolls given with `--within`, or null if there was none.

import type { gameOddsFigures, sequenceFigures } from '../../core/odds/figures.ts';
import { type RaceOdds, raceOdds } from '../../core/odds/race.ts';
import type { RaceExperiment } from '../../core/simulation/experiment.ts';
import { counted, dollars, keepAboveZero, number, preciseChanceText } from '../format.ts';
import { patternText } from '../pattern.ts';
import { type Figure, figureLines } from '../table.ts';
import { explanationOf, overlapWorking } from './explain.ts';
import { unitsOf } from './units.ts';

/** Writes a number of rolls, with two decimals unless it is whole. */
function formatRolls(rolls: number): string {
	return number(rolls, Number.isInteger(rolls) ? 0 : 2);
}

/** The exact figures of the wait for a pattern, and the working behind its mean. */
export function sequenceOddsLines(odds: ReturnType<typeof sequenceFigures>, isSpoken: boolean): string[] {
	const units = unitsOf(odds.pattern);
	const figures: Figure[] = [
		[`Expected ${units.many}`, formatRolls(odds.expectedRolls)],
		['Standard deviation', formatRolls(odds.standardDeviation)],
		[`Median ${units.many}`, formatRolls(odds.medianRolls)],
	];

	if (odds.within !== null && odds.chanceWithin !== null) {
		figures.push([
			`Chance within ${counted(odds.within, units.one, units.many)}`,
			preciseChanceText(odds.chanceWithin),
		]);
	}

	return [...figureLines(figures), overlapWorking(odds.pattern, isSpoken)];
}

function comesFirstFigure(pattern: string, { fraction, chanceFirst }: RaceOdds, isSpoken: boolean): Figure {
	return [`${patternText(pattern, isSpoken)} comes first`, `${fraction} = ${preciseChanceText(chanceFirst)}`];
}

/** The exact figures of a race between two patterns, and their explanation. */
export function raceOddsLines(race: RaceExperiment, odds: RaceOdds, isSpoken: boolean): string[] {
	const figures: Figure[] = [
		comesFirstFigure(race.first, odds, isSpoken),
		comesFirstFigure(race.second, raceOdds(race.second, race.first), isSpoken),
		[`Expected ${unitsOf(race).many}`, formatRolls(odds.expectedRolls)],
	];

	const { why, more } = explanationOf([race], isSpoken);
	return [...figureLines(figures), why, ...more];
}

/** The exact figures of a game of Lucky Dice, and their explanation. */
export function gameOddsLines(odds: ReturnType<typeof gameOddsFigures>): string[] {
	const { rules, cash, stake, goal } = odds;
	const goalChance =
		cash >= goal ? '100% (already reached)' : preciseChanceText(keepAboveZero(odds.chanceOfGoal));
	const figures: Figure[] = [
		['Expected rolls until $0', formatRolls(odds.expectedRolls)],
		[`Chance of reaching ${dollars(goal)}`, goalChance],
	];

	if (odds.within !== null && odds.chanceBrokeWithin !== null) {
		figures.push([
			`Chance of $0 within ${counted(odds.within, 'roll')}`,
			preciseChanceText(odds.chanceBrokeWithin),
		]);
	}

	return [
		`${dollars(cash)} at a ${dollars(stake)} stake, ${rules} rules`,
		...figureLines(figures),
		explanationOf([{ kind: 'game', ...odds }]).why,
	];
}
