import { describe, expect, test } from 'vitest';
import { groupsOf } from '../../source/state/fair/groups.ts';
import { ownDie } from '../../source/state/fair/own-die.ts';
import { unlikeRollCountsLine } from '../../source/words/fair/groups.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, ctrl, DOWN, ENTER, ESC, LEFT, paste, RIGHT, UP } from '../support/keys.js';
import { talk } from '../support/talk.ts';

const TAB = '\t';

/** Four groups that each rolled sixty times. The second group's 11 was typed as 1. */
const CALLED_OUT = ['9 11 10 8 12 10', '10 8 1 9 10 12', '12 8 9 10 7 14', '8 9 12 10 10 11'];

const totalsIn = (app) => groupsOf(app.session.getState()).map(({ rolls }) => rolls);
const countsIn = (app) => ownDie(app.session.getState()).counts;

/** Presses keys a second and a half apart, so that none is taken for a repeat. */
const slowly = (app, ...keys) => keys.reduce((_, key) => app.advance(1500).press(key), app);

function formWith(groups, size) {
	fakeTheClock();
	const app = slowly(openApp(size).press('o5'), ENTER);
	return app.press(...groups.map((counts) => paste(counts) + ENTER));
}

describe("a class's counts", () => {
	test.each([
		[80, 24],
		[40, 16],
	])('at %dx%d are numbered and totalled, and an unlike total is pointed out', (columns, rows) => {
		const { text } = formWith(CALLED_OUT, { columns, rows });
		expect(text).toContain('Group 2 has 50 rolls, but most have 60.');
		expect(text).toMatch(/2 10 8 1 9 10 12 50 ! .*4 8 9 12 10 10 11 60 .*Enter group 5's counts/);
		expect(text).not.toContain('more line');
	});

	test('Backspace in the empty field takes the last group back, and shows what it was', () => {
		const app = slowly(formWith(CALLED_OUT), BACKSPACE);
		expect([totalsIn(app), countsIn(app)]).toEqual([
			[60, 50, 60],
			[31, 27, 20, 27, 29, 36],
		]);
		expect(app.text).toMatch(/Took back group 4: 8 9 12 10 10 11\..*Enter group 4's counts/);
	});

	test('Backspace held to empty the field takes no group back', () => {
		const app = formWith(CALLED_OUT).press('7 7').advance(1500).press(BACKSPACE).advance(470);
		for (let repeat = 0; repeat < 8; repeat++) app.advance(30).press(BACKSPACE);
		expect(totalsIn(app.advance(1500))).toEqual([60, 50, 60, 60]);
	});

	test.each([
		['the arrows', [UP, UP, UP, UP, UP, DOWN]],
		['Tab', [TAB]],
	])('an earlier group is reached by %s, corrected, and the correction undone', (_, keys) => {
		const app = formWith(CALLED_OUT).press(...keys);
		expect(app.text).toMatch(/Correct group 2's counts.*10 8 1 9 10 12/);

		app.press(LEFT.repeat(8), '1', ENTER);
		expect([totalsIn(app), countsIn(app)]).toEqual([
			[60, 60, 60, 60],
			[39, 36, 42, 37, 39, 47],
		]);
		expect(totalsIn(slowly(app, BACKSPACE))).toEqual([60, 50, 60, 60]);
	});

	test('a group whose counts are emptied is removed', () => {
		const app = formWith(CALLED_OUT).press(TAB, ctrl('u'), ENTER);
		expect([totalsIn(app), countsIn(app)]).toEqual([
			[60, 60, 60],
			[29, 28, 31, 28, 29, 35],
		]);
	});

	test('Esc gives up a correction, and what was being typed comes back', () => {
		const app = formWith(CALLED_OUT).press('7 7 7', UP, '9', ESC, ' 7 7 7', ENTER);
		expect(totalsIn(app)).toEqual([60, 50, 60, 60, 42]);
	});

	test('a second Enter leaves the form open for the next group', () => {
		const app = slowly(formWith(CALLED_OUT), ENTER).press('7 7 7 7 7 7', ENTER);
		expect(totalsIn(app)).toEqual([60, 50, 60, 60, 42]);
	});

	test('rolls from no group are counted apart, and Clear starts the groups afresh', () => {
		const app = slowly(formWith(CALLED_OUT), ESC, '666', RIGHT, ENTER);
		expect(app.text).toMatch(/4 groups .*and 3 other rolls/);
		expect(totalsIn(slowly(app, ESC, LEFT, ENTER))).toEqual([]);
	});

	test.each([
		[[60, 50], undefined],
		[[60, 59, 60], 'Group 2 has 59 rolls, but most have 60.'],
		[[60, 59, 60, 61, 60], 'Groups 2 and 4 do not have the usual 60 rolls.'],
		[[52, 61, 47, 58], undefined],
		[[52, 61, 147, 58, 55], 'Group 3 has 147 rolls, but most have about 58.'],
	])('totals of %j give %s', (totals, line) => {
		expect(unlikeRollCountsLine(totals.map((rolls, index) => ({ number: index + 1, rolls })))).toBe(line);
	});

	test('line mode numbers, lists, corrects and removes them', async () => {
		const answers = [
			CALLED_OUT[0],
			...CALLED_OUT.slice(1).map((counts) => `add ${counts}`),
			'group 9 1 1 1 1 1 1',
			'group 2: 1o 8 11 9 10 12',
			'Group 2 10 8 11 9 10 12',
			'remove group 1',
			'groups',
		];
		const output = await talk(`o\n5\n${answers.join('\n')}\n`);

		expect(output).toMatch(/Group 3 has 60 rolls: 12 8 9 10 7 14.\nGroup 2 has 50 rolls, but most have 60/);
		expect(output).toMatch(
			/no such group.*not "1o".*Changed the counts of group 2.\n240 rolls: .*180 rolls: /s,
		);
		expect(output).toMatch(
			/Group 1 has 60 rolls: 10 8 11 9 10 12.\nGroup 2 .*\nGroup 3 .*\nGroup 1 alone: No clear/,
		);
	});
});

test.each([
	[120, 36],
	[80, 24],
	[40, 16],
])('at %dx%d the legend names every colour of the chart', (columns, rows) => {
	const app = openApp({ columns, rows }).press('o5', DOWN.repeat(4), '6 '.repeat(5));
	expect(app.text).toMatch(/rolled . fair range .! looks odd/);
	expect(app.text).not.toContain('more line');
});
