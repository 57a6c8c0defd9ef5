import { expect, test } from 'vitest';
import { bestReply, raceOdds } from '../../source/core/odds/race.ts';
import { expectedRolls, standardDeviation, waitingChance } from '../../source/core/odds/waiting.ts';
import { parseRival, parseStudiedPattern } from '../../source/core/rules/sequence.ts';
import { oneRace } from '../../source/core/simulation/one-race.ts';
import { describeProblem } from '../../source/words/problems.ts';
import { everyString, obviousSearch, stepPatterns, sum } from '../support/obvious.js';
import { json, run } from '../support/program.js';
import { talk } from '../support/talk.ts';

const PATTERNS = [1, 2, 3, 4].flatMap((length) => everyString(length, 'HT'));
const SEQUENCES = everyString(12, 'HT');

test('the textbook figures', () => {
	expect(['HHT', 'HTH', 'HHH'].map(expectedRolls)).toEqual([8, 10, 14]);
	const races = ['THH HHT', 'THH HHH', 'HHT HTH'].map((race) => raceOdds(...race.split(' ')).fraction);
	expect([races, bestReply('HHT').reply]).toEqual([['3/4', '7/8', '2/3'], 'THH']);
});

test.each(PATTERNS)(
	'the wait for %s agrees with a count of every sequence, and with the chain beyond that',
	(pattern) => {
		const ends = SEQUENCES.map((tosses) => obviousSearch(tosses, pattern)).filter(Boolean);
		const within = waitingChance(pattern);
		for (let tosses = 0; tosses <= 12; tosses++)
			expect(within(tosses)).toBe(ends.filter((end) => end <= tosses).length / 4096);
		const chances = stepPatterns([pattern], 1200, 'HT').flat();
		const moment = (power) => sum(chances.map((chance, at) => chance * (at + 1) ** power));
		expect(expectedRolls(pattern)).toBeCloseTo(moment(1), 8);
		expect(standardDeviation(pattern)).toBeCloseTo(Math.sqrt(moment(2) - moment(1) ** 2), 8);
		for (const tosses of [79, 81, 200]) expect(within(tosses)).toBeCloseTo(sum(chances.slice(0, tosses)), 12);
		expect(within(1e15)).toBe(1);
	},
);

test.each(PATTERNS)('every race against %s agrees with the chain, and no reply beats the best', (first) => {
	for (const second of PATTERNS.filter((other) => parseRival(other, first).ok)) {
		const wins = stepPatterns([first, second], 400, 'HT');
		const odds = raceOdds(first, second);
		expect(odds.chanceFirst).toBeCloseTo(sum(wins.map(([one]) => one)), 9);
		expect(odds.expectedRolls).toBeCloseTo(sum(wins.map((both, at) => (at + 1) * sum(both))), 7);
		if (second.length === first.length)
			expect(1 - odds.chanceFirst).toBeLessThan(bestReply(first).chance + 1e-12);
	}
});

test.each([
	['h t h', 'HTH'],
	['Heads, tails, head', 'HTH'],
	['HT6', 'coinsAndFaces'],
	['12H', 'coinsAndFaces'],
	['HX', 'badToss'],
	['H'.repeat(17), 'tooManyTosses'],
])('%s is %s', (text, read) => {
	const parsed = parseStudiedPattern(text);
	expect(parsed.value ?? parsed.problem.kind).toBe(read);
});

test.each([
	['H', '17 tosses'],
	['1', '17 faces'],
])('seventeen of %s are called %s', (side, called) => {
	const { problem } = parseStudiedPattern(side.repeat(17));
	expect(describeProblem(problem)).toBe(`That pattern has ${called}, and the limit is 16.`);
});

test('trials of coins come out as they should, under the same keys as dice', async () => {
	const [wait, race] = [
		await json('simulate sequence hth --trials 200000 --seed 1'),
		await json('simulate race THH HHT --trials 200000 --seed 1'),
	];
	expect([wait.pattern, wait.expectedRolls, race.chanceFirst]).toEqual(['HTH', 10, 0.75]);
	expect(wait.meanRolls).toBeCloseTo(10, 1);
	expect(race.meanRolls).toBeCloseTo(6.5, 1);
	expect(race.firstWins / race.trials).toBeCloseTo(0.75, 2);
});

test.each(['odds race HHT 123', 'simulate race 66 HT', 'sequence HTH'])('%s is refused', async (args) => {
	expect((await run(args)).status).toBe(2);
});

test.each([false, true])('the words are of tosses, spoken %s', async (spoken) => {
	const said = await talk('o\n1\nHTH\nHHT\n500\no\n2\nHHT\n\n500\n', { spoken });
	const reports = said.match(/How many trials.*?Seed/gs).join();
	expect(reports).not.toMatch(/roll|face|\bdie\b|6\^/i);
	expect(reports).toContain(
		spoken ? 'best reply to heads heads tails is tails heads heads' : 'in full: 2^3 = 8',
	);
	expect((await run('odds sequence HTH --within 5')).stdout).toMatch(
		/Expected tosses +10\n.*within 5 tosses +34.375%/s,
	);
});

test('a race that is watched ends where one of its patterns first appears', () => {
	for (let index = 0; index < 50; index++) {
		const { tail, rolls, winner } = oneRace({ first: 'HTH', second: 'TT' }, 'fig', index);
		const ends = ['HTH', 'TT'].map((pattern) => obviousSearch(tail, pattern));
		expect(ends).toEqual(winner === 'TT' ? [0, rolls] : [rolls, 0]);
	}
});
