import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { ESC } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';
import { TOUR } from '../support/tour.js';

/** The next step's keys are pressed at the last of these, which is the quickest to draw. */
const SIZES = [
	[250, 70],
	[120, 36],
	[101, 33],
	[80, 24],
	[76, 22],
	[120, 17],
	[75, 40],
	[55, 20],
	[40, 16],
];

/** Walks the tour, with the date fixed, and gives the app at each step. */
async function* tour(options) {
	fakeTheClock();
	const app = openApp({ seed: '0', history: memoryHistory(), ...options });
	for (const [name, keys, words, long] of TOUR) {
		for (const burst of [keys].flat()) await app.advance(1100).press(burst).advance(30).settle();
		yield { app, name, words, long };
	}
}

test.each([false, true])('every screen fits every size, with ascii %s', async (ascii) => {
	for await (const { app, name, words, long } of tour({ ascii })) {
		for (const [columns, rows] of SIZES) {
			const { lines, text, frame } = app.resize(columns, rows);
			const where = `${name} at ${columns}x${rows}:\n${frame}\n`;
			for (const wanted of words) expect(text, where).toContain(wanted);
			// A page that is too tall says so, which is what makes this check able to fail.
			// The summary lists all that the tour did, which is more than a small page holds.
			const rowsThatHoldIt = name === 'summary' ? 36 : 24;
			if (!long || (columns >= 80 && rows >= rowsThatHoldIt)) expect(text, where).not.toContain('more line');
			expect(Math.max(...lines.map((line) => stringWidth(line))), where).toBeLessThanOrEqual(columns);
			expect(app.footer, where).toMatch(/esc|\? help/);
			if (ascii) expect(frame).toMatch(/^[ -~\n]*$/);
		}
	}
});

test('every screen looks as it did at three sizes', async () => {
	const albums = [
		{ columns: 40, rows: 16, frames: [] },
		{ columns: 80, rows: 24, frames: [] },
		{ columns: 120, rows: 36, frames: [] },
	];
	for await (const { app, name } of tour({ colours: 0 })) {
		for (const { columns, rows, frames } of albums)
			frames.push(`# ${name}\n${app.resize(columns, rows).frame}\n`);
	}

	for (const { columns, rows, frames } of albums)
		await expect(frames.join('\n')).toMatchFileSnapshot(`../fixtures/screens-${columns}x${rows}.txt`);
});

test('with 16 colours, bright black is never used: in some palettes it is the background', async () => {
	for await (const { app, name } of tour({ colours: 16 })) {
		expect(app.styled, name).not.toMatch(/\x1b\[(\d+;)*(90|100|38;5|48;5)[;m]/);
	}
});

test('the ASCII dice stand side by side', () => {
	const { lines } = openApp({ ascii: true, columns: 40, rows: 16 }).press('l ');
	expect(lines.slice(1, 6).map((line) => line.trim())).toEqual([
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
		[`${ESC}d9`, '✗ 9 is not'],
	]) {
		expect(app.press(keys).text).toContain(mark);
		expect(app.styled).not.toMatch(/\x1b\[(\d+;)*(3|4|9|10)\d/);
	}
});

test('a window that is too small says what it needs, and keeps its state', () => {
	const app = openApp().press('l  ').resize(20, 8);
	expect(app.press(' n').text).toContain('Lucky Dice needs 40x16. This window is 20x8.');
	expect(app.resize(40, 16).text).toContain('Cash $90.00 Rolls 2');
});
