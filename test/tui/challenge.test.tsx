import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STAKES } from '../../source/core/rules/lucky.ts';
import { EMPTY_BOOK, withEntry } from '../../source/state/records/book.ts';
import { LargeResult } from '../../source/tui/screens/challenge/review-pages.tsx';
import { RICH_TONES } from '../../source/tui/theme.ts';
import { farewell } from '../../source/words/summary/summary.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { answersFor, anyRun, playOut } from '../support/challenge.ts';
import { draw } from '../support/draw.tsx';
import { DOWN, ENTER, ESC, LEFT, RIGHT, UP } from '../support/keys.js';
import { memoryHistory, sessionOf } from '../support/session.ts';
import { talk } from '../support/talk.ts';

/** Presses keys at a person's pace. */
function slowly(app, ...keys) {
	for (const key of keys) app.advance(1100).press(key).advance(30);
	return app;
}

/** Plays moves with the arrows and Enter alone. */
function play(app, moves) {
	for (const move of moves) {
		const by = STAKES.indexOf(move) - STAKES.indexOf(app.session.getState().screen.challenge.stake);
		if (typeof move === 'number') app.press((by < 0 ? LEFT : RIGHT).repeat(Math.abs(by)));
		slowly(app.press(move === 'pass' ? DOWN : ''), ENTER);
	}
	return app;
}

async function openDaily(options) {
	fakeTheClock();
	const app = openApp({ given: false, history: memoryHistory(), ...options }).press('t');
	await app.settle();
	return app;
}

test.each([
	[40, 16],
	[76, 22],
	[80, 24],
])(
	'at %dx%d arrows and Enter play the same runs as line mode, and every page fits',
	async (columns, rows) => {
		fakeTheClock();
		for (const { seed, moves, throws } of fc.sample(anyRun, { numRuns: 4, seed: columns })) {
			const app = slowly(openApp({ seed, columns, rows }), DOWN, ENTER);
			expect(app.text).toMatch(/Turn \$100 into \$500.*7 or 11 wins.*5 rerolls.*Start/);
			slowly(play(slowly(app, ENTER), moves), ENTER);
			for (let page = 0; page < throws.length + 2; page++)
				expect(app.press(DOWN).text).not.toContain('more line');

			const session = sessionOf({ seed });
			const printed = await talk(`t\n${answersFor(moves)}`, { session });
			expect(app.session.getState().log).toMatchObject([{ entry: { moves } }]);
			expect(session.getState().challenges[0].run).toEqual(app.session.getState().challenges[0].run);
			expect(app.text).toContain(/Your decisions cost .*/.exec(printed)[0]);
			expect(app.text).toContain(/Next time.{14}/.exec(printed)[0]);
		}
	},
);

