import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { cashOf } from '../../source/state/game/figures.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import {
	BACKSPACE,
	ctrl,
	DELETE,
	DOWN,
	END,
	ENTER,
	ESC,
	HOME,
	LEFT,
	PAGE_DOWN,
	paste,
	RIGHT,
	UP,
} from '../support/keys.js';
import { openMenu } from '../support/pty.js';
import { manualRunner, memoryHistory } from '../support/session.ts';
import { RESTORED } from '../support/terminal.js';

const KEYS = [
	...'labcdortynjk?+-  112233456690漢é🎲\u0301\t',
	...[UP, DOWN, LEFT, RIGHT, HOME, END, DELETE, PAGE_DOWN, BACKSPACE, ctrl('u'), ctrl('w')],
	...[ENTER, ENTER, ENTER, ESC, ESC, ESC, '123456', '\x1b[25;5~'],
	`q${ESC}`,
];
const sizes = (columns, rows) =>
	fc.tuple(fc.integer({ min: 20, max: columns }), fc.integer({ min: 8, max: rows }));
const sample = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { numRuns });

/** Where a round starts, so that the monkey gets to the screens that lie deepest. */
const DOORS = [
	'',
	'l',
	`t${DOWN}${ENTER}`,
	'a',
	'b',
	'c',
	'd',
	`d${ctrl('u')}${RIGHT}${ENTER}`,
	'r',
	'o',
	'o1',
	'o2',
	'o3',
	'o4',
	'o5',
];

test('no random key or size cuts a screen off unsaid, or gives negative cash', async () => {
	fakeTheClock();
	const app = openApp({ animate: true, runner: manualRunner(), history: memoryHistory() });
	await app.press('r').settle();
	const screens = new Set();
	const rounds = fc.tuple(
		fc.oneof(sizes(80, 24), fc.constant([80, 24]), fc.constant([40, 16])),
		fc.array(fc.constantFrom(...KEYS), { minLength: 16, maxLength: 16 }),
	);
	for (const [round, [[columns, rows], keys]] of sample(rounds, 4 * DOORS.length).entries()) {
		app.resize(80, 24).press(ESC.repeat(4)).advance(1100);
		app.press(DOORS[round % DOORS.length]).resize(columns, rows);
		for (const key of keys) {
			app.press(key).advance(40);
			if (app.session.getState().isSummaryOpen) app.press(ESC);
			const { screen, game, notice } = app.session.getState();
			screens.add(screen.kind);
			const { frame, lines, footer, overflows } = app;
			expect(lines.filter((line) => line.length > columns / 2 && stringWidth(line) > columns)).toEqual([]);
			expect(cashOf(game)).toBeGreaterThanOrEqual(0);
			if (columns < 40 || rows < 16) continue;
			if (overflows) expect(frame).toContain('more line');
			if (!notice) expect(footer, frame).toMatch(/esc|\? help/);
		}
	}
	expect([...screens]).toEqual(expect.arrayContaining(['game', 'challenge', 'fair', 'twoDice', 'searching']));
});

test('thousands of random keys and resizes in a real terminal neither crash it nor leave it broken', async () => {
	async function expectCleanEnd(terminal, status) {
		expect(await terminal.ended()).toBe(status);
		expect(terminal.modes).toEqual(RESTORED);
		expect(terminal.raw).not.toContain('$-');
	}
	const bursts = fc.array(fc.constantFrom(...KEYS, paste('1 2\n3q')), { minLength: 100, maxLength: 100 });
	let terminal = await openMenu();
	let sent = 0;
	for (const [[columns, rows], burst] of sample(fc.tuple(sizes(250, 70), bursts), 30)) {
		const before = terminal.raw.length;
		terminal.resize(columns, rows);
		const tooSmall = columns < 40 || rows < 16;
		await terminal.until(
			() => terminal.raw.length > before && terminal.screen.includes('40x16') === tooSmall,
		);
		if (tooSmall) continue;

		// A numeral marks the end of the burst, unless the monkey has found its way out through the summary.
		sent += burst.length;
		const marked = () => terminal.exit || terminal.screen.includes(`${sent} is `);
		await terminal.press(`${burst.join('')}${ESC.repeat(5)}c${ctrl('u')}${sent}`, marked);
		if (terminal.exit) {
			await expectCleanEnd(terminal, 0);
			terminal = await openMenu();
		} else await terminal.press(ESC, 'Welcome');
	}
	expect(sent).toBeGreaterThanOrEqual(2000);
	terminal.type(ctrl('c'));
	await expectCleanEnd(terminal, 130);
});
