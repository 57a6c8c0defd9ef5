import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { generatorFor, nextWord } from '../../source/core/dice/generator.ts';
import { chancesOf } from '../../source/core/fair/die.ts';
import { parseCounts } from '../../source/core/fair/input.ts';
import { fairRange, intervalOf, unusualFacesOf } from '../../source/core/fair/intervals.ts';
import { fairnessTestOf } from '../../source/core/fair/pearson.ts';
import { rollsNeeded } from '../../source/core/fair/power.ts';
import { chanceOfAtLeast, chiSquareTail } from '../../source/core/fair/tails.ts';
import { sum } from '../../source/core/sum.ts';
import { fixture } from '../support/program.js';

const intervalsOf = (die) => die.counts.map((count) => intervalOf(die, count));

const dieOf = (counts, totals = false) => ({ name: 'die', counts, totals });
const blank = (sides) => dieOf(new Array(sides).fill(0));
const TWO_DICE = dieOf(new Array(11).fill(0), true);

/** Rolls many dice of a kind, each with the given chances. */
function rolled(kind, chances, rolls, dice) {
	const generator = generatorFor(chances.join(), 'test', rolls);
	return Array.from({ length: dice }, () => {
		const counts = chances.map(() => 0);
		for (let roll = 0; roll < rolls; roll++) {
			let face = 0;
			for (let left = nextWord(generator) / 2 ** 32 - chances[0]; left > 0; left -= chances[face]) face++;
			counts[face]++;
		}
		return { ...kind, counts };
	});
}

const shareOf = (items, holds) => items.filter(holds).length / items.length;
const looksOdd = (die) => fairnessTestOf(die).pValue < 0.05;

describe('the tails', () => {
	// Worked out with 60-digit arithmetic, for each number of degrees of freedom down to 1e-300.
	const tails = Object.entries(JSON.parse(readFileSync(fixture('chi-square-tails.json'), 'utf8')));

	test.each(tails)('chi-square with %s degrees of freedom is right to 1e-9', (freedom, pairs) => {
		for (const [value, tail] of pairs) {
			expect(Math.abs(chiSquareTail(value, Number(freedom)) / tail - 1)).toBeLessThan(1e-9);
		}
	});

	test('the binomial tail agrees with stepping through the rolls', () => {
		for (const chance of [1 / 100, 1 / 6, 0.9]) {
			let exactly = [1];
			for (let rolls = 1; rolls <= 60; rolls++) {
				exactly = [...exactly, 0].map(
					(same, times) => same * (1 - chance) + (exactly[times - 1] ?? 0) * chance,
				);
				const errors = exactly.map(
					(_, times) => chanceOfAtLeast(times, rolls, chance) / sum(exactly.slice(times)) - 1,
				);
				expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-9);
			}
		}
	});
});

describe('the test', () => {
	test('gives the figures published for two real tallies', () => {
		const labby = fairnessTestOf(dieOf([53222, 52118, 52465, 52338, 52244, 53285]));
		expect(labby).toMatchObject({ rolls: 315_672, degreesOfFreedom: 5, simulated: false });
		expect(labby.chiSquare).toBeCloseTo(24.73, 2);
		expect(fairnessTestOf(dieOf([23, 12, 18, 23, 6, 18])).pValue).toBeCloseTo(0.02192465, 8);
	});

	test('takes no rolls and one roll, and simulates while any expected count is under 5', () => {
		expect(fairnessTestOf(blank(6))).toMatchObject({ rolls: 0, chiSquare: 0, pValue: 1 });
		expect(fairnessTestOf(dieOf([0, 0, 1, 0, 0, 0])).pValue).toBe(1);
		const sevens = (count) => dieOf(TWO_DICE.counts.with(5, count), true);
		const dice = [dieOf([29, 0, 0, 0, 0, 0]), dieOf([30, 0, 0, 0, 0, 0]), sevens(179), sevens(180)];
		expect(dice.map((die) => fairnessTestOf(die).simulated)).toEqual([true, false, true, false]);
		expect(fairnessTestOf(dice[0]).pValue).toBe(1 / 100_001);
	});

	test.each([
		['six sides', blank(6), 6],
		['totals', TWO_DICE, 3],
	])('a simulated p-value for %s agrees with counting every outcome', (_, kind, rolls) => {
		const chances = chancesOf(kind);
		let outcomes = new Map([[kind.counts.join(), 1]]);
		for (let roll = 0; roll < rolls; roll++) {
			const next = new Map();
			for (const [key, before] of outcomes) {
				const counts = key.split(',').map(Number);
				for (const [face, chance] of chances.entries()) {
					const after = counts.with(face, counts[face] + 1).join();
					next.set(after, (next.get(after) ?? 0) + before * chance);
				}
			}
			outcomes = next;
		}
		const all = [...outcomes].map(([key, chance]) => ({
			chance,
			...fairnessTestOf({ ...kind, counts: key.split(',').map(Number) }),
		}));
		for (const { chiSquare, pValue } of all) {
			const exact = sum(
				all.filter((other) => other.chiSquare > chiSquare - 1e-9).map(({ chance }) => chance),
			);
			const error = Math.sqrt(Math.abs(exact * (1 - exact)) / 100_000);
			expect(Math.abs(pValue - exact)).toBeLessThan(4 * error + 2e-5);
		}
	});

	test('a simulated p-value does not depend on what was tested before', async () => {
		const die = dieOf([5, 1, 0, 2, 2, 1]);
		fairnessTestOf(dieOf([9, 9, 9, 0, 0, 0]));
		fairnessTestOf(dieOf([1, 2, 3, 4]));
		vi.resetModules();
		const fresh = await import('../../source/core/fair/pearson.ts');
		expect(fresh.fairnessTestOf(die)).toEqual(fairnessTestOf(die));
	});

	test.each([
		['six sides', 24, blank(6)],
		['six sides', 120, blank(6)],
		['twenty sides', 200, blank(20)],
		['totals', 40, TWO_DICE],
		['totals', 300, TWO_DICE],
	])('about 5 in 100 fair dice of %s look odd after %i rolls', (_, rolls, kind) => {
		const share = shareOf(rolled(kind, chancesOf(kind), rolls, 4000), looksOdd);
		expect(share).toBeGreaterThan(0.035);
		expect(share).toBeLessThan(0.06);
	});
});

