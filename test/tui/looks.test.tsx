import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { createRunner } from '../../source/workers/runner.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { ESC } from '../support/keys.js';
import { WORKER } from '../support/program.js';
import { memoryHistory } from '../support/session.ts';
import { TOUR } from '../support/tour.js';

const SIZES = [
	[40, 16],
	[55, 20],
	[75, 40],
	[120, 17],
	[76, 22],
	[80, 24],
	[101, 33],
	[120, 36],
	[250, 70],
];

/** Walks the tour, with the machine's speed and the date fixed, and gives the app at each step. */
async function* tour(options) {
	fakeTheClock();
	const runner = { ...createRunner({ threads: 2, workerUrl: WORKER }), measureSpeed: () => 1e9 };
	const app = openApp({ seed: '0', history: memoryHistory(), runner, ...options });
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
			if (!long || (columns >= 80 && rows >= 24)) expect(text, where).not.toContain('more line');
			expect(Math.max(...lines.map((line) => stringWidth(line))), where).toBeLessThanOrEqual(columns);
			expect(app.footer, where).toMatch(/esc|\? help/);
			if (ascii) expect(frame).toMatch(/^[ -~\n]*$/);
		}
	}
});

test.each([
	[40, 16],
	[80, 24],
	[120, 36],
])('every screen looks as it did at %dx%d', async (columns, rows) => {
	const frames = [];
	for await (const { app, name } of tour({ columns, rows, colours: 0 }))
		frames.push(`# ${name}\n${app.frame}\n`);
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
		['', '7*'],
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
