import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parseRollsInput } from '../../source/core/fair/input.ts';
import { LOADED_CHANCE, mysteryOf } from '../../source/core/fair/mystery.ts';
import { dieOnShow } from '../../source/state/fair/shown-die.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, ctrl, ENTER, ESC, LEFT, paste, RIGHT } from '../support/keys.js';
import { scratch } from '../support/program.js';
import { openMenu } from '../support/pty.js';
import { talk } from '../support/talk.ts';

const countsOn = (app) => dieOnShow(app.session.getState()).counts;

function fileOf(content) {
	const path = join(scratch(), 'class rolls.csv');
	writeFileSync(path, content);
	return path;
}

describe('tapping', () => {
	test('the verdict follows every key, and Backspace takes one back', () => {
		const app = openApp().press('o5', '66666');
		expect(app.text).toMatch(/5 rolls.*evidence of bias \(6 too often\).*Decide first how many times/);
		expect(countsOn(app.press('12', BACKSPACE, BACKSPACE, BACKSPACE, '３'))).toEqual([0, 0, 1, 0, 0, 4]);
		expect(app.press('7').footer).toMatch(/^7 is not a face/);
	});

	test('no stray key loses a roll, and even Clear can be taken back', () => {
		fakeTheClock();
		const app = openApp().press('o5', '1', ENTER, '2, 3', ENTER).advance(2000);
		app.press('class4b.csv', ctrl('u'), ESC, ESC, 'o5');
		expect(countsOn(app)).toEqual([1, 1, 1, 0, 0, 0]);
		expect(app.advance(1100).press(LEFT, ENTER).text).toContain('Cleared 3 rolls. Backspace undoes it.');
		expect(app.press(BACKSPACE, 'q').text).toContain('Your die 3 rolls, counts 1,1,1,0,0,0');
	});

	test('Enter after a typed roll chooses nothing, wherever the highlight was', () => {
		fakeTheClock();
		const app = openApp().press('o5');
		for (const key of ['1', ENTER, LEFT, '2', ENTER]) app.advance(1500).press(key);
		expect([app.session.getState().screen.kind, countsOn(app)]).toEqual(['fair', [1, 1, 0, 0, 0, 0]]);
		expect(app.advance(1500).press(ENTER).footer).toContain('use Left and Right to choose');
		expect(app.advance(1500).press(RIGHT, ENTER).text).toContain("a file's path");
	});

	test('the highlight leaves Clear once it is used', () => {
		fakeTheClock();
		const app = openApp().press('o5', '123');
		for (const key of [LEFT, ENTER, BACKSPACE, ENTER]) app.advance(1500).press(key);
		expect(countsOn(app)).toEqual([1, 1, 1, 0, 0, 0]);
	});

	const typed = (app, text, gap) => [...text].reduce((_, key) => app.advance(gap).press(key), app);

	test('a slip among fast taps is told of, and costs no roll', () => {
		fakeTheClock();
		const app = typed(openApp().press('o5'), '1234e561234561234561', 250);
		expect([app.lines[0].trim().endsWith('19 rolls'), app.footer]).toEqual([
			true,
			'e is not a face from 1 to 6, and was skipped.',
		]);
		expect(typed(app, `7${BACKSPACE}`, 250).lines[0]).toContain('19 rolls');
	});

	test.each(['/home/jo/class4b.csv', 'rolls-2026 3.txt', 'C:\\year 5\\quiz?1.csv', '~/q1.csv'])(
		'%s, typed with no paste marks, adds no roll and opens nothing',
		(path) => {
			fakeTheClock();
			for (const gap of [0, 150]) {
				const app = typed(openApp().press('o5', '66').advance(2000), path + ENTER, gap);
				expect([countsOn(app), app.footer]).toEqual([
					[0, 0, 0, 0, 0, 2],
					expect.stringContaining('That is text'),
				]);
			}
		},
	);

	test('sixty rolls at once in a real terminal are all counted, and their counts stay in the shell', async () => {
		const terminal = await openMenu();
		await terminal.press(`o5${'112345666'.repeat(6)}123456`, '60 rolls');
		terminal.type(ctrl('c'));
		await terminal.ended();
		expect(terminal.scrollback).toContain('Your die: 60 rolls, counts 13,7,7,7,7,19');
	});
});

