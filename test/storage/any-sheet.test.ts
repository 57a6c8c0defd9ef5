import { expect, test } from 'vitest';
import { readSheet } from '../../source/storage/sheet/read.ts';
import { randomSheet, UNTIDY_SHAPES } from '../support/sheets.js';

/** After a change to the reader, try more: `SHEETS=5000 npx vitest run any-sheet --testTimeout=0`. */
const SHEETS = Array.from({ length: Number(process.env.SHEETS ?? 300) }, (_, seed) => randomSheet(seed));

const read = ({ text }, options) => readSheet([Buffer.from(text)], options);
const countsIn = ({ value }) => value?.dice.map(({ counts }) => counts);

test('any sheet gives its own dice or is refused, and 99 in 100 are read', async () => {
	let refused = 0;
	for (const sheet of SHEETS) {
		const reading = await read(sheet, { kind: sheet.kind });
		if (reading.ok) {
			expect(countsIn(reading), sheet.text).toEqual(sheet.dice);
			continue;
		}

		refused++;
		const settled = await read(sheet, { kind: sheet.kind, as: sheet.as });
		expect(countsIn(settled), sheet.text).toEqual(sheet.dice);
	}
	expect(refused / SHEETS.length).toBeLessThanOrEqual(0.01);
});

test('an untidy sheet gives its own dice or is refused', async () => {
	for (const seed of SHEETS.keys()) {
		const sheet = randomSheet(seed, UNTIDY_SHAPES);
		const reading = await read(sheet, { kind: sheet.kind });
		if (reading.ok) expect(countsIn(reading), sheet.text).toEqual(sheet.dice);
	}
});

test('a sheet of a larger die is refused, and the size that it is offered is nearly always its own', async () => {
	const larger = SHEETS.filter(({ kind }) => kind !== 6 && kind !== 4);
	const offers = [];
	for (const sheet of larger) {
		const reading = await read(sheet, { kind: 6 });
		expect(reading.ok, sheet.text).toBe(false);

		const kinds = reading.problem.advice?.flatMap(({ kind }) => kind ?? []) ?? [];
		if (kinds.length > 0) offers.push(kinds.includes(sheet.kind));
	}
	// Loaded dice are rightly offered nothing.
	expect(offers.length / larger.length).toBeGreaterThan(0.8);
	expect(offers.filter(Boolean).length / offers.length).toBeGreaterThan(0.99);
});
