import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dieOnShow } from '../../source/state/fair/shown-die.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { ENTER, LEFT, paste } from '../support/keys.js';
import { scratch } from '../support/program.js';
import { talk } from '../support/talk.ts';

const SHEET = `Colour,Who,Roll
red,Ann,6
blue,Ann,2
red,Bo,6
blue,Bo,1
red,Ann,5
blue,Ann,2
red,Bo,6
blue,Bo,3
`;

function sheetPath() {
	const path = join(scratch(), 'rolls.csv');
	writeFileSync(path, SHEET);
	return path;
}

/** Chooses the last choice, which is the split, and waits for the file to be read again. */
async function chooseSplit(app) {
	await app.advance(1500).press(LEFT, ENTER).settle();
}

test.each([
	['a file', sheetPath],
	['a pasted table', () => SHEET],
])('%s is split by each of its columns in turn, and then by none', async (_, source) => {
	fakeTheClock();
	const app = openApp({ columns: 120, rows: 50 }).press('o5', paste(source()));
	await app.settle();
	expect(app.text).toContain('Split by Colour');

	await chooseSplit(app);
	app.advance(1500).press(ENTER);
	expect(dieOnShow(app.session.getState())).toMatchObject({ name: 'red', counts: [0, 0, 0, 0, 1, 3] });
	expect(app.text).toContain('Split by Who');

	await chooseSplit(app);
	expect(app.text).toMatch(/2 dice pooled.*Ann, 4 rolls.*No split/);

	await chooseSplit(app);
	expect(app.text).toContain('Split by Colour');
	expect(app.text).not.toContain('Next die');
});

test('line mode offers the columns, and splits the last file by the one that is named', async () => {
	const output = await talk(`o\n5\n${sheetPath()}\nSplit colour\n4\nsplit who\nsplit roll.csv\n`);
	expect(output).toMatch(
		/type split Colour or split Who\..*\nred +4 .*\nblue +4 .*\nAnn +4 .*no file "split roll.csv"/s,
	);
});

test('a long heading is cut to fit its choice in the smallest window', async () => {
	const sheet = SHEET.replace('Colour', 'The colour of the die that was rolled');
	const app = openApp({ columns: 40, rows: 16 }).press('o5', paste(sheet));
	await app.settle();
	expect(app.text).toContain('Split by The colour of the di...');
});
