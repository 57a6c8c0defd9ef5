import { describe, expect, test } from 'vitest';
import { MENU } from '../../source/state/menu/menu.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, DOWN, ENTER, ESC, LEFT, paste, RIGHT } from '../support/keys.js';
import { entriesIn, scratch } from '../support/program.js';
import { openMenu } from '../support/pty.js';
import { memoryHistory } from '../support/session.ts';

const stateOf = (app) => app.session.getState();
const movesOn = (app) => stateOf(app).screen.challenge.run.moves;
const rollCount = (app) => stateOf(app).game.rolls.length;

/** The menu in a small window, which is the quickest to draw, on a clock that the test controls. */
function atMenu(options = {}) {
	fakeTheClock();
	return openApp({ columns: 40, rows: 16, ...options });
}

/** The table of a run whose first throws all miss, with a stake of $5. */
function atTable(animate = false) {
	return atMenu({ animate }).press('t').advance(1100).press(ENTER, RIGHT).advance(1100);
}

/** Presses keys with the same gap before each, and then lets everything come to rest. */
function pressEvery(app, gap, keys) {
	for (const key of keys) app.advance(gap).press(key);
	return app.advance(2000);
}

/** Holds a key for three seconds. A stall, given by its start and its end, holds back the repeats within it. */
function hold(app, key, { delay = 500, every = 30, stall: [stallStart, stallEnd] = [] } = {}) {
	let now = 0;
	app.press(key);

	for (let sentAt = delay; sentAt < 3000; sentAt += every) {
		const isStalled = sentAt > stallStart && sentAt < stallEnd;
		const readAt = isStalled ? stallEnd : sentAt;
		if (readAt > now) app.advance(readAt - now);
		app.press(key);
		now = readAt;
	}
	return app.advance(2000);
}

describe('a press that was meant is obeyed', () => {
	test.each([
		['t', '', 'challenge'],
		['o', '', 'waiting'],
		['n', 'l ', 'game'],
	])('%s, then Enter after 600 ms, does what is highlighted', (letter, keysBefore, screenKind) => {
		const app = atMenu().press(keysBefore).advance(1100).press(letter).advance(600).press(ENTER);
		expect(stateOf(app)).toMatchObject({ screen: { kind: screenKind }, game: { over: false, rolls: [] } });
	});

	test('n at the reroll question, then Enter after 600 ms, makes the next throw', () => {
		const app = atTable().press('y').advance(1100).press('n').advance(600).press(ENTER);
		expect(movesOn(app)).toEqual([5, 'pass', 5]);
	});

	// Keys that are pressed 400 ms apart can be read a little closer together.
	test.each([400, 380])('u, then y six times %d ms apart, is six rolls', (gap) => {
		expect(rollCount(pressEvery(atMenu().press('l'), gap, 'uyyyyyy'))).toBe(6);
	});

	test('a stray letter cannot shut out a key that is tried again and again', () => {
		expect(rollCount(pressEvery(atMenu().press('l'), 350, 'uyyyyyy'))).toBe(4);
	});

	test('Enter twice quickly, then presses 400 ms apart, loses none of those presses', () => {
		const app = atMenu().press(ENTER).advance(100).press(ENTER);
		expect([rollCount(app), app.footer]).toEqual([0, 'Too quick. Press Enter again.']);
		expect(rollCount(pressEvery(app, 400, ENTER.repeat(4)))).toBe(4);
	});

	test.each([
		[false, 6],
		// With animation every other press lands the dice.
		[true, 3],
	])('with animation %s, y six times 400 ms apart in the challenge is %d moves', (animate, moveCount) => {
		expect(movesOn(pressEvery(atTable(animate), 400, 'yyyyyy'))).toHaveLength(moveCount);
	});

	test('a press that is held back takes effect before the next key, which meets the new screen', () => {
		const app = atMenu();
		while (!app.text.includes('▶ O')) app.press(DOWN);

		app.press(ENTER).advance(500).press(ENTER).advance(100);
		expect(stateOf(app).screen.kind).toBe('lab');
		expect(app.press('6').text).toMatch(/› \d+6/);
	});

	test('an Enter after a paste is no repeat of the Enter before it', () => {
		const app = atMenu().press(ENTER).advance(50);
		expect(rollCount(app.press(paste('x'), ENTER))).toBe(1);
	});
});

