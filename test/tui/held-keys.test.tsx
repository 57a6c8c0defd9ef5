import { describe, expect, test } from 'vitest';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { playOut } from '../support/challenge.ts';
import { DOWN, ENTER, ESC, LEFT, RIGHT } from '../support/keys.js';
import { entriesIn, scratch } from '../support/program.js';
import { openMenu } from '../support/pty.js';
import { memoryHistory } from '../support/session.ts';

const movesOn = (app) => app.session.getState().screen.challenge.run.moves;

/** The table of a run whose first throws all miss, a while after Start. */
function atTable(animate) {
	fakeTheClock();
	return openApp({ animate, columns: 40, rows: 16 })
		.press('t')
		.advance(1100)
		.press(ENTER, RIGHT)
		.advance(1100);
}

/** When the presses of a key that is held for three seconds are read. A stall holds them back until it ends. */
function held(delay, every, [from, to] = []) {
	const times = [0, ...Array.from({ length: (3000 - delay) / every }, (_, repeat) => delay + repeat * every)];
	return times.map((time) => (time > from && time < to ? to : time));
}

function pressAt(app, key, times) {
	for (let now = 0; now <= times.at(-1); now++) {
		for (const _ of times.filter((time) => time === now)) app.press(key);
		app.advance(1);
	}
	return app.advance(2000);
}

describe.each([true, false])('with animation %s', (animate) => {
	test.each([
		['y', 250, 30, []],
		[ENTER, 500, 92, []],
		[' ', 660, 120, []],
		['y', 500, 92, [100, 1400]],
		[ENTER, 660, 120, [600, 760]],
		['y', 250, 120, [1000, 1300]],
		[ENTER, 300, 60, [1000, 2600]],
	])(
		'%j, held with a delay of %d ms and a repeat of %d, and stalled over %j, is one move',
		(key, ...timing) => {
			expect(movesOn(pressAt(atTable(animate), key, held(...timing)))).toEqual([5]);
		},
	);

	test('presses half a second apart all count', () => {
		// With animation every other press lands the dice.
		const moves = movesOn(pressAt(atTable(animate), 'y', [0, 500, 1000, 1500, 2000, 2500]));
		expect(moves).toHaveLength(animate ? 3 : 6);
	});
});

test('a key that was meant to skip a tumble does not answer the question that has just come up', () => {
	const app = atTable(true).press('y').advance(780).advance(100);
	expect(app.text).toContain('Reroll');
	expect(movesOn(app.press('y').advance(1000))).toEqual([5]);
	expect(movesOn(app.press('y').advance(1000))).toEqual([5, 'reroll']);
});

test('a returning player who presses Enter twice on T has thrown nothing', async () => {
	fakeTheClock();
	const yesterday = playOut('2026-12-24', ({ miss }) => (miss ? 'pass' : 100));
	const book = withEntry(EMPTY_RECORD_BOOK, { kind: 'challenge', daily: true, ...yesterday });
	const app = openApp({ given: false, history: memoryHistory(book) }).press(DOWN, ENTER);
	await app.settle();
	expect(app.text).toMatch(/2× 5× 3× 2×.*Start/);
	expect(movesOn(app.advance(400).press(ENTER).advance(1000))).toEqual([]);
});

test('Esc leads from the rules to the table, but from the opening page to the menu', () => {
	const app = atTable(false).press('r');
	expect(app.text).toContain('Go on');
	expect(app.press(ESC).text).toContain('Stake');
	expect(app.press(ESC, 't', ESC).text).toContain('Welcome');
});

test('in a real terminal, repeats that come in bunches are one move', async () => {
	const home = scratch();
	const terminal = await openMenu('--no-animation', { env: { LUCKY_DICE_HOME: home } });
	await terminal.press('t', 'Start');
	await terminal.press(DOWN + ENTER, 'Stake');
	// The question takes no answer at first, so the key is held afresh until one is taken.
	const hold = () => entriesIn(home).length || terminal.type(LEFT + 'y'.repeat(15));
	await expect.poll(hold, { interval: 700 }).toBeTruthy();
	await terminal.press(ESC, 'In play');
	expect(entriesIn(home).map(({ moves }) => moves)).toEqual([[5]]);
});
