import { describe, expect, test } from 'vitest';
import { parseWhole } from '../../source/core/input/whole-number.ts';
import { numbersFrom, parseCountTimes, parseCountTo } from '../../source/core/rules/count.ts';
import { nextGoal, parseMoney, parseStake, payout } from '../../source/core/rules/lucky.ts';
import { parseRoman } from '../../source/core/rules/roman.ts';
import { parsePattern, parseRival } from '../../source/core/rules/sequence.ts';
import { describeProblem } from '../../source/words/problems.ts';
import { everyString } from '../support/obvious.js';

const reason = (parsed) => describeProblem(parsed.problem);

describe('Lucky Dice', () => {
	test('all 36 throws pay as the rules say', () => {
		const winners = ['16', '25', '34', '43', '52', '61', '56', '65'];
		for (const dice of everyString(2)) {
			const total = Number(dice[0]) + Number(dice[1]);
			expect(payout('classic', 5, total)).toBe(winners.includes(dice) ? 10 : -5);
			expect(payout('even', 5, total)).toBe(winners.includes(dice) ? 5 : -5);
		}
	});

	test('the goal is the next doubling above the cash', () => {
		expect([5, 195, 200, 400, 795].map(nextGoal)).toEqual([200, 200, 400, 800, 800]);
	});

	test('stakes and money read as people write them', () => {
		expect(['25', '$25', ' $ 25 ', '$25.00', '＄２５'].map((text) => parseStake(text).value)).toEqual([
			25, 25, 25, 25, 25,
		]);
		expect(parseMoney('$5,000', 'cash').value).toBe(5000);
		expect(reason(parseStake('$7'))).toBe('The stake must be $5, $10, $25, $50 or $100.');
		expect(reason(parseMoney('102', 'cash'))).toBe('The cash must be in steps of $5.');
		expect(reason(parseMoney('6405', 'goal'))).toBe('The goal must be from $5 to $6,400.');
	});
});

describe('patterns', () => {
	test.each(['123456', ' 1 2 3 4 5 6 ', '1,2,3-4-5, 6', '１２３４５６', '1\t2\u00a03456'])(
		'"%s" is 123456',
		(text) => {
			expect(parsePattern(text, 6).value).toBe('123456');
		},
	);

	test.each([
		['123459', '9 is not a proper die face value.'],
		['0x', '0 is not a proper die face value.'],
		['1🎲', '🎲 is not a proper die face value.'],
		['1\x1b', '\\x1b is not a proper die face value.'],
		['12345', '1 face is missing.'],
		['', '6 faces are missing.'],
		['12345612', 'That is 2 faces too many.'],
	])('"%s" gets: %s', (text, message) => {
		expect(reason(parsePattern(text, 6))).toBe(message);
	});

	test('a race needs two patterns, neither inside the other', () => {
		expect(reason(parseRival('1 2', '12'))).toContain('the same');
		expect(reason(parseRival('23', '1234'))).toContain('1234 contains 23');
		expect(reason(parseRival('1234', '34'))).toContain('1234 contains 34');
	});
});

describe('whole numbers', () => {
	test.each([
		['+5', 5n],
		[' 5 ', 5n],
		['1,000', 1000n],
		['1\u202f000', 1000n],
		['−5', -5n],
		['１２', 12n],
		['007', 7n],
		[`${'0'.repeat(30)}7`, 7n],
		['9'.repeat(30), 10n ** 30n - 1n],
	])('"%s" is %d', (text, value) => {
		expect(parseWhole(text).value).toBe(value);
	});

	test.each([
		['', 'noNumber'],
		['abc', 'notNumber'],
		['10²', 'notNumber'],
		['0x10', 'notNumber'],
		['1 2', 'notNumber'],
		['1.5', 'fraction'],
		['1.000', 'fraction'],
		['1,5', 'comma'],
		['0,500', 'comma'],
		['1e2', 'exponent'],
		['9'.repeat(31), 'tooManyDigits'],
	])('"%s" is refused as %s', (text, kind) => {
		expect(parseWhole(text).problem.kind).toBe(kind);
	});
});

