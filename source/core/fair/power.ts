// How many rolls the chi-square test needs to catch a biased die. The test's "power" is its chance of
// catching the bias. A biased die's statistic follows a non-central chi-square distribution, whose
// "non-centrality" grows in proportion to the rolls.

import { chancesOf, type Die } from './die.ts';
import { criticalValueOf } from './pearson.ts';
import { chiSquareTail, turningPoint } from './tails.ts';

/** Unless another bias is asked about, one face comes up a fifth more often than it should. */
export const DEFAULT_BIAS = 1 / 5;
const WANTED_POWER = 4 / 5;

// These limit the search for a non-centrality, and the number of terms that `powerAt` adds up.
// Both are well beyond what a die of 100 sides needs.
const MAX_NONCENTRALITY = 100;
const MIXTURE_TERMS = 120;

/**
 * The tail of a non-central chi-square distribution is a mixture of central tails, with Poisson weights.
 * `centralTails[k]` is the central tail at the critical value with 2k more degrees of freedom.
 */
function powerAt(noncentrality: number, centralTails: readonly number[]): number {
	const poissonMean = noncentrality / 2;
	let power = 0;
	let weight = Math.exp(-poissonMean);
	for (const [term, tail] of centralTails.entries()) {
		power += weight * tail;
		weight *= poissonMean / (term + 1);
	}
	return power;
}

const noncentralityCache = new Map<number, number>();

/** The non-centrality at which the test has the wanted power. */
function noncentralityNeeded(degreesOfFreedom: number): number {
	const cached = noncentralityCache.get(degreesOfFreedom);
	if (cached !== undefined) return cached;

	const criticalValue = criticalValueOf(degreesOfFreedom);
	const centralTails = Array.from({ length: MIXTURE_TERMS }, (_, term) =>
		chiSquareTail(criticalValue, degreesOfFreedom + 2 * term),
	);
	const needed = turningPoint(0, MAX_NONCENTRALITY, (value) => powerAt(value, centralTails) > WANTED_POWER);
	noncentralityCache.set(degreesOfFreedom, needed);
	return needed;
}

/**
 * The rolls, to two significant figures, that catch a bias 4 times in 5. The bias is how much too often
 * one face comes up, as a share of its fair chance p. That face is the likeliest one, which for the
 * totals of two dice is the 7.
 *
 * If the other faces lose chance in proportion, each roll adds bias² × p / (1 − p) to the non-centrality.
 */
export function rollsNeeded(die: Die, bias = DEFAULT_BIAS): number {
	const noncentrality = noncentralityNeeded(die.counts.length - 1);
	const fairChance = Math.max(...chancesOf(die));
	const rolls = (noncentrality * (1 - fairChance)) / (bias ** 2 * fairChance);
	return Number(rolls.toPrecision(2));
}
