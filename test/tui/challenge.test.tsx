import fc from 'fast-check';
import { act } from 'react';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../source/core/challenge/tables.ts';
import { STAKES } from '../../source/core/rules/lucky.ts';
import { listLog } from '../../source/state/records/log.ts';
import { farewell } from '../../source/words/summary/summary.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { answersFor, anyRun, playOut } from '../support/challenge.ts';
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
		const { stake, isStakeSet } = app.session.getState().screen.challenge;
		const by = STAKES.indexOf(move) - (isStakeSet ? STAKES.indexOf(stake) : -1);
		if (typeof move === 'number') app.press((by < 0 ? LEFT : RIGHT).repeat(Math.abs(by)));
		else app.press(move === 'pass' ? DOWN : UP);
		slowly(app, ENTER);
		expect(app.text).not.toContain('more line');
	}
	return app;
}

/** The same run as the arrows would play it. Of the stakes that bet all the cash, they offer only one. */
function asArrowsPlayIt({ seed, moves }) {
	return playOut(seed, (soFar) => {
		const move = moves[soFar.moves.length];
		const { cash } = soFar.position;
		if (soFar.miss || move < cash) return move;

		const lastStake = soFar.throws.at(-1)?.stake;
		return lastStake >= cash ? lastStake : STAKES.find((stake) => stake >= cash);
	});
}

function practiseClassic(app) {
	act(() => app.session.dispatch({ type: 'challenge/practise', table: CLASSIC }));
	return app;
}

async function openDaily(options) {
	fakeTheClock();
	const app = openApp({ given: false, table: CLASSIC, history: memoryHistory(), ...options }).press('t');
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
		for (const { seed, moves, throws } of fc
			.sample(anyRun, {
				numRuns: 4,
				seed: columns,
			})
			.map(asArrowsPlayIt)) {
			const app = slowly(openApp({ seed, columns, rows }), DOWN, ENTER);
			expect(app.text).toMatch(/Turn \$100 into \$500.*7 or 11 wins.*5 rerolls.*Start/);
			slowly(play(slowly(app, ENTER), moves), ENTER);
			for (let page = 0; page < throws.length + 2; page++)
				expect(app.press(DOWN).text).not.toContain('more line');
			for (let page = 0; page < throws.length + 1; page++) app.press(UP);

			const session = sessionOf({ seed });
			const printed = await talk(`t\n${answersFor(moves)}`, { session });
			expect(listLog(app.session.getState().log)).toMatchObject([{ entry: { moves } }]);
			expect(session.getState().challenges[0].run).toEqual(app.session.getState().challenges[0].run);
			for (const said of /Score \d+: (\w+).*(Luck\D+[\d.]+ points).*(Best play on[^\n]+)/s
				.exec(printed)
				.slice(1))
				expect(app.text).toContain(said);
		}
	},
);

