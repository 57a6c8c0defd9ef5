import fc from 'fast-check';
import { act } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { scoreOf } from '../../source/core/challenge/review.ts';
import { CHALLENGE_TABLES, CLASSIC, tableNamed } from '../../source/core/challenge/tables.ts';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { lessonLines } from '../../source/words/challenge/lesson.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { anyRunOn, playOut } from '../support/challenge.ts';
import { DOWN, ENTER, ESC, LEFT, RIGHT } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';

// The fake clock starts on Friday 25 December 2026, whose twist is the tightrope.
const TIGHTROPE = tableNamed('tightrope');

/** Presses keys at a person's pace. */
function slowly(app, ...keys) {
	for (const key of keys) app.advance(1100).press(key).advance(30);
	return app;
}

const finishedRun = (date, table) => playOut(date, ({ miss }) => (miss ? 'pass' : 100), table);

function entryOf({ seed, table, moves }) {
	const name = table === CLASSIC ? undefined : table.name;
	return { kind: 'challenge', daily: true, seeded: false, seed, table: name, moves };
}

/** The app once T has been pressed on the menu, with some daily runs in its history. */
async function pressT(runs = [], options = {}) {
	fakeTheClock();
	const book = runs.map(entryOf).reduce(withEntry, EMPTY_RECORD_BOOK);
	const app = openApp({ given: false, history: memoryHistory(book), ...options }).press('t');
	await app.settle();
	return app;
}

function makeMove(app, move) {
	const actions =
		typeof move === 'number'
			? [{ type: 'challenge/setStake', stake: move }, { type: 'challenge/roll' }]
			: [{ type: `challenge/${move}` }];
	act(() => {
		for (const action of actions) app.session.dispatch(action);
	});
}

function expectFits(app) {
	const { frame } = app;
	expect(frame.includes('more line') || app.overflows, `\n${frame}`).toBe(false);
}

describe.each([
	[40, 16, true],
	[76, 22, false],
	[80, 24, false],
])('at %dx%d', (columns, rows, ascii) => {
	test.each(CHALLENGE_TABLES.slice(1))(
		'every page of a run on $name fits, and its review opens with the lesson',
		(table) => {
			fakeTheClock();
			for (const run of fc.sample(anyRunOn(table), {
				numRuns: 1,
				seed: columns,
			})) {
				const app = openApp({ seed: run.seed, table, columns, rows, ascii }).press('t');
				expect(app.text).toContain(table.idea);
				expectFits(app);

				slowly(app, ENTER);
				for (const move of run.moves) {
					makeMove(app, move);
					expectFits(app);
				}

				slowly(app, ENTER);
				expect(app.lines.slice(1).join(' ').replace(/ +/g, ' ').trim().indexOf(lessonLines(run)[0])).toBe(0);
				for (let page = 0; page < run.throws.length + 2; page++) expectFits(app.press(DOWN));
			}
		},
	);

	test("the day's tables, the list for practice and the calendar fit", async () => {
		const app = await pressT([finishedRun('2026-12-25', CLASSIC), finishedRun('2026-12-25', TIGHTROPE)], {
			columns,
			rows,
			ascii,
		});
		expectFits(app);
		expectFits(slowly(app, LEFT, ENTER));
		slowly(app, ESC, 'p');
		for (const table of CHALLENGE_TABLES) {
			expect(app.text).toContain(table.idea);
			expectFits(app);
			app.press(DOWN);
		}
	});
});

