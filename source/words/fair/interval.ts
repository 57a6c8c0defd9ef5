// Says how far from fair a die may be, by a confidence interval for how often a face comes up. An outlier is a face
// that came up too often or too seldom for a fair die. Even after rounding, an outlier's interval must leave out the
// fair chance, and any other interval must contain it.

import { isCoin } from '../../core/fair/coin.ts';
import type { Die } from '../../core/fair/die.ts';
import { coinIntervalOf, intervalOf } from '../../core/fair/intervals.ts';
import { SIGNIFICANCE_LEVEL } from '../../core/fair/pearson.ts';
import type { Interval } from '../../core/simulation/interval.ts';
import { percent } from '../format.ts';
import { commonestOf, type DieFindings, type FaceFinding } from './findings.ts';
import { nounsFor } from './nouns.ts';

/** An interval and the fair chance, as rounded percentages. */
type Percentages = Interval & { readonly fair: number };

/** With more decimals than this, JavaScript would write the smallest percentages with an exponent. */
const MAX_DECIMALS = 6;

function faceInterval(die: Die, count: number): Interval {
	return isCoin(die) ? coinIntervalOf(die, count) : intervalOf(die, count);
}

/** The decimals that show an interval's width, in percent, to two significant figures. There is always at least one. */
function usualDecimals({ low, high }: Interval): number {
	const widthInPercent = 100 * (high - low);
	const decimals = 1 - Math.floor(Math.log10(widthInPercent));
	return Math.min(MAX_DECIMALS, Math.max(1, decimals));
}

/** Rounds an interval outwards, so that it never claims more than was found. */
function toPercentages({ low, high }: Interval, fairChance: number, decimals: number): Percentages {
	const scale = 10 ** decimals;
	return {
		low: Math.floor(100 * low * scale) / scale,
		high: Math.ceil(100 * high * scale) / scale,
		fair: Math.round(100 * fairChance * scale) / scale,
	};
}

function intervalPhrase({ low, high, fair }: Percentages): string {
	return `${low}% to ${high}% of the time (${fair}% if fair)`;
}

/** Gives an outlier's interval, with as many decimals as it takes to show that it leaves out the fair chance. */
function outlierSentence(die: Die, { face, count, fairChance }: FaceFinding): string {
	const { beforeFace, fairDieGives } = nounsFor(die);
	const interval = faceInterval(die, count);

	for (let decimals = usualDecimals(interval); decimals <= MAX_DECIMALS; decimals++) {
		const shown = toPercentages(interval, fairChance, decimals);
		const leavesOutFair = shown.fair < shown.low || shown.fair > shown.high;
		if (leavesOutFair) return `${beforeFace} ${face} seems to come up ${intervalPhrase(shown)}.`;
	}
	return `${beforeFace} ${face} is at the very edge of what ${fairDieGives}.`;
}

/** Writes an interval that the test found to contain the fair chance. */
function phraseContainingFair({ low, high }: Interval, fairChance: number): string {
	// The ends are found by a search, so one that lies on the fair chance can miss it by a rounding error.
	const interval = { low: Math.min(low, fairChance), high: Math.max(high, fairChance) };
	return intervalPhrase(toPercentages(interval, fairChance, usualDecimals(interval)));
}

/**
 * Says how far from fair the die may be. It says nothing in two cases. With too few rolls, the die could be anything.
 * If the die is biased but no one face stands out, every face's interval holds the fair chance and would look like a pass.
 */
export function intervalSentence(findings: DieFindings): string | undefined {
	const { die, faces, mainOutlier, conclusion } = findings;
	if (mainOutlier) return outlierSentence(die, mainOutlier);

	const hasPassedTest = conclusion === 'noSign';
	if (!hasPassedTest) return undefined;

	const commonest = commonestOf(faces);
	const commonestInterval = faceInterval(die, commonest.count);

	// One interval for all faces would make no sense for the totals of two dice, whose fair chances differ.
	// A coin needs only one, because the chance of one side settles that of the other.
	if (die.totals || isCoin(die)) {
		const phrase = phraseContainingFair(commonestInterval, commonest.fairChance);
		return `${nounsFor(die).beforeFace} ${commonest.face} could still come up ${phrase}.`;
	}

	const rarestInterval = faceInterval(die, Math.min(...die.counts));
	const anyFaceInterval = { low: rarestInterval.low, high: commonestInterval.high };
	return `A face could still come up ${phraseContainingFair(anyFaceInterval, commonest.fairChance)}.`;
}

/** Says what kind of interval was given, for someone whose own 95% interval comes out differently. */
export function intervalMethodSentence(die: Die): string {
	if (isCoin(die)) return 'That is an exact (Clopper-Pearson) 95% interval, not the normal approximation.';

	const faceCount = die.counts.length;
	const level = percent(1 - SIGNIFICANCE_LEVEL / faceCount, 2);
	const intervals = `Each ${nounsFor(die).face} gets an exact (Clopper-Pearson) ${level} interval, wider than a 95% one`;
	return `${intervals}, so that all ${faceCount} hold together at least 95% of the time.`;
}