describe('many rolls at once', () => {
	test('a pasted list and typed counts add up, and each is one step back', async () => {
		const app = openApp().press('o5', paste('3 1 4 1 5 6'));
		await app.settle();
		expect(app.text).toContain('Added a list of 6 rolls, not counts.');
		expect(app.press(RIGHT, LEFT, ENTER, '23,12,18', ENTER).text).toContain('Type 6 counts');
		expect(countsOn(app.press(',23,6,18', ENTER, '1 1 1 1 1 1', ENTER))).toEqual([26, 13, 20, 25, 8, 20]);
		expect(countsOn(app.press(ESC, BACKSPACE))).toEqual([25, 12, 19, 24, 7, 19]);
		expect(app.press(LEFT, ENTER, '6q').text).toMatch(
			/Your earlier die 106 rolls, counts 25,12,19,24,7,19 Your die 1 roll/,
		);
	});

	test('the working is an answer key', () => {
		const app = openApp().press(
			'o5',
			RIGHT,
			LEFT,
			ENTER,
			'23,12,18,23,6,18',
			ENTER,
			ESC,
			RIGHT,
			RIGHT,
			ENTER,
		);
		expect(app.text).toMatch(/5 6 16.67 6.83 .*Sum 100 100.00 13.16.*5% critical value 11.07, p = 0.0219/);
	});

	test('a file shows each of its dice, as text, and leaves the tapped rolls alone', async () => {
		fakeTheClock();
		const path = fileOf('who,red\x1b[31m,blue\r\nAnn,4,2\r\nBo,1,\r\n');
		const app = openApp({ columns: 120, rows: 50 })
			.press('o56')
			.advance(1100)
			.press(RIGHT, ENTER, `'${path}'`, ENTER);
		await app.settle();
		expect(app.text).toMatch(
			/Read as columns of rolls: 2 dice.*2 dice pooled.*Passed over "who".*red\\x1b\[31m, 2 rolls: .*die in sixteen/,
		);
		expect(countsOn(app)).toEqual([1, 1, 0, 1, 0, 0]);
		expect(countsOn(app.advance(1100).press(ENTER, ENTER))).toEqual([0, 1, 0, 0, 0, 0]);
		expect(app.press('6').footer).toContain('choose My die first');
		expect(countsOn(app.advance(1100).press(RIGHT, ENTER))).toEqual([0, 0, 0, 0, 0, 1]);
	});

	test('two groups with one name each get a line, and leave none behind', async () => {
		fakeTheClock();
		const path = fileOf(`Pair,1,2,3,4,5,6\n${'Ann,10,9,11,10,10,10\n'.repeat(3)}`);
		const app = openApp({ columns: 120, rows: 50 }).press('o5', paste(path));
		await app.settle();
		expect(app.text.match(/Ann, 60 rolls/g)).toHaveLength(3);

		app.press(paste(fileOf('Pair,1,2,3,4,5,6\nBo,9,9,9,9,9,9\nCy,8,9,9,9,9,9\n')));
		await app.settle();
		expect(app.text).not.toContain('Ann');
	});

	test('a million pasted rolls are all added, and a paste over the limit is refused by it', async () => {
		const terminal = await openMenu();
		await terminal.press(`o5${paste('3\r5\r'.repeat(500_000))}`, 'Added a list of 1,000,000 rolls');
		expect(await terminal.press(paste('3 '.repeat(5_000_001)), 'up to 10,000,000 characters')).toContain(
			'1,000,000 rolls',
		);
	});

	test('the form stays when its file is refused, so what is typed next is not rolls', async () => {
		const app = openApp().press('o5', RIGHT, LEFT, ENTER, 'no-such.csv', ENTER);
		await app.settle();
		expect(app.text).toMatch(/› no-such.csv.*There is no file "no-such.csv"/);
		expect(countsOn(app.press(ctrl('u'), '23 12 18 23 6 18', ENTER))).toEqual([23, 12, 18, 23, 6, 18]);
	});

	test.each([
		['red,blue.csv', (path) => path.replace(',', '\\,')],
		['r[1].txt', (path) => path.replace(/[[\]]/g, '\\$&')],
		["Jo's.txt", (path) => `'${path.replace("'", "'\\''")}'`],
		['class 4b.txt', (path) => `& '${path}'`],
		["Jo's & Al’s.txt", (path) => `& '${path.replace(/['’]/g, '$&$&')}'`],
		['é 1.txt', (path) => pathToFileURL(path).href],
		['x\\(old)\\r.csv', (path) => path],
		['a b\\\\r.csv', (path) => `"${path}"`],
	])('%s is read when it is dropped on the terminal', async (name, dropped) => {
		const path = join(scratch(), name);
		writeFileSync(path, '4 4 2');
		const app = openApp().press('o5', paste(`${dropped(path)} `));
		await app.settle();
		expect(countsOn(app)).toEqual([0, 1, 0, 2, 0, 0]);
	});

	test.each([
		['1 2 9 4', 'Line 1 has "9"'],
		["& 'C:\\a b.csv'", 'There is no file "C:\\a b.csv".'],
		['no-such.csv', 'There is no file "no-such.csv".'],
	])('%s is refused by its cause, and nothing is added', async (text, cause) => {
		const app = openApp().press('o51', paste(text));
		await app.settle();
		expect([app.text.includes(cause), countsOn(app)]).toEqual([true, [1, 0, 0, 0, 0, 0]]);
	});

	test.each([
		['23\t12\t18\t23\t6\t18\n', 'rolls', 'counts'],
		['23\r12\r18\r23\r6\r18', undefined, 'counts'],
		['1 2 3 4 5 6', 'counts', 'counts'],
		['1 2 3 4 5 6', 'rolls', 'text'],
		['1 2 3 4 5 6', undefined, 'rollsOrCounts'],
		['1 2\n3 4\n5 6', undefined, 'text'],
		['1 2 3 4 5 6 1', 'counts', 'typedCounts'],
		['123456123456', 'counts', 'text'],
		['23 12 15', 'counts', 'typedCounts'],
		['4.0 2.0', 'rolls', 'text'],
		['2026 class.csv', 'rolls', 'path'],
		['~/my\\ rolls', 'counts', 'path'],
	])('%j, where %s were asked for, is %s', (text, asked, taken) => {
		const offer = parseRollsInput(text, 6, asked);
		expect(offer.ok ? Object.keys(offer.value)[0] : offer.problem.kind).toBe(taken);
	});
});

describe('the mystery die', () => {
	test('is loaded half the time, by as much as it says', () => {
		const dice = Array.from({ length: 200 }, (_, seed) => mysteryOf(`${seed}`, 4000));
		expect(Math.abs(dice.filter(({ favourite }) => favourite).length - 100)).toBeLessThan(20);
		for (const { counts, favourite } of dice)
			expect(
				Math.abs(counts[(favourite ?? 1) - 1] / 4000 - (favourite ? LOADED_CHANCE : 1 / 6)),
			).toBeLessThan(0.03);
	});

	test('asks for the rolls that its own loading needs', async () => {
		expect(openApp().press('o5', RIGHT, ENTER).text).toContain('About 260 rolls');
		expect(await talk('o\n5\nmystery\n6\n')).toContain('About 260 rolls (254 more)');
	});

	test('keeps its secret until it is revealed, and is the same in line mode', async () => {
		const app = openApp().press('o5', RIGHT, ENTER, ENTER, RIGHT, ENTER);
		expect(app.text).toMatch(/110 rolls This die may be loaded/);
		expect(countsOn(app)).toEqual(mysteryOf('fig', 110).counts);
		const [revealed] = /It was [^.]*\./.exec(app.press(RIGHT, ENTER).text);
		expect(await talk('o\n5\nmystery\n10\n\nreveal\n')).toMatch(new RegExp(`110 rolls: .*${revealed}`, 's'));
	});
});

test('line mode takes rolls, counts and files, and asks which six small numbers are', async () => {
	const answers = [
		'o',
		'5',
		'3',
		'6',
		'undo',
		'1 2 3 4 5 6',
		'Counts 1 2 3 4 5 6',
		'7',
		fileOf('1\n2\n'),
		'4',
		'done',
	];
	expect(await talk(`${answers.join('\n')}\n`)).toMatch(
		/1 roll: .*2 rolls: .*1 roll: .*6 rolls or 6 counts.*The counts of 21 rolls, in place of 1 roll.*7 is not a proper.*Read as a list.*22 rolls: .*22 rolls: .*Chi-square.*Please select a menu item.\n$/s,
	);
});
