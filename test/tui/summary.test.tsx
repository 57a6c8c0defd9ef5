import { expect, test } from 'vitest';
import { farewell } from '../../source/words/summary/summary.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { DOWN, ENTER, ESC, RIGHT } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';

test('three games and a search are summed up, and the closing lines belong to the last game', async () => {
	const app = openApp().press('d123456', ENTER);
	await app.settle();
	app.press(ESC, 'l     n', 'r', RIGHT, RIGHT, '   n', 'r        q');

	// The games end on $90, $25 and $90, after 5, 3 and 8 rolls.
	expect(app.text).toMatch(/Won or lost in all 3 games .*You lost \$95 in 16 rolls/);
	expect(app.text).toMatch(
		/Last game only \(Game 3\) .*You have \$90\.00 in Cash .*You rolled the dice 8 times/,
	);
	expect(app.text).toContain('Game 1 Game 2 Game 3');

	const list = [
		'Game 1 lost $10 in 5 rolls, leaving $90',
		'Game 2 lost $75 in 3 rolls, leaving $25',
		'Game 3 lost $10 in 8 rolls, leaving $90',
		'Search 1 123456 took 47,551 rolls',
	];
	expect(app.text).toContain(list.join(' '));
	expect(app.text).not.toContain('more line');
});

test('games that gained are said to have won', () => {
	const app = openApp({ seed: 'c' }).press('l', RIGHT.repeat(3), ' n', 'r q');
	expect(app.text).toMatch(/You won \$(95|110) in 2 rolls/);
	expect(app.text).toContain('You reached the $200 goal!');
});

test('a single game is told once', () => {
	const { text } = openApp().press('l  q');
	expect(text).toMatch(/You have \$90\.00 in Cash .*You rolled the dice 2 times/);
	expect(text).not.toContain('Game 1');
});

test('four games and two searches, with their records, fit 80x24', async () => {
	const app = openApp({ seed: 'c', given: false, history: memoryHistory() });
	app.press('l', RIGHT.repeat(3), ' n', 'r n', 'r n', 'r n', ESC, 'd123456', ENTER);
	await app.settle();
	await app.press('y', ENTER, ENTER).settle();

	expect(app.press('q').text).toMatch(/Game 4 (won|lost).*Search 2 .*Good-bye/);
	expect(app.text).not.toContain('more line');
});

test('after several games the shell gets their total first, and the closing lines under a heading', () => {
	const state = openApp().press('l     n', 'r n').session.getState();

	expect(farewell(state, state, 'screen')).toEqual([
		'Won or lost in both games:',
		'You lost $15 in 6 rolls',
		'',
		'Game 1: $90.00 after 5 rolls, seed fig',
		'Game 2: $95.00 after 1 roll, seed d3svtp9n',
		'A seed gives the same dice again, as in: lucky-dice --seed d3svtp9n',
		'',
		'Last game only (Game 2):',
		'You have $95.00 in Cash',
		'You rolled the dice 1 time',
		'Good-bye!!!',
	]);
});

test("a finished game's help gives the whole command that replays it", () => {
	const seed = 'x'.repeat(30);
	expect(openApp({ seed }).press('l n?').text).toContain(`lucky-dice --seed ${seed}`);
});

test('experiments are listed, with what they found', async () => {
	const app = openApp().press('o', DOWN, ENTER, ENTER);
	await app.settle();
	app.press(ESC, ESC, '4nn', 'q');

	expect(app.text).toMatch(/Pattern race 111111 beat 123456 in 4\d\.\d%/);
	expect(app.text).toMatch(/Two dice 7 or 11 in \d+ of 100 throws/);
});

test('a run of the challenge is listed, with its table and its score', () => {
	fakeTheClock();
	const app = openApp({ seed: '0' });

	// The run stakes $100 on each throw and takes every loss, until it ends.
	for (const keys of ['t', ENTER, RIGHT.repeat(5), ...'ynynynynyn']) app.advance(1100).press(keys);

	expect(app.advance(1100).press('q').text).toMatch(
		/Practice Classic: (won|lost), and scored \d+ out of 100/,
	);
});

test('a visit with nothing in it says so, and says good-bye', () => {
	expect(openApp().press('q').text).toMatch(/Nothing to sum up this time\. .*Good-bye!!! ▶ Leave/);
});