describe('T', () => {
	test('offers both tables, and after one run leads on to the other', async () => {
		const app = await pressT();
		expect(app.text).toMatch(/Classic.*Tightrope.*Every Friday.*▶ Play Classic Play Tightrope/);
		expect(slowly(app, RIGHT, ENTER).lines[0]).toContain('Tightrope, 2026-12-25');
		expect(slowly(app, ESC).text).toContain('▶ Play Tightrope');

		slowly(app, ENTER, ENTER);
		const run = finishedRun('2026-12-25', TIGHTROPE);
		for (const move of run.moves) makeMove(app, move);
		expect(slowly(app, ENTER).text).toContain('▶ Play Classic');
		expect(slowly(app, ESC).text).toContain('Still to play: Classic. Streak: 1');
		expect(slowly(app, 't').text).toMatch(new RegExp(`, ${scoreOf(run)} .*▶ Play Classic Review Tightrope`));
	});

	test('starts on the twist once the classic has been played', async () => {
		const app = await pressT([finishedRun('2026-12-25', CLASSIC)]);
		expect(app.text).toContain('Review Classic ▶ Play Tightrope');
	});

	test("resumes an unfinished twist at once, even yesterday's", async () => {
		const app = await pressT([{ seed: '2026-12-24', table: tableNamed('totals'), moves: [5] }]);
		expect(app.lines[0]).toMatch(/Totals, 2026-12-24 +Cash/);
	});

	test("under --table classic is not held up by yesterday's twist, and the menu does not say that it is", async () => {
		const app = await pressT([{ seed: '2026-12-24', table: tableNamed('totals'), moves: [5] }], {
			table: CLASSIC,
		});
		expect(app.lines[0]).toContain('Classic, 2026-12-25');
		expect(slowly(app, ESC).text).toContain("Play today's Classic");
	});

	test('offers the new tables once midnight has passed', async () => {
		const app = await pressT();
		vi.setSystemTime(new Date(2026, 11, 26, 0, 0, 1));
		act(app.session.refresh);
		expect(slowly(app, RIGHT, ENTER).lines[0]).toContain('Bargains, 2026-12-26');
	});

	test.each([
		['classic', 'Classic, 2026-12-25'],
		['tightrope', 'Tightrope, 2026-12-25'],
		['sixes', 'Sixes practice'],
	])('under --table %s opens %s', async (name, title) => {
		expect((await pressT([], { table: tableNamed(name) })).lines[0].trim()).toBe(title);
	});

	test("with a friend's command says that it is practice, until today's run is over", async () => {
		const shared = { given: true, seed: '2026-12-25', table: TIGHTROPE };
		const app = await pressT([], shared);
		expect(app.text).toMatch(/will show you today's dice.*lucky-dice --table tightrope/);
		expectFits(app);
		const begun = { seed: '2026-12-25', table: TIGHTROPE, moves: [5] };
		expect((await pressT([begun], shared)).text).toContain('for real');
		expect((await pressT([finishedRun('2026-12-25', TIGHTROPE)], shared)).text).not.toContain('for real');
	});
});

test('practice offers every table, and keeps a run on each', async () => {
	const app = slowly(await pressT(), 'p', '8');
	expect(app.text).toMatch(/Summit practice.*Turn \$100 into \$1,000/);
	slowly(app, ENTER, RIGHT, 'y', ESC, 't', 'p');
	expect(app.footer).toContain('enter practise');
	expect(slowly(app, '8').lines[0]).toMatch(/Summit practice +Cash/);
});

test('a throw says what wins, and lights those of the 36 ways', async () => {
	const app = slowly(await pressT([], { table: TIGHTROPE, colours: 0 }), ENTER, RIGHT);
	const gridRows = app.frame.match(/\d( [■·]){6}/g);
	expect(app.text).toContain('No rerolls');
	expect(app.text).toMatch(/Need 4 or less.*ways in 36.*Throw 1 pays 3x on 4 or less/);
	expect(gridRows).toEqual([
		'1 ■ ■ ■ · · ·',
		'2 ■ ■ · · · ·',
		'3 ■ · · · · ·',
		'4 · · · · · ·',
		'5 · · · · · ·',
		'6 · · · · · ·',
	]);
	expect(app.text).toContain(
		'2to4 2to4 any6 dbls 7or11 dbls even 7or11 even any6 7or11 2to4 Pays 3× 8× 1× 3×',
	);
});

test('the calendar shows both scores of a day, and a missed day can be practised on its twist', async () => {
	const runs = [finishedRun('2026-12-22', CLASSIC), finishedRun('2026-12-22', tableNamed('high'))];
	const app = slowly(await pressT(runs), LEFT, ENTER, LEFT.repeat(3));
	const week = app.lines.findIndex((line) => / 21 .* 22 /.test(line));
	const scoresUnder = [1, 2].map((below) => Number(/\d+/.exec(app.lines[week + below])));
	expect(scoresUnder).toEqual(runs.map(scoreOf));

	expect(app.press(RIGHT).text).toContain('Classic: missed. Sixes: missed');
	expect(slowly(app, ENTER, RIGHT, ENTER).lines[0]).toContain('Sixes practice, 2026-12-23');
});
