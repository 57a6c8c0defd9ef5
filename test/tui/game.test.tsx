import { expect, test, vi } from 'vitest';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { DOWN, ENTER, ESC, LEFT, RIGHT, UP } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';

test('states its rules, asks, and gives each verdict', () => {
	const app = openApp({ columns: 70 }).press('l');
	expect(app.text).toContain(
		'If you roll a Lucky 7 or 11 you win $10.00 but any other roll and you lose $5.00.',
	);
	expect(app.text).toContain('Do you want to play the dice game? (y for yes, n for no)');
	expect(app.press(' ', ENTER).text).toContain(
		'You rolled a - 9 - Sorry you lose $5.00 You have $90.00 left',
	);
	expect(app.press(' yY').text).toContain('You rolled a - Lucky 7 - YOU WIN $10.00 You have $90.00 left');
	expect(app.resize(80, 24).text).toMatch(/Rolls 5 .*Rolled 6 9 9 9 7 /);
	expect(app.text).toContain('Do you want to play again? (y for yes n for no)');
});

test('the amounts follow the stake and the rules', () => {
	const app = openApp().press('l', LEFT);
	expect(app.text).toMatch(/win \$10\.00.*lose \$5\.00.*\[\$5\]/);
	expect(app.press(RIGHT.repeat(3)).text).toMatch(/win \$100\.00.*lose \$50\.00.*\[\$50\]/);
	expect(openApp({ rules: 'even' }).press('l').text).toContain('you win $5.00');
});

test('an unbound letter gets a correction, until the next roll', () => {
	fakeTheClock();
	const app = openApp().press('lx').advance(400);
	expect(app.frame).toContain('Please only type y or n');
	expect(app.press(' ').frame).not.toContain('Please only');
});

test('the highlight wraps, and Space rolls wherever it is', () => {
	const app = openApp().press('l', UP);
	expect(app.text).toContain('▶ Cash out');
	expect(app.press(' ', DOWN).text).toMatch(/Rolls 1 .*▶ Roll/);
});

test.each([
	[80, 24, false],
	[40, 16, false],
	[80, 24, true],
])('at %dx%d only the dice move in a tumble, and they land within 0.8 s', (columns, rows, ascii) => {
	fakeTheClock();
	const app = openApp({ animate: true, columns, rows, ascii }).press('l');
	const words = () =>
		app.lines.map((line) => [...line.matchAll(/[\w$]+/g)].map(({ 0: word, index }) => word + index));
	const before = words();
	const pictures = new Set();
	app.press(' ');
	for (let frame = 0; frame < 23; frame++) {
		pictures.add(app.advance(33).styled);
		expect(words()).toEqual(before);
	}
	expect(pictures.size).toBeGreaterThan(ascii ? 8 : 18);
	expect(app.advance(40).text).toContain('Rolls 1');
	app.advance(500);
	expect(vi.getTimerCount()).toBe(0);
});

test('a held key lands each throw and builds no backlog; a win sparkles and then rests', () => {
	fakeTheClock();
	const app = openApp({ animate: true }).press('l', ' '.repeat(10));
	expect(app.text).toContain('Rolls 5');
	const landed = app.styled;
	expect(app.advance(5000).text).toContain('Rolls 5');
	expect(app.styled).not.toBe(landed);
	expect(vi.getTimerCount()).toBe(0);
});

test('autoplay rolls at its speed until a key is pressed', () => {
	fakeTheClock();
	const app = openApp().press('la');
	app.advance(500);
	expect(app.text).toMatch(/Rolls 1 .*Autoplay: 2 rolls a second/);
	expect(app.text).toContain('▶ Stop');
	app.press('++');
	for (let beat = 0; beat < 3; beat++) app.advance(100);
	expect(app.press('-').text).toMatch(/Rolls 4 .*Autoplay: 5 rolls a second/);
	app.press('n').advance(5000);
	expect(app.text).toMatch(/Rolls 4 .*Do you want to play again/);
});

test('a goal is celebrated once, stays reached, and is credited', async () => {
	const app = openApp({ seed: 'c', history: memoryHistory() }).press('l', RIGHT.repeat(3), ' ');
	expect(app.text).toContain('You reached the $200 goal! Next: $400');
	expect(app.press(' ').text).toMatch(/Goal \$400.*\$150\.00 left.*Chance to ever hit \$400/);
	expect(app.text).not.toContain('You reached');
	expect(app.press('n').text).toContain('You reached the $200 goal!');
	await app.press(ESC, 'r').settle();
	expect(app.text).toContain('Reached $200 in 1 game');
});

test('a finished game shows its figures and its choices, and answers the roll keys with what to press', () => {
	fakeTheClock();
	const app = openApp().press('l     n').advance(400);
	const wanted = [
		'You have $90.00 in Cash',
		'You rolled the dice 5 times',
		'You won 1 of 5 rolls. On average, 2 rolls in 9 win.',
		'The most you had was $100.',
		'▶ New game Menu Quit',
	];
	for (const words of wanted) expect(app.text).toContain(words);
	expect(app.text).not.toMatch(/-\$10|seed/);

	for (const key of ' y') {
		expect(app.advance(400).press(key).text).toMatch(/5 times.*Game over\. Press R for a new game\./);
	}
	expect(app.advance(400).press('r n').text).toContain('You rolled the dice 1 time ');
});

test('the chart of totals waits for a game long enough to have a shape', () => {
	expect(openApp({ columns: 130, rows: 36 }).press('l', ' '.repeat(14), 'n').text).not.toContain(
		'Totals rolled',
	);
	expect(openApp({ columns: 130, rows: 36 }).press('l', ' '.repeat(15), 'n').text).toContain('Totals rolled');
});

test('$0 ends the game and shows the last throw', () => {
	const app = openApp({ columns: 70 }).press('l', RIGHT.repeat(4), ' ');
	expect(app.text).toContain('You rolled a - 6 - Sorry you lose $100.00 You have $0.00 in Cash');
});

test.each([
	['a held y', 'y'.repeat(40), 30],
	['y pressed again and again', 'yyyyyy', 450],
	['yes and Enter, typed ahead', `yyes${ENTER}`, 100],
])('%s does not start another game once the cash is gone', (_name, keys, gap) => {
	fakeTheClock();
	const app = openApp().press('l', RIGHT.repeat(4)).advance(1100);

	for (const key of keys) app.press(key).advance(gap);
	expect(app.advance(1100).text).toMatch(/You have \$0\.00 in Cash.*You rolled the dice 1 time/);
});

test('Esc keeps the game', () => {
	expect(openApp().press('l  ', ESC, 'l').text).toMatch(/Rolls 2 .*You have \$90\.00 left/);
});
