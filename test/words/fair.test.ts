import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fairReport } from '../../source/words/fair/report.ts';
import { verdictOf } from '../../source/words/fair/verdict.ts';

const dieOf = (counts, name = 'die') => ({ name, counts, totals: counts.length === 11 });

const POOLING = 'Pooling hides biases that cancel.';

function said(counts) {
	const { headline, gist, details } = verdictOf(dieOf(counts));
	return [headline, gist, ...details].join(' | ');
}

test('a verdict says how often, what is allowed and what it would take', () => {
	expect(verdictOf(dieOf([9, 12, 8, 10, 11, 10]))).toMatchObject({
		headline: 'No clear sign of bias',
		gist: 'Luck alone could well give counts like these.',
		details: [
			'A fair die strays this far or further about 96% of the time.',
			expect.stringMatching(
				/^A face could still come up 4\.\d% to 36\.\d% of the time \(16\.7% if fair\)\.$/,
			),
			'About 1,600 rolls (1,540 more) give a 4 in 5 chance of catching a face that comes up 20% of the time instead of 16.7%.',
		],
	});
});

test.each([
	[[0, 0, 0, 0, 0, 0], /^No rolls yet(?!.*(strays|could still))/],
	[[1, 2, 0, 1, 1, 1], /^Too few rolls to tell \| It takes at least 30 rolls/],
	[[0, 0, 0, 0, 0, 29], /^Strong.* \(6 too often\).*at most about 1 time in 100,000\. \| The 6 seems[^|]*$/],
	[[2, 2, 2, 3, 3, 18], /at most about 1 time in 100,000/],
	[
		[23, 12, 18, 23, 6, 18],
		/^Some evidence of bias \(5 too seldom\) \| The 5 came up 6 times, where a fair die gives about 17\. .*2\.2% of/,
	],
	[
		[...new Array(19).fill(25), 53],
		/^One face looks odd \(20 too often\).*can miss one odd face.* 6\.4% to 14\.6%/,
	],
	[[900, 0, 0, 0, 0, 900], /^Strong evidence of bias \(1 and 6 too often; 2 to 5 too seldom\)/],
	[[10, 20, 30, 40, 50, 60, 50, 40, 30, 20, 10], /Fair dice stray.*every time\. \| The 7 could.*a 7 that/],
])('the verdict on %j', (counts, words) => expect(said(counts)).toMatch(words));

test('the working is an answer key', () => {
	const lines = fairReport({ dice: [dieOf([23, 12, 18, 23, 6, 18])], shape: 'tally', notes: [] }, false);
	expect(lines.join('\n')).toMatch(/^ +5 +6 +16\.67 +6\.83 .*\n.*\n +Sum +100 +100\.00 +13\.16$/m);
	expect(lines).toContain('Chi-square 13.16, 5 degrees of freedom, 5% critical value 11.07, p = 0.0219');
});

test('a class of fifteen has a line each and the whole report on them all, in 45 lines', () => {
	const dice = Array.from({ length: 15 }, (_, at) =>
		dieOf([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, at], `Pair ${at + 1}`),
	);
	const lines = fairReport({ dice, shape: 'class', notes: [{ why: 'labels', column: 'Total' }] }, false);
	expect(lines.length).toBeLessThanOrEqual(45);
	expect(lines.filter((line) => line.startsWith('Pair '))).toHaveLength(15);
	expect(lines).toContain('15 dice pooled, 630 rolls: Strong evidence of bias (12 too often)');
});

test('no verdict calls a die fair, argues with itself, or says nothing', () => {
	const countsUpTo = (most) => fc.array(fc.nat(most), { minLength: 6, maxLength: 6 });
	fc.assert(
		fc.property(fc.oneof(countsUpTo(5), countsUpTo(12), countsUpTo(500), countsUpTo(1e9)), (counts) => {
			expect(said(counts)).not.toMatch(
				/(is|looks|seems) fair|NaN|Infinity|\de[+-]| 0% to 100%|in \d{1,3},\d{3},/,
			);
			expect(said(counts)).not.toMatch(/evidence.*(too few|takes at least|more\)|4 in 5|could well)/i);
		}),
	);
});

test('spoken, a report starts with its conclusion and draws nothing; names are only text', () => {
	const dice = [dieOf([9, 12, 8, 10, 11, 10], '\x1b[2Jred'), dieOf([1, 1, 1, 1, 1, 55], 'blue')];
	const reading = { dice, shape: 'columns', notes: [{ why: 'empty', column: '\x9b' }] };
	const [spoken, drawn] = [true, false].map((aloud) => fairReport(reading, aloud));
	expect(spoken[0]).toBe('\\x1b[2Jred, 60 rolls: No clear sign of bias.');
	expect([spoken, drawn].map((lines) => lines.join('').includes('##'))).toEqual([false, true]);
	for (const lines of [spoken, drawn]) {
		expect(lines).toEqual(expect.arrayContaining([POOLING, 'Passed over "\\x9b": it holds no rolls.']));
		expect(lines.join('')).not.toMatch(/[\x1b\x9b]/);
	}
	expect(fairReport({ ...reading, dice: dice.slice(1) }, false)).not.toContain(POOLING);
});
