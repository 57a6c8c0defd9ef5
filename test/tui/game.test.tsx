import { expect, test, vi } from 'vitest';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { ENTER, ESC, LEFT, RIGHT } from '../support/keys.js';

test('states its rules, asks, and gives each verdict', () => {
	const app = openApp().press('l');
	expect(app.text).toContain(
		'If you roll a Lucky 7 or 11 you win $10.00 but any other roll and you lose $5.00.',
	);
	expect(app.text).toContain('Do you want to play the dice game? (y for yes, n for no)');
	expect(app.press(' ', ENTER).text).toContain(
		'You rolled a - 9 - Sorry you lose $5.00 You have $90.00 left',
	);
	expect(app.press('yY ').text).toContain('You rolled a - Lucky 7 - YOU WIN $10.00 You have $90.00 left');
	expect(app.text).toContain('Cash $90.00 Rolls 5');
	expect(app.text).toContain('Last 6 9 9 9 7*');
	expect(app.text).toContain('Do you want to play again? (y for yes n for no)');
});

test('the amounts and the chance of the goal follow the stake and the rules', () => {
	const app = openApp().press('l', LEFT);
	expect(app.text).toMatch(/\[\$5\].*Chance of reaching \$200.*0\.06% at this stake/);
	expect(app.press(RIGHT.repeat(3)).text).toMatch(
		/\[\$50\].*30\.1% at this stake.*win \$100\.00.*lose \$50\.00/,
	);
	expect(openApp({ rules: 'even' }).press('l').text).toContain('you win $5.00');
});

test('an unbound letter gets a correction, until the next roll', () => {
	const app = openApp().press('lx');
	expect(app.frame).toContain('Please only type y or n');
	expect(app.press(' ').frame).not.toContain('Please only');
});

test.each([
	[80, 24, false, 38],
	[40, 16, false, 21],
	[80, 24, true, 38],
])('at %dx%d only the dice move in a tumble, and they land within 0.7 s', (columns, rows, ascii, diceEnd) => {
	fakeTheClock();
	const app = openApp({ animate: true, columns, rows, ascii }).press('l');
	const aroundDice = () =>
		app.frame
			.split('\n')
			.map((line, row) => (row >= 2 && row < (rows > 16 ? 11 : 7) ? line.slice(diceEnd) : line));
	const before = aroundDice();
	const pictures = new Set();
	app.press(' ');
	for (let frame = 0; frame < 19; frame++) {
		app.advance(33);
		expect(aroundDice()).toEqual(before);
		pictures.add(app.frame);
	}
	expect(pictures.size).toBeGreaterThan(8);
	app.advance(70);
	expect(app.text).toContain('Rolls 1');
	expect(vi.getTimerCount()).toBe(0);
});

test('a held key lands each throw and builds no backlog; a win sparkles and then rests', () => {
	fakeTheClock();
	const app = openApp({ animate: true }).press('l', ' '.repeat(10));
	expect(app.text).toContain('Rolls 5');
	app.advance(5000);
	expect(app.text).toContain('Rolls 5');
	expect(app.frame).toContain('★');
	expect(vi.getTimerCount()).toBe(0);
});

test('autoplay rolls at its speed until a key is pressed', () => {
	fakeTheClock();
	const app = openApp().press('la');
	app.advance(500);
	expect(app.text).toMatch(/Rolls 1 .*Autoplay: 2 rolls a second/);
	app.press('++');
	for (let beat = 0; beat < 3; beat++) app.advance(100);
	expect(app.press('-').text).toMatch(/Rolls 4 .*Autoplay: 5 rolls a second/);
	app.press('n').advance(5000);
	expect(app.text).toMatch(/Rolls 4 .*Do you want to play again/);
});

test('reaching the goal is celebrated, and sets the next', () => {
	const app = openApp({ seed: '0' }).press('l', RIGHT.repeat(4), ' ');
	expect(app.text).toMatch(/You reached the \$200 goal!.*Chance of reaching \$400/);
});

test('a finished game shows its figures, ignores the roll keys, and r starts another', () => {
	const app = openApp().press('l     n');
	const wanted = [
		'You have $90.00 in Cash',
		'You rolled the dice 5 times',
		'1 (1.1 expected, 2 in 9)',
		'1 win; 4 losses',
		'Seed fig',
		'fair dice',
	];
	for (const words of wanted) expect(app.text).toContain(words);
	const finished = app.frame;
	expect(app.press(' y', ENTER).frame).toBe(finished);
	expect(app.press('r n').text).toContain('You rolled the dice 1 time ');
});

test('$0 ends the game and shows the last throw', () => {
	const app = openApp().press('l', RIGHT.repeat(4), ' ');
	expect(app.text).toContain('You have $0.00 in Cash');
	expect(app.text).toContain('You rolled a - 6 - Sorry you lose $100.00');
});

test('Esc keeps the game', () => {
	expect(openApp().press('l  ', ESC, 'l').text).toContain('Cash $90.00 Rolls 2');
});
