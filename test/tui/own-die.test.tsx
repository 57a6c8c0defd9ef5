import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownDie } from '../../source/state/fair/own-die.ts';
import { openHistory } from '../../source/storage/history.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, DOWN, ENTER, ESC, LEFT, paste, RIGHT, UP } from '../support/keys.js';
import { fixture, run, scratch } from '../support/program.js';
import { openMenu } from '../support/pty.js';
import { memoryHistory } from '../support/session.ts';
import { talk } from '../support/talk.ts';

const PICK = { 4: UP, 10: DOWN.repeat(2), 20: DOWN.repeat(4), totals: UP.repeat(2) };

/** The rolls of the die on show, in rising order. */
function rollsOn(app) {
	const { counts, totals } = ownDie(app.session.getState());
	return counts.flatMap((count, at) => new Array(count).fill(at + (totals ? 2 : 1)));
}

async function opened(path) {
	const app = openApp({ history: openHistory(path) }).press('o5');
	await app.settle();
	return app;
}

describe('numbers are entered as people type them', () => {
	test.each([
		[20, '17 12 3 20 1 ', [1, 3, 12, 17, 20]],
		[20, `1${ENTER}7${ENTER}17,2;20`, [1, 2, 7, 17, 20]],
		[20, `17 12${BACKSPACE}3`, [3, 17]],
		[20, `17 25${BACKSPACE}3`, [3, 17]],
		[10, '0 10 1 ', [1, 10, 10]],
		['totals', '11 12 2 10 7', [2, 7, 10, 11, 12]],
		[4, '1234', [1, 2, 3, 4]],
	])('%s: %j', (kind, keys, rolls) => {
		fakeTheClock();
		for (const gap of [0, 3000]) {
			const app = openApp().press('o5', PICK[kind]);
			// After a pause, the 5 of 25 would be a roll of its own.
			for (const key of keys) app.advance(keys.includes('25') ? 250 : gap).press(key);
			expect([gap, rollsOn(app), app.footer]).toEqual([gap, rolls, expect.stringContaining('add')]);
		}
	});

	test.each([
		[20, '3 25 4', '25 is not a face from 1 to 20', [3, 4]],
		['totals', '3 1 4', '1 is not a total from 2 to 12', [3, 4]],
		[4, '354', '5 is not a face from 1 to 4', [3, 4]],
	])('%s: %s is told of', (kind, keys, notice, rolls) => {
		fakeTheClock();
		const app = openApp().press('o5', PICK[kind], keys);
		expect([app.footer, rollsOn(app)]).toEqual([expect.stringContaining(notice), rolls]);
	});

	test('a pasted list is of the die that was picked, and each die keeps its own rolls', async () => {
		const app = openApp().press('o56', PICK[20], paste('17 12 3'));
		await app.settle();
		expect([rollsOn(app), rollsOn(app.press(UP.repeat(4)))]).toEqual([[3, 12, 17], [6]]);
	});

	test('fifteen pairs call out their totals one after another', () => {
		const app = openApp().press(
			'o5',
			PICK.totals,
			ENTER,
			...new Array(15).fill(paste('1 2 3 4 5 6 5 4 3 2 1') + ENTER),
			ESC,
		);
		expect(app.text).toMatch(/540 rolls.*fair dice.* 90 .*No clear sign of bias/);
	});
});

describe('a notice counts the rolls of its own change, and not those from before', () => {
	test('for a pasted list', async () => {
		const app = openApp().press('o566', paste('3 1 4'));
		await app.settle();
		expect(app.text).toContain('Added a list of 3 rolls.');
	});

	test('for counts in line mode, which are added or take their place', async () => {
		const output = await talk('o\n5\n6\nadd 9 9 9 9 9 9\n7 7 7 7 7 7\n');
		expect(output).toContain('Added the counts of 54 rolls.');
		expect(output).toContain('The counts of 42 rolls, in place of 55 rolls.');
	});
});

