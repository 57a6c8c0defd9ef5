// Exact binomial (Clopper-Pearson) intervals for the faces of a tested die. They are widened by the
// Bonferroni correction, so that those of all the faces hold together at least 95% of the time.

import { quantile } from '../odds/distribution.ts';
import type { Interval } from '../simulation/interval.ts';
import { sum } from '../sum.ts';
import { chancesOf, type Die, facesOf, kindOf } from './die.ts';
import { SIGNIFICANCE_LEVEL } from './pearson.ts';
import { chanceOfAtLeast, turningPoint } from './tails.ts';

/** The 5% risk of error is shared evenly among the faces, and between the two ends of each interval. */
function riskOfEachEnd(faceCount: number): number {
	return SIGNIFICANCE_LEVEL / (2 * faceCount);
}

/** The lowest chance at which `count` or more successes in `rolls` rolls is still likelier than `risk`. */
function lowestPlausibleChance(count: number, rolls: number, risk: number): number {
	if (count === 0) return 0;
	return turningPoint(0, count / rolls, (chance) => chanceOfAtLeast(count, rolls, chance) > risk);
}

function exactInterval(count: number, rolls: number, risk: number): Interval {
	return {
		low: lowestPlausibleChance(count, rolls, risk),
		// A face is at its likeliest when all the other faces together are at their least likely.
		high: 1 - lowestPlausibleChance(rolls - count, rolls, risk),
	};
}

/** The confidence interval for the true chance of a face that came up `count` times on a die. */
export function intervalOf({ counts }: Die, count: number): Interval {
	return exactInterval(count, sum(counts), riskOfEachEnd(counts.length));
}

/**
 * The confidence interval for a side of a coin. One side's chance settles the other's, so there is only one
 * interval, and it is not widened. It excludes the chance 0.5 exactly when the exact binomial test rejects a fair coin.
 */
export function coinIntervalOf({ counts }: Die, count: number): Interval {
	return exactInterval(count, sum(counts), riskOfEachEnd(1));
}

/**
 * The range of counts, ends included, that a fair die gives a face of this chance. At least 95% of fair
 * dice keep all their faces in range. A count is out of range exactly when its confidence interval
 * leaves out the fair chance.
 */
export function fairRange(rolls: number, chance: number, faceCount: number): Interval {
	const risk = riskOfEachEnd(faceCount);
	const chanceOfFewerThan = (count: number) => 1 - chanceOfAtLeast(count, rolls, chance);
	// "Fewer than n" is "at most n - 1", so each quantile is one above the count that is wanted.
	return {
		low: quantile(chanceOfFewerThan, risk) - 1,
		high: quantile(chanceOfFewerThan, 1 - risk) - 1,
	};
}

/** The faces whose counts lie outside the range of a fair die. */
export function unusualFacesOf(die: Die): number[] {
	const rolls = sum(die.counts);
	const chances = chancesOf(die);

	// Faces with the same chance have the same range, so it is worked out only once for them all.
	const rangeByChance = new Map<number, Interval>();
	for (const chance of new Set(chances)) rangeByChance.set(chance, fairRange(rolls, chance, chances.length));

	return facesOf(kindOf(die)).filter((_, index) => {
		const count = die.counts[index] ?? 0;
		const range = rangeByChance.get(chances[index] ?? 0);
		return range !== undefined && (count < range.low || count > range.high);
	});
}
