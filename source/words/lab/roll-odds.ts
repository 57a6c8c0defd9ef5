// The plain-text answers of the `odds roll` command. A handful is some dice that are thrown together, and a hit is
// a throw whose total is one of those asked about. The working is the calculation behind an answer.
// Totals have no thousands separators, because in a list of totals a comma separates one from the next.

import {
	allWaysOf,
	alwaysHits,
	type Fraction,
	type Handful,
	type HitOdds,
	type LogChance,
	type ManyThrowsOdds,
	type TotalOdds,
} from '../../core/odds/roll.ts';
import { counted, MIN_CHANCE_AS_ODDS, number, preciseChanceText } from '../format.ts';
import { listWithRanges } from '../ranges.ts';
import { type Figure, figureLines, tableLines } from '../table.ts';

const BAR_WIDTH = 30;

/** The working adds up the ways of no more totals than this. For more, it gives only their sum. */
const MAX_SHOWN_TERMS = 6;

/** Names some dice: `3 dice of 6 sides`. */
export function handfulName({ dice, sides }: Handful): string {
	return `${counted(dice, 'die', 'dice')} of ${sides} sides`;
}

/** Writes a fraction as `25/216`. */
export function fractionText({ numerator, denominator }: Fraction): string {
	return `${numerator}/${denominator}`;
}

/** Puts the signs of a formula into words, since a screen reader skips some and misreads others. */
function spokenFormula(formula: string): string {
	return formula.replaceAll('^', ' to the power ').replaceAll(' x ', ' times ').replaceAll(' - ', ' minus ');
}

/** Writes a chance that may be far too small for a double: `51.7747%`, or `1 in 1.33 x 10^77815`. */
function logChanceText({ log, isCertain }: LogChance): string {
	if (isCertain) return '100%';
	if (log === -Infinity) return '0%';

	const chance = Math.exp(log);
	if (chance >= MIN_CHANCE_AS_ODDS) return preciseChanceText(chance);

	// The N of "1 in N" may overflow from here on, so its digits and its exponent come from the logarithm.
	const powerOfTen = -log / Math.LN10;
	const wholePower = Math.floor(powerOfTen);
	// Rounding 9.999 gives 1.00e+1, which carries one into the exponent.
	const [digits, carry] = (10 ** (powerOfTen - wholePower)).toExponential(2).split('e');
	return `1 in ${digits} x 10^${wholePower + Number(carry)}`;
}

/** Writes a chance over many throws, after its fraction if it has a short one: `671/1296 = 51.7747%`. */
function manyThrowsText(chance: LogChance): string {
	if (!chance.fraction || chance.isCertain) return logChanceText(chance);
	return `${fractionText(chance.fraction)} = ${logChanceText(chance)}`;
}

/** Counts all the ways: `6^3 = 216 equally likely ways`. */
function allWaysPhrase(handful: Handful): string {
	const power = handful.dice > 1 ? `${handful.sides}^${handful.dice} = ` : '';
	return `${power}${number(allWaysOf(handful))} equally likely ways`;
}

function totalsTable(totals: readonly TotalOdds[]): string[] {
	const highestChance = Math.max(...totals.map(({ chance }) => chance));
	const rows = totals.map(({ total, ways, chance }) => {
		const bar = '#'.repeat(Math.round((BAR_WIDTH * chance) / highestChance));
		return [String(total), number(ways), preciseChanceText(chance), bar];
	});

	// Each letter aligns one column to the right or the left. The column of bars has no heading.
	return tableLines([['Total', 'Ways', 'Chance'], ...rows], 'rrll');
}

function totalSentence({ total, ways, chance }: TotalOdds): string {
	return `Total ${total}: ${counted(ways, 'way')}, ${preciseChanceText(chance)}.`;
}

/** Lists every total with its ways and its chance. A screen reader gets a sentence for each, and no bars. */
export function allTotalsLines(handful: Handful, totals: readonly TotalOdds[], isSpoken: boolean): string[] {
	const working = `${handfulName(handful)} can fall in ${allWaysPhrase(handful)}.`;
	if (isSpoken) return [working, ...totals.map(totalSentence)].map(spokenFormula);

	return [...totalsTable(totals), working];
}

/** Gives the chance of a hit as a share of all the ways, in lowest terms if that differs, and as a percentage. */
function oneThrowFigure(handful: Handful, hit: HitOdds): Figure {
	const shareOfWays = fractionText({ numerator: hit.ways, denominator: allWaysOf(handful) });
	const fractions = new Set([shareOfWays, fractionText(hit.hitFraction)]);
	const percentage = alwaysHits(hit) ? '100%' : preciseChanceText(hit.chance);
	return ['Chance in one throw', [...fractions, percentage].join(' = ')];
}

function manyThrowsFigures({ throws, times, exactly, atLeast, atMost }: ManyThrowsOdds): Figure[] {
	const howOften = `${times === 1 ? 'once' : counted(times, 'time')} in ${counted(throws, 'throw')}`;
	return [
		[`Exactly ${howOften}`, manyThrowsText(exactly)],
		[`At least ${howOften}`, manyThrowsText(atLeast)],
		[`At most ${howOften}`, manyThrowsText(atMost)],
	];
}

function oneThrowWorking(handful: Handful, { totals, ways }: HitOdds): string {
	const terms = totals.map((odds) => number(odds.ways));
	const showsTerms = terms.length > 1 && terms.length <= MAX_SHOWN_TERMS;
	const addition = showsTerms ? `${terms.join(' + ')} = ` : '';

	const verb = ways === 1n ? 'makes' : 'make';
	return `Of the ${allWaysPhrase(handful)}, ${addition}${number(ways)} ${verb} such a total.`;
}

/** The formula behind the chances. If `times` is 0 or 1, it needs only the chance of missing every time. */
function manyThrowsWorking(hit: HitOdds, { throws, times }: ManyThrowsOdds): string {
	const hitChance = `(${fractionText(hit.hitFraction)})`;
	const missChance = `(${fractionText(hit.missFraction)})`;

	if (times === 0) return `For 0 times, every throw must miss: ${missChance}^${throws}.`;
	if (times === 1) return `At least once is the opposite of never: 1 - ${missChance}^${throws}.`;

	const formula = `(${throws} choose k) x ${hitChance}^k x ${missChance}^(${throws} - k)`;
	return `Exactly k times is ${formula}. Add up k = ${times} to ${throws} for at least, and 0 to ${times} for at most.`;
}

/** The chance of some totals in one throw, and in many throws if that was asked, with a line of working. */
export function hitOddsLines(
	handful: Handful,
	hit: HitOdds,
	manyThrows: ManyThrowsOdds | undefined,
	isSpoken: boolean,
): string[] {
	const totals = hit.totals.map(({ total }) => total);
	const heading = `A total of ${listWithRanges(totals, 'or')}, with ${handfulName(handful)}`;

	const figures = [oneThrowFigure(handful, hit)];
	if (manyThrows) figures.push(...manyThrowsFigures(manyThrows));

	const needsFormula = manyThrows !== undefined && !alwaysHits(hit);
	const working = needsFormula ? manyThrowsWorking(hit, manyThrows) : oneThrowWorking(handful, hit);

	if (!isSpoken) return [heading, ...figureLines(figures), working];

	const sentences = figures.map(([label, value]) => `${label}: ${value}.`);
	return [`${heading}.`, ...sentences, working].map(spokenFormula);
}
