import { describe, expect, test } from 'vitest';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { DOWN, ENTER, ESC, LEFT, RIGHT, UP } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';

async function found() {
	fakeTheClock();
	const app = openApp().press('d123456', ENTER);
	await app.settle();
	return app;
}

describe('whether to try again', () => {
	test.each(['no', 'N', ' No '])('%j and Enter go to the menu', async (answer) => {
		const app = (await found()).press(answer);
		expect(app.text).toContain(`Yes ▶ No › ${answer.trim()}`);
		expect(app.press(ENTER).text).toContain('Welcome');
	});

	test.each(['yes', 'y'])('%j and Enter give the form, with the same pattern', async (answer) => {
		expect((await found()).press(answer, ENTER).text).toContain('› 123456');
	});

	test('anything else is asked again, and the result stays', async () => {
		const app = (await found()).press('maybe', ENTER);
		expect(app.text).toMatch(/It took 47,551 rolls.* try again\? ▶ Yes No ✗ Please enter yes or no\./);
		expect(app.press('no', ENTER).text).toContain('Welcome');
	});

	test('a held Enter leaves the result alone until it has been let go', async () => {
		const app = await found();
		// The first repeat of a key is slow to come.
		app.advance(650);
		for (let repeat = 0; repeat < 40; repeat++) app.press(ENTER).advance(40);
		expect(app.text).toContain('It took 47,551 rolls');
		expect(app.advance(1000).press(ENTER).text).toContain('Please enter a sequence');
	});

	test('q still quits while nothing is typed, and is not left in the answer', async () => {
		const app = (await found()).press('q');
		expect(app.text).toContain('Good-bye');
		expect(app.press(ESC).text).toContain('▶ Yes No ←→');
	});
});

describe('in the game', () => {
	test.each([
		['y', 1],
		['yes', 1],
		['sure', 0],
		['okay', 0],
		['maybe', 0],
	])('%j and Enter make %d rolls', (word, rolls) => {
		fakeTheClock();
		const app = openApp().press('l');
		for (const key of [...word, ENTER]) app.advance(150).press(key);
		expect(app.session.getState().game).toMatchObject({
			rolls: { length: rolls },
			autoplay: false,
			over: false,
		});
		expect(app.text.includes('Please only type y or n')).toBe(rolls === 0);
	});

	test('an Enter more than a second after a letter is its own', () => {
		fakeTheClock();
		expect(openApp().press('ly').advance(1000).press(ENTER).text).toContain('Rolls 2');
	});

	test.each(['no', 'never'])('%j and Enter cash out, and leave the finished game on show', (word) => {
		expect(openApp().press('l ', word, ENTER).text).toContain('You have $95.00 in Cash');
	});

	test('Enter held until $0 does not start another game', () => {
		fakeTheClock();
		const app = openApp().press('l', RIGHT.repeat(3));
		for (let repeat = 0; repeat < 30; repeat++) app.press(ENTER).advance(40);
		expect(app.text).toContain('You have $0.00 in Cash');
		expect(app.session.getState().log).toHaveLength(1);
	});
});

describe('a shortcut and Enter act once', () => {
	const typed = (app, text) => [...text].reduce((_, key) => app.advance(150).press(key), app);

	test.each([
		['t', '7 or 11 wins'],
		['o', 'A thousand players'],
		['help', 'Welcome'],
		['o1', 'How many trials?'],
		['o5', 'Roll a real die'],
		['o4t', '1 throw '],
		['o4n', '10 throws'],
	])('%j', async (keys, shown) => {
		fakeTheClock();
		const app = typed(openApp({ given: false, history: memoryHistory() }), keys);
		await app.settle();
		typed(app, ENTER);
		expect(app.text).toContain(shown);
		expect(app.session.getState().screen.kind).not.toBe('challenge');
	});

	test.each([...'acd'])('%j opens a form with no complaint', (letter) => {
		expect(openApp().press(letter, ENTER).text).not.toContain('✗');
	});

	test.each([
		['throw', 101],
		['run', 100],
	])('%j loses no throws of two dice', (word, count) => {
		fakeTheClock();
		const app = typed(openApp().press('o4nn').advance(1000), word + ENTER);
		expect(app.session.getState().throws.count).toBe(count);
	});

	test('but q and Enter leave', () => {
		expect(openApp().press('q', ENTER).session.getState().hasQuit).toBe(true);
	});
});

test('a game, a search, an experiment and leaving take only the arrows, Enter and Esc', async () => {
	fakeTheClock();
	const app = openApp();
	expect(app.press(ENTER, RIGHT, ENTER).text).toContain('Sorry you lose $10.00');
	expect(app.press(DOWN, ENTER, RIGHT).advance(200).text).toMatch(/Rolls 2 .*Autoplay: 5 rolls a second/);
	expect(app.press(ENTER, DOWN, ENTER).text).toContain('You have $80.00 in Cash');
	expect(app.press(RIGHT, ENTER).text).toContain('Welcome');

	const choose = (entry) => {
		while (!app.text.includes(`▶ ${entry}`)) app.press(DOWN);
		return app.press(ENTER);
	};
	await choose('D').press(DOWN.repeat(3), RIGHT.repeat(4), ENTER).settle();
	expect(app.text).toMatch(/It took \d+ rolls/);
	app.press(LEFT, ENTER);
	await choose('O').press(DOWN, DOWN, ENTER, ENTER).settle();
	expect(app.text).toContain('1,000 players');
	app.press(ESC, ESC, ESC);
	expect(choose('Q').text).toContain('Good-bye!!!');
	expect(app.press(UP, UP, ENTER).session.getState().hasQuit).toBe(true);
});

test('leaving a form keeps what was typed', () => {
	const app = openApp().press('a12', ESC, 'c7', ESC, 'd', UP, '65', ESC);
	expect(app.press('a').text).toContain('starting number: › 12');
	expect(app.press('3').text).toContain('› 123');
	expect(app.press(ESC, 'd').text).toMatch(/7 die face values.* › 65 /);
});

test('a letter that opens nothing names those that do, and a full-width one is itself', () => {
	fakeTheClock();
	const app = openApp().press('д');
	expect(app.footer).toMatch(/^Type L, T, D, O, R, A, B, C or Q, or use the arrows and Enter\.$/);
	expect(app.advance(500).press('ｌ').text).toContain('Rolls 0');
});
