import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import {
	BACKSPACE,
	ctrl,
	DELETE,
	DOWN,
	END,
	ENTER,
	ESC,
	HOME,
	LEFT,
	PAGE_DOWN,
	paste,
	RIGHT,
	UP,
} from '../support/keys.js';

/** The running text of a frame without its panels' edges, so that a count's summary leads straight to its numbers. */
function wordsOf(app) {
	return app.text.replace(/ ╭─+╮/g, '');
}

describe('counting', () => {
	test('results appear as soon as the fields are right', () => {
		expect(wordsOf(openApp().press('a1', ENTER, '2', DOWN, '9'))).toContain(
			'5 numbers, from 1 to 9 1 3 5 7 9',
		);
		expect(openApp().press('b+10', ENTER, '−5', ENTER, '4').text).toContain('10 5 0 -5');
	});

	test.each([
		[`a1${ENTER}0`, '› 0 ✗ The interval must be positive'],
		[`a${DOWN}`, 'e.g. 7 ✗ Please enter a whole number.'],
		[`aabc${ENTER}`, '› abc ✗ abc is not a number.'],
		[`a1.5${DOWN}`, '1.5 ✗ 1.5 is not a whole number'],
		[
			`a5${ENTER}5${ENTER}9`,
			'› 9 ✗ The ending number needs to be at least one counting interval larger than the starting number!',
		],
		[`b5${ENTER}0${ENTER}1`, '› 1 ✗ You need to count at least 2 times.'],
	])('%j keeps what was typed, with a message under it', (keys, shown) => {
		expect(openApp().press(keys).text).toContain(shown);
		expect(openApp({ columns: 40, rows: 16 }).press(keys).text).toContain(shown);
	});

	test.each([...'ab'])(
		'form %s shows grey examples and their numbers, and Enter alone runs them',
		(letter) => {
			const app = openApp().press(letter, BACKSPACE);
			expect(app.text).toMatch(/› e\.g\. 7 .* e\.g\. 7 .* e\.g\. [17]00 .*For example, 100 numbers/);
			expect(app.footer).toContain('enter use example');

			expect(app.press(ENTER).text).toMatch(/╯ 100 numbers, from 7 to 700 ╭─+╮ 7 14 21 .* 693 700 ╰/);
			expect(app.footer).toContain('enter edit');
		},
	);

	test('an example follows what is typed above it, and Enter takes only the one', () => {
		const app = openApp().press('a1000', ENTER, ENTER);
		expect(app.text).toContain('go to? › e.g. 1693');
		expect(app.press('1014').text).toContain('3 numbers, from 1,000 to 1,014');
	});

	test('an example that would be refused is not offered', () => {
		const app = openApp().press('a', '9'.repeat(30), ENTER, '1', ENTER, ENTER);
		expect(app.text).toContain('go to? › ✗ Please enter a whole number.');
	});

	test('Up at the top of the results returns to the fields, and a new count starts at its top', () => {
		const app = openApp().press('b1', DOWN, '1', DOWN, '1000', DOWN, UP, '0');
		expect(app.text).toContain('10,000 numbers');
		expect(wordsOf(app.press(DOWN, END, ENTER, '0'))).toContain('from 1 to 100,000 1 2 3');
	});

	test('a trillion numbers show their length, scroll, and jump to the end', () => {
		const app = openApp().press('a1', ENTER, '1', ENTER, '1000000000000');
		expect(wordsOf(app)).toContain('1,000,000,000,000 numbers, from 1 to 1,000,000,000,000 1 2 3');
		expect(wordsOf(app.press(PAGE_DOWN))).toContain('1,000,000,000,000 56 57');
		expect(wordsOf(app.press(ENTER, UP))).toContain('1,000,000,000,000 51 52');
		expect(app.press(END).text).toContain('999999999999 1000000000000 ╰');
		expect(wordsOf(app.press(ENTER, BACKSPACE.repeat(12), '0'))).toContain('10 numbers, from 1 to 10 1 2 3');
	});

	test('how far down is a whole percentage, which fits the narrowest header and is 100 only at the end', () => {
		const app = openApp({ columns: 40, rows: 16 }).press('b1', ENTER, '1', ENTER, '1000000000000', ENTER);
		const headers = [DOWN, END, UP].map((key) => app.press(key).lines[0].replace(/ +/g, ' '));
		expect(headers).toEqual([0, 100, 99].map((share) => `Count a number of times ${share}% down`));
	});
});