describe('in play', () => {
	test('it shows the track, the rerolls and the chance, and asks after a miss', () => {
		fakeTheClock();
		const app = slowly(openApp(), 't', ENTER, RIGHT);
		expect(app.text).toMatch(
			/Rerolls 5 ●●●●●.*2× 5× 3× 4× 5× 4× 3× 2× 6× 4× 2× 3×.*6\d\.\d% to win with best play/,
		);
		expect(slowly(app, 'y').text).toMatch(
			/Need a 2 or a 6.*1 in 3 to win \$10.*You bet \$5\. Best play.*Reroll the 1 and keep the 5\?/,
		);
		expect(slowly(app, 'x').footer).toBe('Please only type y or n');
		expect(slowly(app, 'y').text).toMatch(/Rerolls 4 ●●●●○.*You lose \$5 /);
	});

	test.each([ENTER, ' ', 'y'])('%j makes no first throw until a stake is set, and says so', (key) => {
		fakeTheClock();
		const app = slowly(openApp(), 't', ENTER, key);
		const moves = () => app.session.getState().screen.challenge.run.moves;
		expect([moves(), app.footer]).toEqual([[], 'Set a stake first, with Left or Right.']);

		slowly(app, LEFT, key);
		expect(moves()).toEqual([5]);
	});

	test.each([
		[UP, 'reroll'],
		[DOWN, 'pass'],
	])('the reroll question has no default, and %j and Enter answer it with %s', (arrow, answer) => {
		fakeTheClock();
		const app = slowly(openApp({ animate: true }), 't', ENTER, RIGHT, ENTER);
		const moves = () => app.session.getState().screen.challenge.run.moves;
		for (const key of [ENTER, ' ']) {
			slowly(app, key);
			expect([moves(), app.footer]).toEqual([[5], 'Type Y or N, or use the arrows and Enter.']);
		}

		slowly(app, arrow, ENTER);
		expect(moves()).toEqual([5, answer]);
	});

	test('nothing gives a throw away until it lands, and only the rerolled die moves', () => {
		fakeTheClock();
		const app = slowly(openApp({ animate: true }), 't', ENTER, RIGHT + RIGHT, 'y');
		const halves = () =>
			[
				[1, 18],
				[27, 44],
			].map(([from, to]) =>
				app.lines
					.slice(6, 13)
					.map((line) => line.slice(from, to))
					.join(),
			);
		expect(app.advance(400).text).not.toContain('Reroll the');
		app.advance(500).advance(500);
		const [kept, other] = halves();
		const chance = /\S+ to win with best play/.exec(app.text)[0];
		app.press('y').advance(30).advance(270);
		expect([halves()[0] === kept, halves()[1] === other]).toEqual([true, false]);
		expect(app.text).toContain(chance);
		expect(app.text).toContain('Cash $100 ');
		expect(app.advance(600).text).toContain('You lose');
	});

	test.each([
		[40, 16],
		[60, 36],
		[80, 24],
	])('at %dx%d no word or figure changes while the dice tumble', (columns, rows) => {
		fakeTheClock();
		for (const seed of ['fig', '0']) {
			const app = slowly(openApp({ animate: true, seed, columns, rows }), 't', ENTER, RIGHT + RIGHT).advance(
				1100,
			);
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
		const app = slowly(openApp(), 't', ENTER, RIGHT, ENTER);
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

	test.each([
		[40, 16, 'y/n answer'],
		[60, 20, '←→ choose'],
		[80, 24, '↑↓ choose'],
	])("at %dx%d a reroll's footer names the keys that answer it", (columns, rows, hint) => {
		fakeTheClock();
		expect(slowly(openApp({ columns, rows }), 't', ENTER, RIGHT, 'y').footer).toContain(hint);
	});

	test('the kept die is marked, and going broke is a moment', () => {
		fakeTheClock();
		const app = slowly(openApp({ ascii: true }), 't', ENTER, RIGHT.repeat(5), 'y');
		expect(app.frame).toMatch(/\|-kept--\| {2}\|-------\|/);
		expect([app.text.includes('A blunder'), slowly(app, 'n').text.includes('kept--')]).toEqual([true, false]);
		expect(app.text).toMatch(/The end.*####/);
	});

	test('it says when the run is not kept', () => {
		expect(openApp().press('t').text).toContain('This run is not kept (--no-history).');
		expect(openApp().press('t', ENTER).lines[0]).toContain('(not kept)');
	});
});

test('the review opens on its lesson, and goes through every throw', async () => {
	const app = play(slowly(await openDaily(), ENTER), [5, 100]);
	expect(app.text).toContain('You won, with $610 in 2 throws!');
	expect(app.text).not.toMatch(/blunder|was best|Best play/);
	expect(app.press(ENTER).text).toContain('See the review');
	expect(slowly(app, ENTER).text).toMatch(
		/You risked too much at once.*out of 100: Steady.*Throw 2, paying 5x, with \$110.*You bet \$100 \$610 100%/,
	);
	const [, cost] = /Rolled 7 and won \$500.*?cost (\d+\.\d)/.exec(app.press(DOWN, DOWN).text);
	expect(app.text).toMatch(new RegExp(`▶ 2 5× \\+\\$500 \\S+ ${cost} `));
	expect(app.press(UP, UP, UP).text).toContain('out of 100');
	expect(app.press(DOWN, DOWN, DOWN, DOWN).text).toContain('shows none of them');
	expect(app.press(ESC).text).toContain('Still to play: Tightrope. Streak: 1');
});

test('Copy claims success only when it has it, and the text of every run stays in the shell', async () => {
	const copied = [];
	const copy = async (text) => (copied.push(text) > 1 ? 'notCopied' : 'copied');
	const app = slowly(play(slowly(await openDaily({ copy }), ENTER), [5, 100]), ENTER, 'c');
	expect(app.footer).toContain('Copying');
	await app.settle();
	expect([copied[0], app.footer]).toEqual([
		expect.stringMatching(
			/^Lucky Dice 2026-12-25: won, \d\d Steady, 1 day running\n🟩🟥\nlucky-dice --seed 2026-12-25$/,
		),
		expect.stringContaining('Copied'),
	]);
	await slowly(app, 'c').settle();
	expect(app.text).toMatch(/lucky-dice --seed 2026-12-25.*No clipboard could be reached/);
	expect(app.press(UP).text).toContain('Throw 2 of 2');
	const { seed } = practiseClassic(app).session.getState().screen.challenge.run;
	play(slowly(app, ENTER), playOut(seed, ({ miss }) => (miss ? 'pass' : 100)).moves);
	const state = app.session.getState();
	expect(farewell(state, state, 'screen').join('\n')).toMatch(
		new RegExp(`Lucky Dice practice: .*\n\n${copied[0]}`, 's'),
	);
});
