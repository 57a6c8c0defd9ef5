import { quantile } from '../odds/distribution.ts';
import type { Interval } from '../simulation/interval.ts';
import { sum } from '../sum.ts';
import { chancesOf, type Die, facesOf, kindOf } from './die.ts';
import { LEVEL } from './pearson.ts';
import { chanceOfAtLeast, turningPoint } from './tails.ts';

/** The risk is shared evenly among the faces and the two ends of each, so it holds for all at once. */
function riskOfEachEnd(faces: number): number {
	return LEVEL / (2 * faces);
}

/** The chance that the rolls allow a face to have. Those of all faces hold together at least 95% of the time. */
export function intervalOf({ counts }: Die, count: number): Interval {
	const rolls = sum(counts);
	const risk = riskOfEachEnd(counts.length);
	const lowest = (times: number) =>
		times === 0
			? 0
			: turningPoint(0, times / rolls, (chance) => chanceOfAtLeast(times, rolls, chance) > risk);
	// A face is at its likeliest when all the others together are at their least likely.
	return { low: lowest(count), high: 1 - lowest(rolls - count) };
}

/**
 * The counts, ends included, that a fair die gives a face of this chance. At least 95% of fair dice keep
 * all their faces inside, and a count is outside just when its interval leaves out the fair chance.
 */
export function fairRange(rolls: number, chance: number, faces: number): Interval {
	const risk = riskOfEachEnd(faces);
	const chanceOfFewer = (times: number) => 1 - chanceOfAtLeast(times, rolls, chance);
	return { low: quantile(chanceOfFewer, risk) - 1, high: quantile(chanceOfFewer, 1 - risk) - 1 };
}

/** The faces that came up more often, or less, than the range of a fair die. */
export function oddFacesOf(die: Die): number[] {
	const [rolls, chances] = [sum(die.counts), chancesOf(die)];
	const ranges = new Map(
		[...new Set(chances)].map((chance) => [chance, fairRange(rolls, chance, chances.length)]),
	);
	return facesOf(kindOf(die)).filter((_, at) => {
		const [count = 0, range] = [die.counts[at], ranges.get(chances[at] ?? 0)];
		return range && (count < range.low || count > range.high);
	});
}
