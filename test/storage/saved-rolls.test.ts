import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { ownDie } from '../../source/state/fair/own-die.ts';
import { formatLine, parseLine } from '../../source/storage/format.ts';
import { openHistory } from '../../source/storage/history.ts';
import { fixture, scratch } from '../support/program.js';
import { sessionOf } from '../support/session.ts';

vi.mock('node:fs', async (importOriginal) => {
	const real = await importOriginal();
	return { ...real, appendFileSync: vi.fn(real.appendFileSync) };
});

const SIXTY = { type: 'fair/enter', text: '10 10 10 10 10 10', asked: 'counts' };
const CLEAR = { type: 'fair/clear' };
const UNDO = { type: 'fair/takeBack' };
const tap = (face) => ({ type: 'fair/addRoll', face });

const newPath = () => join(scratch(), 'history.jsonl');
const countsIn = (copy) => ownDie(copy.getState()).counts;
const savedCounts = async (path) => (await openHistory(path).read()).savedDice.dice[6]?.counts;

/** A copy of the program on the fair-die screen, once it has read the history and taken some actions. */
async function openCopy(path, ...actions) {
	const copy = sessionOf({ history: openHistory(path) });
	copy.dispatch({ type: 'app/open', target: 'fair' });
	await copy.settled();
	for (const action of actions) copy.dispatch(action);
	return copy;
}

describe('two copies', () => {
	test.each(['aabb', 'abab', 'abba', 'bbaa', 'baba', 'baab'])(
		'Clear and then Backspace in each, in the order %s, leave sixty rolls',
		async (order) => {
			const path = newPath();
			const copies = { a: await openCopy(path, SIXTY), b: await openCopy(path) };
			const steps = { a: [CLEAR, UNDO], b: [CLEAR, UNDO] };
			for (const name of order) copies[name].dispatch(steps[name].shift());

			copies.a.refresh();
			copies.b.refresh();
			const sixty = [10, 10, 10, 10, 10, 10];
			expect([await savedCounts(path), countsIn(copies.a), countsIn(copies.b)]).toEqual([
				sixty,
				sixty,
				sixty,
			]);
		},
	);

	test("Backspace after another copy's Clear takes none of that copy's rolls", async () => {
		const path = newPath();
		const first = await openCopy(path, tap(1), tap(6));
		await expect.poll(() => new Date().toISOString() > first.getState().now).toBe(true);
		await openCopy(path, CLEAR, tap(6));

		first.dispatch(UNDO);
		expect(await savedCounts(path)).toEqual([0, 0, 0, 0, 0, 1]);
	});

	test('Clear leaves a roll that it has not shown, and then shows it', async () => {
		const path = newPath();
		const first = await openCopy(path, SIXTY);
		await openCopy(path, tap(2));

		first.dispatch(CLEAR);
		first.refresh();
		expect(countsIn(first)).toEqual([0, 1, 0, 0, 0, 0]);
	});

	test('the die on show stays when another copy rolls another kind', async () => {
		const path = newPath();
		const first = await openCopy(path);
		await openCopy(path, { type: 'fair/pick', kind: 4 }, tap(2));

		first.refresh();
		expect(countsIn(first)).toHaveLength(6);
	});

	test('a refresh with no news changes nothing', async () => {
		const copy = await openCopy(newPath(), SIXTY, tap(1));
		const state = copy.getState();
		copy.refresh();
		expect(copy.getState()).toBe(state);
	});
});

test.each([
	['longer lines', (text) => text.replaceAll('\n', `${' '.repeat(100)}\r\n`)],
	['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a history that an editor saves with %s meanwhile keeps each roll once', async (_, edited) => {
	const path = newPath();
	const copy = await openCopy(path, tap(1), tap(2), tap(3));
	copy.refresh();
	fs.writeFileSync(path, edited(fs.readFileSync(path, 'utf8')));

	for (const action of [tap(4), CLEAR, UNDO]) copy.dispatch(action);
	expect(await savedCounts(path)).toEqual([1, 1, 1, 1, 0, 0]);
});

describe('a write that a full disk cuts short', () => {
	function cutNextWrite(bytesLost) {
		fs.appendFileSync.mockImplementationOnce((file, text) => {
			fs.writeSync(file, text.slice(0, -bytesLost));
			throw new Error('no space left on device');
		});
	}

	const samples = [1, 2, 3].flatMap((version) =>
		fs
			.readFileSync(fixture(`history-v${version}.jsonl`), 'utf8')
			.trimEnd()
			.split('\n')
			.map(parseLine),
	);

	test.each(['game', 'search', 'challenge', 'rolls'])('leaves one %s once it is retried', (kind) => {
		const entry = samples.find((sample) => sample.kind === kind);

		for (const bytesLost of [1, 2, formatLine(entry).length]) {
			const path = newPath();
			const history = openHistory(path);
			cutNextWrite(bytesLost);
			try {
				history.append(entry);
			} catch {
				history.append(entry);
			}

			const entries = fs.readFileSync(path, 'utf8').split('\n').map(parseLine).filter(Boolean);
			expect([bytesLost, entries]).toEqual([bytesLost, [entry]]);
		}
	});

	test.each([1, 2])('by %d bytes, shows and saves the roll once', async (bytesLost) => {
		const path = newPath();
		const copy = await openCopy(path, tap(1));
		cutNextWrite(bytesLost);
		copy.dispatch(tap(2));
		copy.refresh();
		expect(countsIn(copy)).toEqual([1, 1, 0, 0, 0, 0]);

		copy.dispatch(tap(3));
		expect(await savedCounts(path)).toEqual([1, 1, 1, 0, 0, 0]);
	});
});