describe('rolls are kept', () => {
	test('forty rolls of a twenty-sided die outlive a program that is killed', async () => {
		const env = { LUCKY_DICE_HOME: scratch() };
		// A first digit counts at once, so only a last roll of one digit makes 40 mean that every key has arrived.
		const rolls = Array.from({ length: 40 }, (_, at) => 20 - (at % 20));
		const first = await openMenu('', { env });
		await first.press(`o5${PICK[20]}${rolls.join(' ')}`, /\b40 rolls/);
		first.pty.kill('SIGKILL');
		await first.ended();
		await (await openMenu('', { env })).press('o5', /40 rolls.*Your 20-sided die, kept since/s);
		expect((await run('', { env, input: 'o\n5\nkeep\ndone\n' })).stdout).toMatch(
			/(^ +\d+ +2 +2.00 .*\n){20}/m,
		);
	});

	test('two copies lose none of each other, even where one clears', async () => {
		const path = join(scratch(), 'history.jsonl');
		const [one, other] = [await opened(path), await opened(path)];
		for (const key of '123') [one.press(key), other.press('6')];
		expect(rollsOn(await opened(path))).toEqual([1, 2, 3, 6, 6, 6]);
		// The first copy has shown every roll but the last.
		one.press(LEFT, ENTER);
		expect(rollsOn(await opened(path))).toEqual([6]);
	});

	test('version 3 is read whole, and a Clear that is taken back keeps its date', async () => {
		const path = join(scratch(), 'history.jsonl');
		writeFileSync(path, readFileSync(fixture('history-v3.jsonl')));
		expect(await openHistory(path).read()).toMatchObject({
			skipped: 0,
			savedDice: {
				last: 6,
				dice: {
					4: { counts: [0, 0, 1, 0], since: '2026-12-03T12:00:00.000Z' },
					6: { counts: [23, 12, 18, 23, 6, 19], since: '2026-12-01T12:00:00.000Z' },
					totals: { counts: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1] },
				},
			},
		});
		(await opened(path)).press(LEFT, ENTER, BACKSPACE);
		expect((await opened(path)).text).toMatch(/101 rolls.*Your die, kept since 2026-12-0[12]/);
	});

	test('a line with the wrong number of counts is skipped', async () => {
		const path = join(scratch(), 'history.jsonl');
		writeFileSync(path, '{"version":3,"at":"2026-12-01T12:00:00.000Z","kind":"rolls","die":6,"add":[1,2]}\n');
		expect(await openHistory(path).read()).toMatchObject({ skipped: 1, savedDice: { dice: {} } });
	});

	test('a history that cannot be written loses nothing on the screen, and says so', async () => {
		const append = () => {
			throw new Error('no space left');
		};
		const app = openApp({ history: { ...memoryHistory(), append } }).press('o5');
		await app.settle();
		expect([rollsOn(app.press('314')), app.text]).toEqual([
			[1, 3, 4],
			expect.stringContaining('Your die, not kept'),
		]);
	});

	test('but not those of a mystery die', async () => {
		const history = memoryHistory();
		const app = openApp({ history }).press('o5', RIGHT, ENTER, ENTER);
		await app.settle();
		expect([app.lines[0].includes('10 rolls'), history.entries]).toEqual([true, []]);
	});
});

describe('line mode', () => {
	const said = (answers, options) => talk(`o\n5\n${answers.join('\n')}\n`, options);

	test('takes any die, and adds counts when asked to', async () => {
		expect(
			await said([
				'Sides 20',
				'17',
				'12 3',
				'21',
				'sides 1',
				'totals',
				'1 2 3 4 5 6 5 4 3 2 1',
				'add 1,2,3,4,5,6,5,4,3,2,1',
			]),
		).toMatch(
			/Your 20-sided die, not kept.*1 roll: .*3 rolls: .*21 is not a proper.*from 2 to 100.*36 rolls: .*Added the counts of 36 rolls.\n72 rolls: /s,
		);
	});

	test('starts empty and keeps nothing, until keep takes up the kept die and adds to it', async () => {
		const path = join(scratch(), 'history.jsonl');
		writeFileSync(path, readFileSync(fixture('history-v3.jsonl')));
		const history = () => ({ history: openHistory(path) });
		expect(await said(['3'], history())).toContain('\n1 roll: ');
		expect(await said(['3', 'keep', '10 0 0 0 0 0'], history())).toMatch(
			/kept since .*\n102 rolls: .*\n112 rolls: /s,
		);
		expect(await said(['keep'], history())).toContain('\n112 rolls: ');
	});
});
