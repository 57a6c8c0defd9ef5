import { expect, test } from 'vitest';
import { hitOddsOf, manyThrowsOddsOf, oddsOfEachTotal } from '../../source/core/odds/roll.ts';
import { everyString, sum } from '../support/obvious.js';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The total of every way that some dice of up to nine sides can fall. */
function everyTotal({ dice, sides }) {
	return everyString(dice, '123456789'.slice(0, sides)).map((faces) => sum([...faces].map(Number)));
}

/** The natural logarithm of a ratio of big integers, however small it is. */
function logOfRatio(numerator, denominator) {
	const bitsOf = (value) => 4 * value.toString(16).length;
	const shift = bitsOf(denominator) - bitsOf(numerator) + 64;
	return Math.log(Number((numerator << BigInt(shift)) / denominator)) - shift * Math.LN2;
}

/** For each number of hits from 0 up, how many of the equally likely runs of throws have it. */
function runsByHits({ hitFraction, missFraction }, throws) {
	const runs = [missFraction.numerator ** BigInt(throws)];
	for (let hits = 0; hits < throws; hits++) {
		const scaled = runs[hits] * BigInt(throws - hits) * hitFraction.numerator;
		runs.push(scaled / (BigInt(hits + 1) * missFraction.numerator));
	}
	return runs;
}

test('the ways to make each total are those found by listing every way', () => {
	for (const dice of range(1, 4)) {
		for (const sides of [2, 3, 6, 9]) {
			const listed = everyTotal({ dice, sides });
			const expected = range(dice, dice * sides).map((total) => {
				const ways = listed.filter((made) => made === total).length;
				return { total, ways: BigInt(ways), chance: ways / listed.length };
			});
			expect(oddsOfEachTotal({ dice, sides })).toEqual(expected);
		}
	}
});

test('the most dice of the most sides lose none of their ways', () => {
	const ways = oddsOfEachTotal({ dice: 20, sides: 100 }).map((odds) => odds.ways);
	expect(ways.reduce((all, some) => all + some)).toBe(10n ** 40n);
	expect(ways).toEqual(ways.toReversed());
	expect(ways.slice(0, 3)).toEqual([1n, 20n, 210n]);
});

test.each([
	[{ dice: 1, sides: 6 }, [6], 4],
	[{ dice: 1, sides: 2 }, [1], 1],
	[{ dice: 2, sides: 3 }, [2, 4, 5], 3],
	[{ dice: 2, sides: 2 }, [2, 3, 4], 3],
])('%j making %j in %i throws agrees with listing every run', (handful, hitTotals, throws) => {
	const hitsInOneThrow = everyTotal(handful).map((total) => Number(hitTotals.includes(total)));
	let hitsInRuns = [0];
	for (let thrown = 0; thrown < throws; thrown++) {
		hitsInRuns = hitsInRuns.flatMap((hits) => hitsInOneThrow.map((more) => hits + more));
	}

	for (const times of range(0, throws)) {
		const odds = manyThrowsOddsOf(hitOddsOf(handful, new Set(hitTotals)), throws, times);
		const events = {
			exactly: (hits) => hits === times,
			atLeast: (hits) => hits >= times,
			atMost: (hits) => hits <= times,
		};
		for (const [name, happens] of Object.entries(events)) {
			const share = hitsInRuns.filter(happens).length / hitsInRuns.length;
			expect(Math.exp(odds[name].log)).toBeCloseTo(share, 12);
			expect(odds[name].isCertain).toBe(share === 1);
			expect(odds[name].log === -Infinity).toBe(share === 0);
		}
	}
});

test.each([
	['a six', { dice: 1, sides: 6 }, [6]],
	['heads', { dice: 1, sides: 2 }, [1]],
	['7 or 11', { dice: 2, sides: 6 }, [7, 11]],
	['the rarest total', { dice: 20, sides: 100 }, [20]],
	['all but the rarest total', { dice: 20, sides: 100 }, range(21, 2000)],
])('%s in 2,000 throws agrees with exact fractions to nine digits', (_name, handful, hitTotals) => {
	const throws = 2000;
	const hit = hitOddsOf(handful, new Set(hitTotals));
	const allRuns = hit.hitFraction.denominator ** BigInt(throws);
	const mean = Math.round(throws * hit.chance);
	const checked = new Set([0, 1, 2, 15, 16, mean - 1, mean, mean + 1, mean + 40, 700, 1500, 1999, 2000]);

	let runsWithFewer = 0n;
	for (const [times, runs] of runsByHits(hit, throws).entries()) {
		if (checked.has(times)) {
			const odds = manyThrowsOddsOf(hit, throws, times);
			const exact = { exactly: runs, atLeast: allRuns - runsWithFewer, atMost: runsWithFewer + runs };

			// The gap between two logarithms is the relative error of the chance.
			for (const [name, exactRuns] of Object.entries(exact)) {
				expect(Math.abs(odds[name].log - logOfRatio(exactRuns, allRuns))).toBeLessThan(5e-10);
			}
		}
		runsWithFewer += runs;
	}
});

test('heads in half of the most throws has the chance that the central binomial series gives', () => {
	const half = 50_000;
	const middle = (1 - 1 / (8 * half) + 1 / (128 * half ** 2)) / Math.sqrt(Math.PI * half);
	const odds = manyThrowsOddsOf(hitOddsOf({ dice: 1, sides: 2 }, new Set([1])), 2 * half, half);

	expect(Math.exp(odds.exactly.log) / middle).toBeCloseTo(1, 11);
	expect(Math.exp(odds.atLeast.log)).toBeCloseTo((1 + middle) / 2, 11);
	expect(Math.exp(odds.atMost.log)).toBeCloseTo((1 + middle) / 2, 11);
});
