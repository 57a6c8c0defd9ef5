import { expect, test } from 'vitest';
import {
	duration,
	number,
	percent,
	percentUnder100,
	preciseChanceText,
	shortNumber,
} from '../../source/words/format.ts';
import { explanationOf } from '../../source/words/lab/explain.ts';

test('numbers, times and axis labels', () => {
	expect([number(95252), number(-1234.5, 2), number(10n ** 20n)]).toEqual([
		'95,252',
		'-1,234.50',
		'100,000,000,000,000,000,000',
	]);
	expect([4.2, 119, 600, 9e4, 1e9].map(duration)).toEqual([
		'4 seconds',
		'120 seconds',
		'10 minutes',
		'25 hours',
		'32 years',
	]);
	expect([0, 999, 1500, 6e4, 2.5e12].map(shortNumber)).toEqual(['0', '999', '1.5k', '60k', '2.5T']);
});

test('a chance is never rounded to impossible or certain', () => {
	expect([0.000633, 0.3011, 2.1e-5, 1e-9, 0.9996, 0.999999].map((chance) => percent(chance))).toEqual([
		'0.06%',
		'30.1%',
		'0.002%',
		'under 0.0001%',
		'99.96%',
		'over 99.99%',
	]);
	expect([percentUnder100(0.87, 0), percentUnder100(0.997, 0), percentUnder100(1, 0)]).toEqual([
		'87%',
		'99.7%',
		'over 99.99%',
	]);
	expect([7 / 12, 1 / 46656, 2e-160].map(preciseChanceText)).toEqual([
		'58.3333%',
		'0.00214335% (1 in 46,656)',
		'1 in 5.00 x 10^159',
	]);
});

test.each([
	[['123456', '111111'], 'yet 111111 takes longer'],
	[['123456', '654321'], 'wait equally long'],
	[['12', '123'], 'Each extra roll'],
	[['66'], 'it overlaps itself'],
	[['6'], 'so it takes 6 rolls on average'],
])('the reason for the wait of %o is: %s', (patterns, words) => {
	expect(explanationOf(patterns.map((pattern) => ({ kind: 'sequence', pattern }))).why).toContain(words);
});

test.each([
	['66', '56', '56 ends with 6, which is how 66 begins'],
	['12', '34', 'Neither pattern has an edge'],
	[
		'11',
		'23',
		'11 overlaps itself more, so it is slower: alone, 23 takes 36 rolls on average and 11 takes 42.',
	],
	['12345', '11', '11 is shorter'],
])('the reason for the race of %s and %s is: %s', (first, second, words) => {
	expect(explanationOf([{ kind: 'race', first, second }]).why).toContain(words);
});
