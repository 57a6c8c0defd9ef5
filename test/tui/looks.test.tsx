import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { ctrl, DOWN, ENTER, ESC, RIGHT, UP } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';

const BIG = '9'.repeat(30);

// A walk through every screen at its fullest. Each step names something that must be in sight at any size.
const TOUR = [
	['', 'Q Quit'],
	['?', 'Move the highlight'],
	[`${ESC}l`, '(y for yes, n for no)'],
	[`${RIGHT.repeat(4)} `, ' reached'],
	[' ', 'lose $100.00. Do you want to play again? (y for yes n for no)'],
	['n', 'You rolled the dice 2 times'],
	[`${ESC}b${BIG}${ENTER}-${BIG}${ENTER}${BIG}${ENTER}`, BIG],
	[`${ESC}c3888`, '3888 is MMMDCCCLXXXVIII'],
	[`${ESC}d123456`, 'Expect 46,656 rolls'],
	[ENTER, 'Yes No'],
	[`y${UP.repeat(10)}${'1'.repeat(16)}`, '3,385,331,888,946 rolls'],
	[`${ENTER} `, 'searches have finished by now'],
	[`${ESC}${ESC}o`, 'A thousand players'],
	[`1${DOWN}${DOWN}${ctrl('u')}50`, 'until 111111?'],
	[ENTER, '50 searches'],
	[`${ESC}${ESC}2${ENTER}`, 'Races won by 111111'],
	[`${ESC}${ESC}3${ENTER}`, 'Still playing'],
	[`${ESC}${ESC}${ESC}r`, 'Best cash-outs'],
	['q', 'Good-bye!!!'],
];

test.each([false, true])('every screen fits every size, with ascii %s', async (ascii) => {
	const app = openApp({ seed: '0', ascii, history: memoryHistory() });
	for (const [keys, words] of TOUR) {
		app.press(keys);
		await app.settle();
		for (const [columns, rows] of [
			[80, 24],
			[79, 24],
			[80, 17],
			[55, 20],
			[40, 16],
		]) {
			app.resize(columns, rows);
			const lines = app.frame.split('\n');
			expect(app.text, app.frame).toContain(words);
			expect(lines.length, app.frame).toBe(rows);
			expect(Math.max(...lines.map((line) => stringWidth(line))), app.frame).toBeLessThanOrEqual(columns);
			if (ascii) expect(app.frame).toMatch(/^[ -~\n]*$/);
		}
	}
});

test('the ASCII dice stand side by side', () => {
	expect(
		openApp({ ascii: true, columns: 40, rows: 16 })
			.press('l ')
			.frame.split('\n')
			.slice(2, 7)
			.map((line) => line.slice(0, 20)),
	).toEqual([
		'|-------|  |-------|',
		'| *   * |  |       |',
		'|   *   |  |   *   |',
		'| *   * |  |       |',
		'|-------|  |-------|',
	]);
});

test('without colour, the highlight, a win and an error still show', () => {
	const app = openApp({ colours: 0 });
	for (const [keys, mark] of [
		['', '▶ L'],
		['l     ', 'YOU WIN'],
		['', '7*'],
		[`${ESC}d9`, '✗ 9 is not'],
	]) {
		expect(app.press(keys).text).toContain(mark);
		expect(app.styled).not.toMatch(/\x1b\[(3|4|9|10)\d/);
	}
});

test('a window that is too small says what it needs, and keeps its state', () => {
	const app = openApp().press('l  ');
	app.resize(20, 8);
	expect(app.press(' n').text).toContain('Lucky Dice needs 40x16. This window is 20x8.');
	app.resize(40, 16);
	expect(app.text).toContain('Cash $90.00 Rolls 2');
});