describe('in play', () => {
	test('it shows the track, the rerolls and the chance, and asks after a miss', () => {
		fakeTheClock();
		const app = slowly(openApp(), 't', ENTER);
		expect(app.text).toMatch(
			/Rerolls 5 ●●●●●.*2× 5× 3× 4× 5× 4× 3× 2× 6× 4× 2× 3×.*Chance with best play ─+ 6\d\.\d%/,
		);
		expect(slowly(app, 'y').text).toMatch(
			/Reroll the 1 and keep the 5\?.*That wins 1 time in 3, and pays \$10\./,
		);
		expect(slowly(app, 'x').footer).toBe('Please only type y or n');
		expect(slowly(app, 'y').text).toMatch(/Rerolls 4 ●●●●○.*Sorry you lose \$5\.00/);
	});

	test('nothing gives a throw away until it lands, and only the rerolled die moves', () => {
		fakeTheClock();
		const app = slowly(openApp({ animate: true }), 't', ENTER, 'y');
		const halves = () =>
			[
				[1, 20],
				[27, 44],
			].map(([from, to]) =>
				app.lines
					.slice(6, 17)
					.map((line) => line.slice(from, to))
					.join(),
			);
		expect(app.advance(400).text).not.toContain('Reroll the');
		app.advance(500).advance(500);
		const [kept, other] = halves();
		const chance = /play ─+ \S+/.exec(app.text)[0];
		app.press('y').advance(30).advance(270);
		expect([halves()[0] === kept, halves()[1] === other]).toEqual([true, false]);
		expect(app.text).toContain(chance);
		expect(app.text).toContain('Cash $100.00');
		expect(app.advance(600).text).toContain('Sorry you lose');
	});

	test.each([
		[40, 16],
		[60, 36],
		[80, 24],
	])('at %dx%d no word or figure changes while the dice tumble', (columns, rows) => {
		fakeTheClock();
		for (const seed of ['fig', '0']) {
			const app = slowly(openApp({ animate: true, seed, columns, rows }), 't', ENTER).advance(1100);
			const words = () => app.frame.match(/[\w$%.]+/g);
			const before = words();
			app.press('y').advance(400);
			expect(words()).toEqual(before);
			app.advance(400);
			expect(words()).not.toEqual(before);
		}
	});

	test('a key held down, or a word and Enter, is one move', () => {
		fakeTheClock();
		const app = slowly(openApp(), 't', ENTER, ENTER);
		for (let repeat = 0; repeat < 30; repeat++) app.advance(33).press(ENTER);
		const moves = () => app.session.getState().screen.challenge.run.moves;
		expect(moves()).toEqual([5]);
		app.advance(1100);
		for (const key of `no${ENTER}`) app.advance(120).press(key);
		expect(moves()).toEqual([5, 'pass']);
		slowly(app, ENTER).advance(1100);
		for (const key of `yes${ENTER}`) app.advance(120).press(key);
		expect([moves(), app.footer]).toEqual([[5, 'pass', 5, 'reroll'], expect.stringContaining('stake')]);
	});

	test('it says when the run is not kept', () => {
		expect(openApp().press('t').text).toContain('This run is not kept (--no-history).');
		expect(openApp().press('t', ENTER).lines[0]).toContain('(not kept)');
	});
});

test('the review browses every throw, and its share text stays in the shell', async () => {
	const app = play(slowly(await openDaily(), ENTER), [5, 100]);
	expect(app.text).toContain('You won, with $610 in 2 throws!');
	expect(app.press(ENTER).text).toContain('See the review');
	expect(slowly(app, ENTER).text).toMatch(/Throw 2 at 5x: you bet \$100, and \$\d+/);
	expect(app.press(DOWN, DOWN).text).toMatch(
		/Throw 2: \$100 of \$110, paying 5 times.*Rolled 7 and won \$500/,
	);
	expect(app.press(UP, UP, UP).text).toContain('gives away no die');
	const state = app.session.getState();
	expect(farewell(state, state, 'screen').join('\n')).toMatch(
		/\nLucky Dice 2026-12-25\nWon, cost \d+\.\d points\nPlay: \+ x\n\(\+ best/,
	);
	expect(app.press(ESC).text).toContain('Won today. Streak: 1 day');
	expect(slowly(app, 't', ENTER).lines[0]).toContain('Practice, seed');
});

test('the menu and Records tell of today, the streak, the wins and what recent runs cost', async () => {
	const book = ['2026-12-23', '2026-12-24']
		.map((seed) => ({
			kind: 'challenge',
			daily: true,
			...playOut(seed, ({ miss }) => (miss ? 'reroll' : 50)),
		}))
		.reduce(withEntry, EMPTY_BOOK);
	const app = (await openDaily({ history: memoryHistory(book) })).press(ESC);
	expect(app.text).toContain('Not played today. Streak: 2 days');
	expect(app.press('r').text).toMatch(
		/Today not played yet.*Streak 2 days.*Wins \d of 2 runs.*Points that decisions cost.*latest/,
	);
	expect(app.press(RIGHT).text).toContain('Challenges 2');
});

test('a run that is lost with cash in hand is not drawn in the colour of a win', () => {
	const drawn = (ending) => draw(<LargeResult run={{ ending, position: { cash: 200 } }} height={5} />).styled;
	const green = `38;5;${RICH_TONES.good}`;
	expect([drawn('goal'), drawn('lastThrow')].map((frame) => frame.includes(green))).toEqual([true, false]);
});
