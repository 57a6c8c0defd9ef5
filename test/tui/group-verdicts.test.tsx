import { describe, expect, test } from 'vitest';
import { parseRollsInput } from '../../source/core/fair/input.ts';
import { groupsOf } from '../../source/state/fair/groups.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, ctrl, DOWN, ENTER, ESC, paste, RIGHT, UP } from '../support/keys.js';
import { talk } from '../support/talk.ts';

const NAMED = ['Ann and Bo: 8 12 9 11 10 10', 'Sam: 5 5 5 5 5 35', 'Sam: 9 9 9 9 9 15'];

const namesIn = (app) => groupsOf(app.session.getState()).map(({ name }) => name);

/** Presses keys a second and a half apart, so that none is taken for a repeat. */
const slowly = (app, ...keys) => keys.reduce((_, key) => app.advance(1500).press(key), app);

function formWith(groups, size) {
	fakeTheClock();
	const app = slowly(openApp(size).press('o5'), ENTER);
	return app.press(...groups.map((counts) => paste(counts) + ENTER));
}

describe("a group's name", () => {
	test.each([
		['Pair 3: 1 2 3 4 5 6', { name: 'Pair 3', counts: [1, 2, 3, 4, 5, 6] }],
		['7A : 1,2,3,4,5,6', { name: '7A', counts: [1, 2, 3, 4, 5, 6] }],
		['A. Lee/Bo:1 2 3 4 5 6', { name: 'A. Lee/Bo', counts: [1, 2, 3, 4, 5, 6] }],
		['C:7a.csv', { path: 'C:7a.csv' }],
		['C:\\7a', { path: 'C:\\7a' }],
		['rolls: 1 2 3 4 5 6', { path: 'rolls: 1 2 3 4 5 6' }],
		['Ann:\n1 2 3 4 5 6', { text: 'Ann:\n1 2 3 4 5 6' }],
	])('is looked for in %j', (text, input) => {
		expect(parseRollsInput(text, 6, 'counts').value).toEqual(input);
	});

	test.each([
		[80, 24],
		[40, 16],
	])('at %dx%d is listed with its counts, and may be shared', (columns, rows) => {
		const { text } = formWith(NAMED, { columns, rows });
		expect(text).toMatch(/1 Ann\D+ 8 12 9 11 10 10 60 .*2 Sam 5 5 5 5 5 35 60 .*3 Sam 9 /);
		expect(text).toContain('Group 3 (Sam) alone: No clear sign of bias.');
		expect(text).toContain('3 groups pooled');
	});

	test('comes into the field with its counts, and can be changed and changed back', () => {
		const app = formWith(NAMED).press(UP);
		expect(app.text).toContain('Sam: 9 9 9 9 9 15');
		expect(namesIn(app.press(ctrl('u'), 'Cy: 9 9 9 9 9 15', ENTER))).toEqual(['Ann and Bo', 'Sam', 'Cy']);
		expect(namesIn(slowly(app, BACKSPACE))).toEqual(['Ann and Bo', 'Sam', 'Sam']);
	});

	test('in line mode adds a group, which can be corrected and tested alone', async () => {
		const answers = [
			NAMED[0],
			`add ${NAMED[1]}`,
			'Group 3: 9 9 9 9 9 15',
			'Di 9 9 9 9 9 15',
			'Di: 9 9',
			'group 2 5 5 5 5 6 34',
			'group 3 Cy\x1b: 9 9 9 9 9 15',
			'groups',
			'group 2',
		];
		const output = await talk(`o\n5\n${answers.join('\n')}\n`);

		expect(output).toMatch(/180 rolls: .*put a colon after its name.*Type 6 counts/s);
		expect(output).toMatch(
			/Group 1 \(Ann and Bo\) has .*\nGroup 2 \(Sam\) has .* 6 34.\nGroup 3 \(Cy\\x1b\) has/,
		);
		expect(output).toMatch(/Sam, 60 rolls: Strong evidence.*Chi-square 69\.20/s);
	});
});

test('each group has a verdict and a key of its own', () => {
	const app = slowly(formWith(NAMED), ESC, RIGHT, ENTER);
	expect(app.text).toMatch(/Ann and Bo \(1 of 3\).*No clear sign.*2\. Sam, 60 rolls: Strong/);
	expect(slowly(app, ENTER, RIGHT, ENTER).text).toMatch(/Sam \(2 of 3\).*Chi-square 75\.00/);
	expect(slowly(app, RIGHT, ENTER).text).toMatch(/180 rolls.*3 groups pooled/);
});

test('the next die of a sheet is shown from its top, and is marked in the list', async () => {
	const rows = Array.from({ length: 15 }, (_, index) => `Sam,8,12,9,11,10,${11 + ((index * 7) % 5)}`);
	fakeTheClock();
	const app = openApp().press('o5', paste(['Pair,1,2,3,4,5,6', ...rows].join('\n')));
	await app.settle();
	expect(app.text).toContain('15 dice pooled');

	expect(app.press(DOWN.repeat(7)).text).not.toContain('15 dice pooled');
	expect(app.press(ENTER).text).toMatch(/Sam \(1 of 15\).*▶ 1\. Sam, .* 2\. Sam, /);

	for (let die = 0; die < 15; die++) slowly(app, ENTER);
	expect(app.text).toContain('15 dice pooled');
});

test('the key to a die with no sign of bias fits 80x24, with its kind of interval', () => {
	const { text } = slowly(formWith([NAMED[0]]), ESC, RIGHT, RIGHT, ENTER);
	expect(text).toMatch(/do not reject it.*Clopper-Pearson/);
	expect(text).not.toContain('more line');
});