describe('counts', () => {
	const listed = (parsed) => numbersFrom(parsed.value, 0n, 100).join(' ');

	test('A counts while the value is at most the maximum', () => {
		expect(listed(parseCountTo(1n, 2n, '9'))).toBe('1 3 5 7 9');
		expect(listed(parseCountTo(-4n, 3n, '4'))).toBe('-4 -1 2');
		expect(listed(parseCountTo(1n, 2n, '3'))).toBe('1 3');
		expect(parseCountTo(1n, 2n, '2').problem.kind).toBe('maximumTooSmall');
	});

	test('B gives that many numbers, with any interval', () => {
		expect(listed(parseCountTimes(10n, -5n, '4'))).toBe('10 5 0 -5');
		expect(listed(parseCountTimes(7n, 0n, '2'))).toBe('7 7');
		expect(parseCountTimes(1n, 1n, '1').problem.kind).toBe('tooFewTimes');
	});
});

describe('Roman numerals', () => {
	const place = (one, five, ten) =>
		['', '1', '11', '111', '15', '5', '51', '511', '5111', '1X'].map((shape) =>
			[...shape].map((mark) => ({ 1: one, 5: five, X: ten })[mark]).join(''),
		);
	const places = [place('M'), place('C', 'D', 'M'), place('X', 'L', 'C'), place('I', 'V', 'X')];
	const numerals = Array.from({ length: 3999 }, (_, index) =>
		[...String(index + 1).padStart(4, '0')].map((digit, at) => places[at][digit]).join(''),
	);

	test('all 3,999 convert both ways', () => {
		expect(numerals.map((_, index) => parseRoman(String(index + 1)).value.numeral)).toEqual(numerals);
		expect(
			numerals.every((numeral, index) => parseRoman(numeral.toLowerCase()).value.number === index + 1),
		).toBe(true);
	});

	test('every other string of up to six letters, and each numeral with a letter added, is refused with a reason', () => {
		const standard = new Set(numerals);
		const short = [1, 2, 3, 4, 5, 6].flatMap((length) => everyString(length, 'IVXLCDM'));
		const longer = numerals.flatMap((numeral) =>
			[...'IVXLCDM'].flatMap((letter) => [letter + numeral, numeral + letter]),
		);
		const wrong = [...short, ...longer].filter((letters) => {
			if (standard.has(letters)) return false;
			const { problem } = parseRoman(letters);
			if (problem?.kind === 'romanTooLarge') return false;
			return problem?.kind !== 'romanForm' || (problem.standard && !standard.has(problem.standard));
		});
		expect(wrong).toEqual([]);
	});

	test.each([
		['IIII', 'IIII is not standard: I may stand at most 3 times in a row. Write IV.'],
		['ic', 'IC is not standard: I cannot be subtracted from C. Write XCIX.'],
		['VV', 'VV is not standard: V is never repeated. Write X.'],
		['VX', 'VX is not standard: V is never subtracted.'],
		['IXX', 'IXX is not standard: thousands, hundreds, tens and units must come once each, in that order.'],
		['0', 'Roman numerals have no zero: they start at 1.'],
		['-3', 'Roman numerals have no negative numbers: they start at 1.'],
		['1.5', 'Roman numerals have no fractions: use a whole number.'],
		['4000', 'Standard Roman numerals stop at 3999, since M may stand at most 3 times in a row.'],
		['MMMM', 'Standard Roman numerals stop at 3999, since M may stand at most 3 times in a row.'],
		['XQ', 'Q is not a Roman letter: they are I, V, X, L, C, D and M.'],
	])('%s gets: %s', (text, message) => {
		expect(reason(parseRoman(text))).toBe(message);
	});

	test.each(['Ⅻ', 'ⅻ', 'Ⅹⅱ', 'ＸＩＩ', ' xIi ', '１２'])('%s is twelve', (text) => {
		expect(parseRoman(text).value).toMatchObject({ number: 12, numeral: 'XII' });
	});
});
