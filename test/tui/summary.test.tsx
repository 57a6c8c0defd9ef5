import { expect, test } from 'vitest';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { DOWN, ENTER, ESC, RIGHT } from '../support/keys.js';

test('three games and a search are summed up, and the closing lines belong to the last game', async () => {
	const app = openApp().press('d123456', ENTER);
	await app.settle();
	app.press(ESC, 'l     n', 'r', RIGHT, RIGHT, '   n', 'r        q');

	// The games end on $90, $25 and $90, after 5, 3 and 8 rolls.
	expect(app.text).toMatch(/Your 3 games .*You lost \$95 over 16 rolls/);
	expect(app.text).toMatch(/Your last game .*You have \$90\.00 in Cash .*You rolled the dice 8 times/);
	expect(app.text).toContain('Game 1 Game 2 Game 3');

	const list = [
		'Game 1 $90 after 5 rolls --seed fig',
		'Game 2 $25 after 3 rolls --seed d3svtp9n',
		'Game 3 $90 after 8 rolls --seed t6sscpdk',
		'Search 1 123456 took 47,551 rolls --seed fig',
	];
	expect(app.text).toContain(list.join(' '));
	expect(app.text).not.toContain('more line');
});

test('games that gained are said to have won', () => {
	const app = openApp({ seed: 'c' }).press('l', RIGHT.repeat(3), ' n', 'r q');
	expect(app.text).toMatch(/You won \$(95|110) over 2 rolls/);
	expect(app.text).toContain('You reached the $200 goal!');
});

test('a single game is told once, with its seed', () => {
	const { text } = openApp().press('l  q');
	expect(text).toMatch(/Replay with --seed fig .*You have \$90\.00 in Cash .*You rolled the dice 2 times/);
	expect(text).not.toContain('Game 1');
});

test('a seed that is too long for the header is still given whole', () => {
	const seed = 'x'.repeat(30);
	const app = openApp({ seed, columns: 40, rows: 16 }).press('l n');
	expect(app.lines[0]).toBe('Game over');
	expect(app.text).toContain(`--seed ${seed}`);
});

test('experiments are listed, with what they found', async () => {
	const app = openApp().press('o', DOWN, ENTER, ENTER);
	await app.settle();
	app.press(ESC, ESC, '4nn', 'q');

	expect(app.text).toMatch(/Pattern race 111111 beat 123456 in 4\d\.\d% --seed fig/);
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
