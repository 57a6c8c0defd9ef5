import fc from 'fast-check';
import { expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { fairReport, SEVERAL_DICE } from '../../source/words/fair/report.ts';
import { verdictOf } from '../../source/words/fair/verdict.ts';

const dieOf = (counts, name = 'die') => ({ name, counts, totals: counts.length === 11 });

test('a verdict says how often, what is allowed and what it would take', () => {
	expect(verdictOf(dieOf([9, 12, 8, 10, 11, 10]))).toEqual({
		headline: 'No clear sign of bias',
		strays: 'A fair die strays at least this far 96% of the time.',
		allows: expect.stringMatching(
			/^A face could still come up 4\.\d% to 36\.\d% of the time \(16\.7% if fair\)\.$/,
		),
		needs:
			'About 1,600 rolls (1,540 more) give a 4 in 5 chance of catching a face that comes up a fifth too often.',
	});
});

test.each([
	[[0, 0, 0, 0, 0, 0], /^No rolls yet.*0% to 100%/],
	[[1, 2, 0, 1, 1, 1], /^Too few rolls.*\(simulated\).*Under 30 rolls is too few/],
	[[0, 0, 0, 0, 0, 20], /^Strong.*at most about 1 time in 100,000 \(simulated\)\. The 6 seems/],
	[[23, 12, 18, 23, 6, 18], /^Some evidence.*2\.2% of the time\. The 5 seems/],
	[[0, 0, 0, 0, 0, 600], /^Strong.*About 1,600 rolls give/],
	[[1, 1, 1, 0, 0, 0], /every time \(simulated\): so few cannot be more even/],
	[[900, 0, 0, 0, 0, 900], /less than 1 time in a billion.*these are enough/],
	[
		[10, 20, 30, 40, 50, 60, 50, 40, 30, 20, 10],
		/Fair dice stray.*every time: these are very even\. The 7 could.*a 7 that/,
	],
])('the verdict on %j', (counts, words) => {
	expect(Object.values(verdictOf(dieOf(counts))).join(' ')).toMatch(words);
});

test('every verdict is short, and none calls a die fair', () => {
	const countsUpTo = (most) => fc.array(fc.nat(most), { minLength: 6, maxLength: 6 });
	fc.assert(
		fc.property(fc.oneof(countsUpTo(5), countsUpTo(500), countsUpTo(1e9)), (counts) => {
			const { headline, ...rest } = verdictOf(dieOf(counts));
			const sentences = Object.values(rest);
			expect(headline.length).toBeLessThan(40);
			expect(sentences.flatMap((text) => wrapAnsi(text, 76).split('\n')).length).toBeLessThanOrEqual(6);
			expect([headline, ...sentences].join(' ')).not.toMatch(/(is|looks|seems) fair|NaN|Infinity|\de[+-]/);
		}),
	);
});

test('spoken, a report starts with its conclusion and draws nothing; names are only text', () => {
	const dice = [dieOf([9, 12, 8, 10, 11, 10], '\x1b[2Jred'), dieOf([1, 1, 1, 1, 1, 55], 'blue')];
	const reading = { dice, how: 'columns', passedOver: [{ why: 'empty', column: '\x9b' }] };
	const [spoken, drawn] = [true, false].map((aloud) => fairReport(reading, aloud));
	expect(spoken[0]).toBe('\\x1b[2Jred, 60 rolls: No clear sign of bias.');
	expect([spoken, drawn].map((lines) => lines.join('').includes('##'))).toEqual([false, true]);
	for (const lines of [spoken, drawn]) {
		expect(lines).toEqual(expect.arrayContaining([SEVERAL_DICE, 'Passed over "\\x9b": it holds no rolls.']));
		expect(lines.join('')).not.toMatch(/[\x1b\x9b]/);
	}
	expect(fairReport({ ...reading, dice: dice.slice(1) }, false)).not.toContain(SEVERAL_DICE);
});
