import type { gameOddsFigures, sequenceFigures } from '../../core/odds/figures.ts';
import { type RaceOdds, raceOdds } from '../../core/odds/race.ts';
import type { RaceExperiment } from '../../core/simulation/experiment.ts';
import { patternText } from '../dice.ts';
import { counted, dollars, type Figure, figureLines, number, precise } from '../format.ts';
import { explanation, overlapWorking, unitsOf } from './explain.ts';

function rolls(value: number): string {
	return number(value, Number.isInteger(value) ? 0 : 2);
}

function withinFigure(
	label: string,
	within: number | null,
	chance: number | null,
	{ one, many } = unitsOf(''),
): Figure[] {
	return within === null || chance === null
		? []
		: [[`${label} within ${counted(within, one, many)}`, precise(chance)]];
}

/** The exact figures of a pattern's wait, and the overlaps behind them. */
export function sequenceOddsLines(odds: ReturnType<typeof sequenceFigures>, spoken: boolean): string[] {
	const units = unitsOf(odds.pattern);
	const figures: Figure[] = [
		[`Expected ${units.many}`, rolls(odds.expectedRolls)],
		['Standard deviation', rolls(odds.standardDeviation)],
		[`Median ${units.many}`, rolls(odds.medianRolls)],
		...withinFigure('Chance', odds.within, odds.chanceWithin, units),
	];
	return [...figureLines(figures), overlapWorking(odds.pattern, spoken)];
}

/** The exact figures of a race, and why. */
export function raceOddsLines(race: RaceExperiment, odds: RaceOdds, spoken: boolean): string[] {
	const side = (pattern: string, { fraction, chanceFirst }: RaceOdds): Figure => [
		`${patternText(pattern, spoken)} comes first`,
		`${fraction} = ${precise(chanceFirst)}`,
	];
	const figures: Figure[] = [
		side(race.first, odds),
		side(race.second, raceOdds(race.second, race.first)),
		[`Expected ${unitsOf(race).many}`, rolls(odds.expectedRolls)],
	];
	const { why, more } = explanation([race], spoken);
	return [...figureLines(figures), why, ...more];
}

/** The exact figures of a game, and why. */
export function gameOddsLines(odds: ReturnType<typeof gameOddsFigures>): string[] {
	const { rules, cash, stake, goal } = odds;
	// Short of the goal its chance is never nothing, though it may be too small for a double.
	const chance =
		cash >= goal ? '100% (already reached)' : precise(Math.max(odds.chanceOfGoal, Number.MIN_VALUE));
	const figures: Figure[] = [
		['Expected rolls until $0', rolls(odds.expectedRolls)],
		[`Chance of reaching ${dollars(goal)}`, chance],
		...withinFigure('Chance of $0', odds.within, odds.chanceBrokeWithin),
	];
	return [
		`${dollars(cash)} at a ${dollars(stake)} stake, ${rules} rules`,
		...figureLines(figures),
		explanation([{ kind: 'game', ...odds }]).why,
	];
}
