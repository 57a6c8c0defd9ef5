// The exact odds of the total of some dice. A "way" is one of the equally likely lists of faces that the dice can
// show. Ways are counted in big integers, since twenty dice of a hundred sides have 10^40 of them.
// A "hit" is a throw that makes one of the totals that were asked about.

import { type Binomial, logChanceOfAtLeast, logChanceOfAtMost, logChanceOfExactly } from './binomial.ts';

export const MAX_HANDFUL_DICE = 20;
export const MAX_THROWS = 100_000;

/** A fraction is worth reading up to this denominator, which allows twelve throws of one die. */
const MAX_SHORT_DENOMINATOR = 1e10;

/** Some fair dice that are thrown together. Each is numbered from 1 to `sides`. */
export type Handful = { readonly dice: number; readonly sides: number };

export type TotalOdds = { readonly total: number; readonly ways: bigint; readonly chance: number };

export type Fraction = { readonly numerator: bigint; readonly denominator: bigint };

/** The odds of a hit in one throw. */
export type HitOdds = {
	/** The totals that are hits, lowest first. */
	readonly totals: readonly TotalOdds[];
	readonly ways: bigint;
	readonly chance: number;
	/** The chances of a hit and of a miss, in lowest terms. */
	readonly hitFraction: Fraction;
	readonly missFraction: Fraction;
};

/**
 * A chance as its natural logarithm, which keeps the digits of a tiny one. Rounding can make a chance near 1 look
 * certain, so `isCertain` says whether it really is. `fraction` is the same chance exactly, where that is short.
 */
export type LogChance = { readonly log: number; readonly isCertain: boolean; readonly fraction?: Fraction };

/** The chances of exactly, at least and at most `times` hits in `throws` throws. */
export type ManyThrowsOdds = {
	readonly throws: number;
	readonly times: number;
	readonly exactly: LogChance;
	readonly atLeast: LogChance;
	readonly atMost: LogChance;
};

/** How many ways there are in all. */
export function allWaysOf({ dice, sides }: Handful): bigint {
	return BigInt(sides) ** BigInt(dice);
}

/**
 * Takes the ways to make each total, lowest first, and gives the same list for one more die. Each new total is reached from
 * `sides` neighbouring old totals, so its ways are the sum of a window that slides along the old list.
 */
function withAnotherDie(waysByTotal: readonly bigint[], sides: number): bigint[] {
	const newWays: bigint[] = [];

	let windowSum = 0n;
	for (let index = 0; index < waysByTotal.length + sides - 1; index++) {
		windowSum += waysByTotal[index] ?? 0n;
		windowSum -= waysByTotal[index - sides] ?? 0n;
		newWays.push(windowSum);
	}
	return newWays;
}

/** Every total that some dice can make, lowest first, with its ways and its chance. */
export function oddsOfEachTotal(handful: Handful): TotalOdds[] {
	const { dice, sides } = handful;

	// With no dice there is one total, and one way to make it.
	let waysByTotal = [1n];
	for (let die = 0; die < dice; die++) waysByTotal = withAnotherDie(waysByTotal, sides);

	const allWays = Number(allWaysOf(handful));
	return waysByTotal.map((ways, index) => ({ total: dice + index, ways, chance: Number(ways) / allWays }));
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
	return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

function inLowestTerms(numerator: bigint, denominator: bigint): Fraction {
	const divisor = greatestCommonDivisor(numerator, denominator);
	return { numerator: numerator / divisor, denominator: denominator / divisor };
}

function fractionToNumber({ numerator, denominator }: Fraction): number {
	return Number(numerator) / Number(denominator);
}

/** The odds that one throw makes any of `hitTotals`, of which the dice must be able to make at least one. */
export function hitOddsOf(handful: Handful, hitTotals: ReadonlySet<number>): HitOdds {
	const totals = oddsOfEachTotal(handful).filter(({ total }) => hitTotals.has(total));
	const ways = totals.reduce((waysSoFar, odds) => waysSoFar + odds.ways, 0n);

	const allWays = allWaysOf(handful);
	const hitFraction = inLowestTerms(ways, allWays);
	const missFraction = inLowestTerms(allWays - ways, allWays);
	return { totals, ways, chance: fractionToNumber(hitFraction), hitFraction, missFraction };
}

/** Whether every total is a hit. */
export function alwaysHits({ missFraction }: HitOdds): boolean {
	return missFraction.numerator === 0n;
}

/**
 * The exact chance of `fewest` to `most` hits in some throws. It is undefined if its figures would be too long to
 * read, or if every throw hits, when the chance can only be 0 or 1.
 */
function shortFractionOf(hit: HitOdds, throws: number, fewest: number, most: number): Fraction | undefined {
	const { numerator: hitWays, denominator } = hit.hitFraction;
	if (alwaysHits(hit) || Number(denominator) ** throws > MAX_SHORT_DENOMINATOR) return undefined;

	const missWays = denominator - hitWays;
	let ways = 0n;
	// The orders in which the hits can come among the throws: `throws` choose `hits`.
	let orders = 1n;
	for (let hits = 0; hits <= most; hits++) {
		const misses = BigInt(throws - hits);
		if (hits >= fewest) ways += orders * hitWays ** BigInt(hits) * missWays ** misses;
		orders = (orders * misses) / BigInt(hits + 1);
	}
	return inLowestTerms(ways, denominator ** BigInt(throws));
}

/** The odds of `times` hits in many throws. `times` must be from 0 to `throws`. */
export function manyThrowsOddsOf(hit: HitOdds, throws: number, times: number): ManyThrowsOdds {
	const binomial: Binomial = {
		attempts: throws,
		hitChance: hit.chance,
		missChance: fractionToNumber(hit.missFraction),
	};
	const isEveryThrow = times === throws;

	return {
		throws,
		times,
		exactly: {
			log: logChanceOfExactly(times, binomial),
			isCertain: alwaysHits(hit) && isEveryThrow,
			fraction: shortFractionOf(hit, throws, times, times),
		},
		atLeast: {
			log: logChanceOfAtLeast(times, binomial),
			isCertain: alwaysHits(hit) || times === 0,
			fraction: shortFractionOf(hit, throws, times, throws),
		},
		atMost: {
			log: logChanceOfAtMost(times, binomial),
			isCertain: isEveryThrow,
			fraction: shortFractionOf(hit, throws, 0, times),
		},
	};
}
