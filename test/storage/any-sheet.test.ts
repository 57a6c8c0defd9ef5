import { expect, test } from 'vitest';
import { readSheet } from '../../source/storage/sheet/read.ts';
import { randomSheet } from '../support/sheets.js';

const SHEETS = Array.from({ length: 300 }, (_, index) => randomSheet(index));

const read = ({ text }, options) => readSheet([Buffer.from(text)], options);
const countsIn = ({ value }) => value?.dice.map(({ counts }) => counts);

test('any sheet is read rightly or refused, and nineteen in twenty are read', async () => {
	let refused = 0;
	for (const sheet of SHEETS) {
		const reading = await read(sheet, { kind: sheet.kind });
		if (reading.ok) expect(countsIn(reading), sheet.text).toEqual(sheet.dice);
		else refused++;
	}
	expect(refused / SHEETS.length).toBeLessThanOrEqual(0.05);
});

test('the options that a refusal names lead to the right dice', async () => {
	let followed = 0;
	for (const sheet of SHEETS) {
		const { problem } = await read(sheet, { kind: 6 });
		if (!problem?.advice?.length) continue;
		// Of several options, each says when it applies, and people know which is true of their file.
		const isTrue = ({ kind, as }) =>
			(kind ?? 6) === sheet.kind &&
			[undefined, sheet.as, sheet.as === 'rolls' ? undefined : 'counts'].includes(as);
		const advice = problem.advice.find(isTrue);
		expect(advice, `${JSON.stringify(problem)}\n${sheet.text}`).toBeDefined();
		expect(countsIn(await read(sheet, { kind: 6, ...advice })), sheet.text).toEqual(sheet.dice);
		followed++;
	}
	expect(followed).toBeGreaterThan(SHEETS.length / 3);
});