describe('the intervals', () => {
	test.each([
		[5, chancesOf(blank(6))],
		[60, chancesOf(blank(6))],
		[300, [0.01, 0.04, 0.1, 0.15, 0.2, 0.5]],
	])('hold for all faces together at least 95 times in 100, after %i rolls', (rolls, chances) => {
		const hold = (die) =>
			intervalsOf(die).every(({ low, high }, face) => low <= chances[face] && chances[face] <= high);
		const share = shareOf(rolled(blank(6), chances, rolls, 600), hold);
		expect(share).toBeGreaterThanOrEqual(0.95);
		expect(share).toBeLessThan(0.995);
	});

	test('leave out the fair chance just when the count is outside the fair range', () => {
		fc.assert(
			fc.property(fc.array(fc.nat(40), { minLength: 2, maxLength: 8 }), (counts) => {
				const chance = 1 / counts.length;
				const range = fairRange(sum(counts), chance, counts.length);
				expect(intervalsOf(dieOf(counts)).map(({ low, high }) => low <= chance && chance <= high)).toEqual(
					counts.map((count) => range.low <= count && count <= range.high),
				);
				const outside = counts.flatMap((count, at) =>
					count < range.low || count > range.high ? at + 1 : [],
				);
				expect(unusualFacesOf(dieOf(counts))).toEqual(outside);
			}),
		);
	});

	test.each([
		[6, 30],
		[6, 600],
		[20, 100],
		[20, 500],
	])('name a face of a fair die of %i sides, rolled %i times, at most 5% of the time', (sides, rolls) => {
		const dice = rolled(blank(sides), chancesOf(blank(sides)), rolls, 4000);
		const named = dice.filter((die) => unusualFacesOf(die).length > 0).length / dice.length;
		expect(named).toBeLessThanOrEqual(0.05);
		expect(named).toBeGreaterThan(0.005);
	});

	test('allow anything before the first roll, and become the normal ones at the limit', () => {
		expect(intervalsOf(blank(2))[0]).toEqual({ low: 0, high: 1 });
		expect(fairRange(0, 1 / 6, 6)).toEqual({ low: 0, high: 0 });
		const [{ low, high }] = intervalsOf(dieOf([5e11, 5e11]));
		// The normal curve has 1.25% beyond 2.2414 standard deviations.
		expect((high - low) / 2 / Math.sqrt(0.25 / 1e12)).toBeCloseTo(2.2414, 2);
	});
});

test.each([
	['two sides', blank(2)],
	['six sides', blank(6)],
	['totals', TWO_DICE],
])('the rolls needed for %s catch a face a fifth too likely about 4 times in 5', (_, kind) => {
	const fair = chancesOf(kind);
	const top = Math.max(...fair);
	const loaded = fair
		.map((chance) => (chance * (1 - 1.2 * top)) / (1 - top))
		.with(fair.indexOf(top), 1.2 * top);
	const share = shareOf(rolled(kind, loaded, rollsNeeded(kind), 1500), looksOdd);
	expect(Math.abs(share - 0.8)).toBeLessThan(0.05);
});

describe('typed counts', () => {
	test.each([
		'1,2,0,4,5,1000',
		'1 2 0 4 5 1000',
		' 1, 2, 0, 4, 5, 1,000,',
		'1;2;0;4;5;1,000',
		'１,2 0,4 5,1000',
	])('%s are read', (text) => expect(parseCounts(text).value).toEqual([1, 2, 0, 4, 5, 1000]));

	test.each([
		['', 'countsLength'],
		['1,2,3', 'countsLength'],
		['1,2,3,4,5,1,000', 'countsLength'],
		['1,2,,4,5,6', 'notCount'],
		['1,2,-3,4,5,6', 'notCount'],
		['1,2,3.5,4,5,6', 'notCount'],
		['0,0,0,0,0,0', 'noRolls'],
		['1,0,0,0,0,1000000000000', 'tooManyRolls'],
	])('"%s" are refused', (text, kind) => expect(parseCounts(text).problem.kind).toBe(kind));
});