describe('an accident costs nothing', () => {
	test('Enter four times on Start, 350 ms apart, opens the table and throws nothing', () => {
		const app = pressEvery(atMenu().press('t').advance(1100), 350, ENTER.repeat(4));
		expect([stateOf(app).screen.kind, movesOn(app)]).toEqual(['challenge', []]);
		expect(app.text).toContain('Set a stake first');
	});

	test.each([800, 1200])('y to throw, a miss, then Enter after %d ms, spends no reroll', (gap) => {
		const app = atTable(true).press('y').advance(gap).press(ENTER).advance(2000);
		expect(movesOn(app)).toEqual([5]);
		expect(app.text).toMatch(/Reroll the.*Type Y or N/);
	});

	test.each([
		['no thanks', 'pass'],
		[`no thanks${ENTER}`, 'pass'],
		['n thanks', 'pass'],
		[`yes, why not${ENTER}`, 'reroll'],
	])('%j at the reroll question is one move, and brings no complaint', (words, move) => {
		const app = atTable().press('y').advance(1100);
		expect(movesOn(pressEvery(app, 200, words))).toEqual([5, move]);
		expect(stateOf(app).notice).toBeUndefined();
	});

	test.each([
		['again', false],
		['autoplay', true],
	])('%j typed in the game does not cash out, and leaves autoplay %s', (word, isAutoplaying) => {
		const app = atMenu().press('l').advance(1100);
		for (const key of word) app.advance(100).press(key);

		const { game } = stateOf(app);
		expect([Boolean(game.over), Boolean(game.autoplay)]).toEqual([false, isAutoplaying]);
	});

	test.each(['25', '$25'])(
		'a stake typed as %s makes no throw, and is answered with the keys to use',
		(stake) => {
			const app = pressEvery(atTable(), 150, `${stake}${ENTER}`);
			expect(movesOn(app)).toEqual([]);
			expect(app.text).toContain('Left and Right set the stake');
		},
	);

	describe.each([true, false])('with animation %s', (animate) => {
		test.each([
			['y', { delay: 250, every: 30 }],
			['y', { delay: 500, every: 200 }],
			['y', { delay: 250, every: 250 }],
			[ENTER, { delay: 660, every: 250 }],
			[' ', { delay: 660, every: 120 }],
			['y', { delay: 500, every: 92, stall: [100, 1400] }],
			['y', { delay: 660, every: 120, stall: [600, 760] }],
			['y', { delay: 250, every: 120, stall: [1000, 1300] }],
			['y', { delay: 300, every: 250, stall: [1000, 2600] }],
		])('%j held in the challenge, as %j, is one move', (key, timing) => {
			expect(movesOn(hold(atTable(animate), key, timing))).toEqual([5]);
		});
	});

	test.each(MENU.map(({ letter }) => letter.toUpperCase()))(
		'Enter held on %s in the menu opens that one screen',
		async (letter) => {
			const app = atMenu({ given: false, history: memoryHistory() });
			while (!app.text.includes(`▶ ${letter}`)) app.press(DOWN);
			await app.press(ENTER).settle();
			const { notice: _, now: __, ...opened } = stateOf(app);

			app.advance(500);
			for (let repeat = 0; repeat < 10; repeat++) app.press(ENTER).advance(200);
			expect(stateOf(app.advance(2000))).toMatchObject(opened);
		},
	);

	test('1234, a slip of re, then 5612345612, a second between rolls, is 14 rolls', () => {
		const app = atMenu().press('o5');
		for (const keys of [...'1234', 're', ...'5612345612']) app.advance(1000).press(keys);
		expect(app.text).toContain('14 rolls');
	});

	test('a held 5 opens Is this die fair? and adds no rolls', () => {
		expect(hold(atMenu().press('o'), '5').text).toContain('0 rolls');
	});

	test('the highlight leaves Reset, and is not on it when a run of two dice ends', () => {
		const app = atMenu({ columns: 80, rows: 24 }).press('o4t', LEFT, ENTER);
		expect(app.text).toContain('▶ Throw');
		expect(app.press(' ').advance(2000).text).toMatch(/10,000,000 throws.*▶ (?!Reset)/);
	});
});

describe('a press that looked meant and was ignored', () => {
	test.each([
		[`t${ENTER}`, 'Too quick. Press Enter again.'],
		['o4ut', 'Too quick. Press T again.'],
		['luy', 'Please only type y or n'],
	])('%j says what to press', (keys, notice) => {
		const app = atMenu();
		expect(pressEvery(app, 200, keys).footer).toBe(notice);
	});

	test('Enter held into the reroll question names the answers, and not Enter', () => {
		expect(hold(atTable(), ENTER).text).toContain('Type Y or N');
	});
});

describe.each([30, 250])('held, repeating every %d ms', (every) => {
	const repeatFiveTimes = (app, key) => pressEvery(app.press(key).advance(500 - every), every, key.repeat(5));

	test.each([ENTER, ' ', 'y'])("%j repeats the game's Roll", (key) => {
		expect(rollCount(repeatFiveTimes(atMenu().press('l').advance(1100), key))).toBe(6);
	});

	test('an arrow repeats, even as it changes the choices', () => {
		const app = atMenu().press('t').advance(1100).press(ENTER);
		expect(pressEvery(app, every, new Array(5).fill(RIGHT)).text).toContain('[$100]');
	});

	test('Backspace repeats', () => {
		expect(repeatFiveTimes(atMenu().press('o5', '12345612'), BACKSPACE).text).toContain('2 rolls');
	});
});

test('Esc leads from the rules to the table, but from the opening page to the menu', () => {
	const app = atTable().press('r');
	expect(app.text).toContain('Go on');
	expect(app.press(ESC).text).toContain('Stake');
	expect(app.press(ESC, 't', ESC).text).toContain('Welcome');
});

test('in a real terminal, repeats that come in a bunch are one move', async () => {
	const home = scratch();
	const terminal = await openMenu('--no-animation --table classic', { env: { LUCKY_DICE_HOME: home } });
	await terminal.press('t', 'Start');
	await terminal.press(DOWN + ENTER, 'Stake');
	await terminal.press(LEFT + 'y'.repeat(15), 'Too quick');
	await terminal.press(ESC, 'In play');
	expect(entriesIn(home).map(({ moves }) => moves)).toEqual([[5]]);
});