test('Roman numerals convert either way as one types, with the working', () => {
	const app = openApp().press('c1994');
	expect(app.text).toContain('1994 is MCMXCIV 1994 = M + CM + XC + IV');
	expect(app.press(ctrl('u'), 'xiii').text).toContain('XIII is 13');
	expect(app.press('i').text).toContain('Write XIV.');
});

test.each([
	['', UP, '1 is I'],
	['9', UP, '10 is X'],
	['xl', DOWN, 'XXXIX is 39'],
	['1', DOWN, '1 is I'],
	['3999', UP, '3999 is MMMCMXCIX'],
	[`12${ENTER}`, UP, '13 is XIII'],
	['iiii', UP, '› iiii'],
])('in the Roman converter, %j and then %j give %s', (typed, arrow, shown) => {
	expect(openApp().press('c', typed, arrow).text).toContain(` ${shown} `);
});

test.each(['a', 'c'])('? opens the help of form %s, and is not left in the field', (letter) => {
	const app = openApp().press(letter, '4?');
	expect(app.text).toContain('Clear the field');
	expect(app.press(ESC, '2').text).toContain('› 42 ');
});

describe('separate values never fuse', () => {
	test('they fill the next fields', () => {
		expect(openApp().press('a', paste('1\t2\r\n9\r\n')).text).toContain('5 numbers, from 1 to 9');
	});

	test('too many are refused, and nothing is lost', () => {
		const app = openApp().press('c7', paste('12\r34'));
		expect(app.text).toContain('7 is VII');
		expect(app.footer).toBe('Nothing was pasted: that is 2 separate values, for 1 field.');
	});

	test.each([ENTER, '\t'])('typed with %j between them, the second starts afresh', (key) => {
		const app = openApp().press('c12', key);
		expect(app.text).toContain('12 is XII');
		expect(app.press('34').text).toContain(' 34 is XXXIV');
	});
});

describe('a field', () => {
	test.each([
		['both Backspace codes', `abc${BACKSPACE}\b`, 'a|'],
		['Delete', `abc${LEFT}${LEFT}${DELETE}`, 'a|c'],
		['Delete at the end', `abc${DELETE}`, 'abc|'],
		['Left at the start', `ab${LEFT.repeat(4)}x`, 'x|ab'],
		['Right at the end', `ab${LEFT}${RIGHT.repeat(3)}`, 'ab|'],
		['Home and End', `b${HOME}a${END}c`, 'abc|'],
		['Ctrl+A and Ctrl+E', `b${ctrl('a')}a${ctrl('e')}c`, 'abc|'],
		['Ctrl+U', `abc${HOME}${ctrl('u')}`, '|'],
		['Ctrl+B and Ctrl+F', `abc${ctrl('b').repeat(2)}${ctrl('f')}`, 'ab|c'],
		['Ctrl or Alt with an arrow', 'ab cd ef\x1b[1;5D\x1b[1;3D\x1bb\x1b[1;5C', 'ab| cd ef'],
		["xterm's Alt+Backspace", 'ab cd\xff', 'ab |'],
		['the keypad', '\x1bOq\x1bOy\x1bOm', '19-|'],
		['an Alt key with no use', 'XIV\x1bd', 'XIV|'],
		['Ctrl+W', `one two  ${ctrl('w')}`, 'one |'],
		['other control keys', `a${ctrl('g')}${ctrl('t')}\0`, 'a|'],
		['an emoji and an accent', `a🎲e\u0301${BACKSPACE}${LEFT}${DELETE}`, 'a|'],
		['a long value', `${'漢'.repeat(45)}23${LEFT}`, `${'漢'.repeat(45)}2|3`],
	])('%s', (_, keys, line) => {
		expect(openApp().press('c', keys, '|').session.getState().drafts.roman.roman).toBe(line);
	});

	test('wide characters and a long value stay in their row, with the caret in sight', () => {
		const app = openApp({ columns: 40, rows: 16 }).press('c', '漢'.repeat(30), 'xy');
		const row = () => app.lines.find((line) => line.includes('›')).trimStart();
		expect(row()).toMatch(/^› …漢+xy/);
		expect(stringWidth(row())).toBeLessThanOrEqual(20);
		app.press(HOME);
		expect(row()).toMatch(/^› 漢+…$/);
		expect(stringWidth(row())).toBeLessThanOrEqual(20);
		expect(app.styled).toContain('\x1b[7m漢');
	});
});
