import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { ScreenPage } from '../../source/tui/frame/screen.tsx';
import { UNICODE } from '../../source/tui/glyphs.ts';
import { choice, TO_MENU, usualKeys } from '../../source/tui/keys/common.ts';
import { ViewContext } from '../../source/tui/view.ts';
import { openApp } from '../support/app.tsx';
import { draw } from '../support/draw.tsx';
import { DOWN, END, ENTER, ESC, RIGHT, UP } from '../support/keys.js';
import { fixture } from '../support/program.js';
import { memoryHistory, SECRET_THAT_WINS } from '../support/session.ts';
import { start } from '../support/state.ts';

describe('the menu', () => {
	test('lists every entry, and its highlight starts on the first and wraps', () => {
		const app = openApp();
		expect(app.frame).toContain('Welcome to the 7-11 Game');
		expect(app.frame.match(/(?<= )[A-Z](?= {2}[A-Z][a-z])/g).join('')).toBe('LTDORABCQ');
		expect(app.text).toContain('▶ L Lucky Dice');
		expect(app.press(UP).text).toContain('▶ Q Quit');
		expect(app.press(DOWN, 'jjjjj', 'J', 'k').text).toContain('▶ A Count to a maximum');
		expect(app.press(ENTER).frame).toContain('Enter the starting number:');
	});

	test.each([
		['l', 'Lucky Dice'],
		['A', 'Count to a maximum'],
		['b', 'Count a number of times'],
		['C', 'Roman numerals'],
		['d', 'Sequence of Die Rolls'],
		['O', 'Odds lab'],
		['r', 'Records'],
		['Q', 'Summary'],
	])('%s opens %s, and Esc comes back', (letter, title) => {
		const app = openApp().press(letter);
		expect(app.frame.trim().startsWith(title)).toBe(true);
		expect(app.frame).not.toContain('Welcome');
		expect(app.press(ESC).frame).toContain('Welcome');
	});
});

test('the help lists the keys of the screen under it, and those keys rest while it shows', () => {
	const app = openApp().press('l?');
	expect(app.text).toContain('n Cash out and end the game');
	expect(app.press(' ', '?').text).toContain('Rolls 0');
});

test('a small window scrolls the help, and its footer keeps the way there', () => {
	const app = openApp({ columns: 40, rows: 16 }).press('l');
	expect(app.footer).toMatch(/^↑↓ choose.*\? help$/);
	expect(app.press('?').frame).toContain('more lines');
	expect(app.press(END).text).toContain('start with --ascii');
});

test('the summary shows the closing lines and this run; Esc returns and Enter leaves', async () => {
	const app = openApp().press('d123456', ENTER);
	await app.settle();
	app.press(ESC, 'l    q');
	expect(app.text).toMatch(
		/You have \$80\.00 in Cash.*You rolled the dice 4 times.*Game 1 lost \$20 in 4 rolls, leaving \$80 Search 1 123456 took 47,551 rolls.*Good-bye!!!/,
	);
	expect(app.press(ESC, ' ').text).toContain('Rolls 5');
	expect(app.press('q', ENTER).session.getState().hasQuit).toBe(true);
});

describe('records', () => {
	async function recordsText(history) {
		const app = openApp({ history }).press('r');
		await app.settle();
		return app.text;
	}

	test('say what will appear when there are none', async () => {
		expect(await recordsText(memoryHistory())).toContain('No records yet. Finish a game');
		expect(await recordsText(undefined)).toContain('Records are off');
	});

	test('show the best games, the searches, the totals and one notice', async () => {
		const entries = readFileSync(fixture('history-v1.jsonl'), 'utf8')
			.trim()
			.split('\n')
			.map((line) => JSON.parse(line));
		const text = await recordsText(
			memoryHistory({ ...entries.reduce(withEntry, EMPTY_RECORD_BOOK), skipped: 2 }),
		);
		const wanted = [
			'$110 2026-12-0',
			'Best games with --rules even',
			'Rolls won 3 of 8 (38%)',
			'654321 took 2,599 rolls',
			'exact chance',
			'Skipped 2',
		];
		for (const words of wanted) expect(text).toContain(words);
	});

	test('a personal best is announced where it happens', async () => {
		const app = openApp({
			seed: SECRET_THAT_WINS,
			given: false,
			columns: 70,
			history: memoryHistory(),
		}).press('l n');
		await app.settle();
		expect(app.text).toContain('Your first cash-out: a personal best');
		app.press(ESC, 'd123456', ENTER);
		await app.settle();
		expect(app.press('q').text).toContain('leaving $110 ★ your best game');
	});
});

test('a screen that binds a key twice cannot be drawn', () => {
	const choices = [choice('Quiz', { type: 'app/back' }, 'q')];
	const state = start();
	const keys = usualKeys({ state, choices, glyphs: UNICODE }, TO_MENU);
	const page = (
		<ViewContext value={{ state, choices, keys }}>
			<ScreenPage title="Quiz" />
		</ViewContext>
	);
	vi.spyOn(console, 'error').mockImplementationOnce(() => {});
	expect(() => draw(page).frame).toThrow('The key q is bound twice.');
});

test('the help lists the scroll keys of a page that overflows, and leaves it where it was', () => {
	const app = openApp({ columns: 40, rows: 16 }).press('o5', RIGHT, RIGHT, ENTER, UP.repeat(2), '7 ', DOWN);
	const { frame } = app;
	expect([frame.includes('more line'), app.press('?').text.includes('Scroll a line')]).toEqual([true, true]);
	expect(app.press(ESC).frame).toBe(frame);
	expect(openApp().press('?').text).not.toContain('Scroll');
});
