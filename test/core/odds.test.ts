import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOfGoal } from '../../source/core/odds/goal.ts';
import { bestReply, raceOdds } from '../../source/core/odds/race.ts';
import { brokeChance, expectedGameRolls, fairWinnings, meanLoss } from '../../source/core/odds/ruin.ts';
import {
	expectedRolls,
	medianRolls,
	standardDeviation,
	waitingChance,
} from '../../source/core/odds/waiting.ts';
import exact from '../fixtures/exact-odds.json';
import { everyString, relativeError, stepGame, stepPatterns, sum } from '../support/obvious.js';

function expectClose(value, right) {
	expect(relativeError(value, right), `${value} should be ${right}`).toBeLessThan(1e-9);
}

const patternsUpTo = (maxLength) => fc.string({ unit: fc.constantFrom(...'11123'), minLength: 1, maxLength });

describe('waiting times', () => {
	test.each(exact.sequence)('$pattern within $within', (row) => {
		expect(expectedRolls(row.pattern)).toBe(row.expectedRolls);
		expect(medianRolls(row.pattern)).toBe(row.medianRolls);
		expectClose(standardDeviation(row.pattern), row.standardDeviation);
		expectClose(waitingChance(row.pattern)(row.within), row.chanceWithin);
	});

	test('the chance equals a count of every sequence of six rolls', () => {
		const all = everyString(6);
		for (const pattern of ['1', '11', '12', '121', '112', '1212', '11111', '123456']) {
			expectClose(
				waitingChance(pattern)(6),
				all.filter((rolls) => rolls.includes(pattern)).length / all.length,
			);
		}
	});

	test('the chance equals the chain, down to 16 faces within 1,000 rolls', () => {
		const examples = ['1111111111111111', '1212121212121212', '1234561234561234', '1111111111111112'].map(
			(one) => [one],
		);
		fc.assert(
			fc.property(patternsUpTo(16), (pattern) => {
				const byRoll = stepPatterns([pattern], 1000).flat();
				for (const rolls of [0, pattern.length, 17, 80, 81, 1000]) {
					expectClose(waitingChance(pattern)(rolls), sum(byRoll.slice(0, rolls)));
				}
			}),
			{ numRuns: 12, examples },
		);
	});

	test.each(['3', '11', '12', '111', '121', '112'])(
		'the mean, spread and median of %s equal the chain',
		(pattern) => {
			const byRoll = stepPatterns([pattern], 9000).flat();
			const moment = (power) => sum(byRoll.map((chance, index) => chance * (index + 1) ** power));
			expectClose(expectedRolls(pattern), moment(1));
			expectClose(standardDeviation(pattern), Math.sqrt(moment(2) - moment(1) ** 2));
			expect(medianRolls(pattern)).toBe(byRoll.findIndex((_, rolls) => sum(byRoll.slice(0, rolls)) >= 0.5));
		},
	);

	test('the chance is at most 1 at the limit', () => {
		for (const pattern of ['1', '66', '1111111111111111']) expect(waitingChance(pattern)(1e15)).toBe(1);
	});
});

describe('races', () => {
	test.each(exact.race)('$first against $second', ({ first, second, chanceFirst, fraction }) => {
		expectClose(raceOdds(first, second).chanceFirst, chanceFirst);
		expect(raceOdds(first, second).fraction).toBe(fraction);
	});

	test("Conway's formula equals the chain", () => {
		fc.assert(
			fc.property(patternsUpTo(3), patternsUpTo(3), (first, second) => {
				fc.pre(!first.includes(second) && !second.includes(first));
				const byRoll = stepPatterns([first, second], 5000);
				const odds = raceOdds(first, second);
				expectClose(odds.chanceFirst, sum(byRoll.map(([wins]) => wins)));
				expectClose(odds.expectedRolls, sum(byRoll.map((wins, index) => sum(wins) * (index + 1))));
			}),
			{ numRuns: 15 },
		);
	});

	test.each([1, 2, 3, 4])('no pattern of %d faces beats the best reply', (length) => {
		const rivals = everyString(length);
		for (const pattern of everyString(length, '1234').filter((faces) => faces.startsWith('1'))) {
			const chances = rivals
				.filter((rival) => rival !== pattern)
				.map((rival) => raceOdds(rival, pattern).chanceFirst);
			expect(bestReply(pattern).chance).toBe(Math.max(...chances));
		}
	});
});

describe('games', () => {
	test.each(exact.game)('$rules, $cash at $stake, to $goal', (row) => {
		expectClose(expectedGameRolls(row), row.expectedRolls);
		expectClose(chanceOfGoal(row, row.goal), row.chanceOfGoal);
		expectClose(brokeChance(row)(row.within), row.chanceBrokeWithin);
	});

	const tables = fc.record({
		rules: fc.constantFrom('classic', 'even'),
		cash: fc.integer({ min: 1, max: 24 }).map((steps) => 5 * steps),
		stake: fc.constantFrom(5, 10, 25, 50, 100),
	});

	test('the length of a game equals the chain, short bets included', () => {
		fc.assert(
			fc.property(tables, (table) => {
				const { broke } = stepGame(table, 700, 600 + 80 * table.stake);
				expectClose(expectedGameRolls(table), sum(broke.map((chance, index) => chance * (index + 1))));
				for (const rolls of [0, 1, 2, 7, 30])
					expectClose(brokeChance(table)(rolls), sum(broke.slice(0, rolls)));
			}),
			{ numRuns: 15 },
		);
	});

	test('the chance of the goal equals the chain', () => {
		fc.assert(
			fc.property(tables, fc.integer({ min: 1, max: 30 }), (table, steps) => {
				const goal = table.cash + 5 * steps;
				expectClose(chanceOfGoal(table, goal), stepGame(table, 1000, goal).reached);
			}),
			{ numRuns: 30 },
		);
	});

	test("tiny chances keep their digits, against the gambler's-ruin formula", () => {
		expectClose(
			chanceOfGoal({ rules: 'even', cash: 100, stake: 5 }, 2000),
			(3.5 ** 20 - 1) / (3.5 ** 400 - 1),
		);
		expectClose(brokeChance({ rules: 'classic', cash: 5000, stake: 5 })(1000), (7 / 9) ** 1000);
	});

	test('a goal at or under the cash is already reached', () => {
		expect(chanceOfGoal({ rules: 'classic', cash: 100, stake: 5 }, 100)).toBe(1);
	});

	test('$5 loses $1.67 a roll, and a fair win would pay $17.50', () => {
		expectClose(meanLoss('classic', 5), 5 / 3);
		expect(fairWinnings(5)).toBe(17.5);
	});
});
