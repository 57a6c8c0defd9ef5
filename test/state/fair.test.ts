import { expect, test } from 'vitest';
import { dieOnShow } from '../../source/state/fair/shown-die.ts';
import { wantedJob } from '../../source/state/screens.ts';
import { after, open, reported, times } from '../support/state.ts';

const tap = (face) => ({ type: 'fair/addRoll', face });
const withOneRoll = after([open('fair'), tap(1)]);
const countsOnShow = (state) => dieOnShow(state).counts;

/** The state once some pasted text has been read as a list of two sixes, with these notes from the reader. */
function afterPaste(notes) {
	const whileReading = after([{ type: 'fair/enter', text: '6 6', asked: 'rolls' }], withOneRoll);
	const dice = [{ name: 'die', counts: [0, 0, 0, 0, 0, 2], totals: false }];
	const reading = { ok: true, value: { dice, shape: 'list', notes } };
	const report = { type: 'fair/read', source: { text: '6 6' }, reading };

	return after([reported(wantedJob(whileReading).id, report)], whileReading);
}

test('a plain list joins the rolls so far', () => {
	expect(countsOnShow(afterPaste([]))).toEqual([1, 0, 0, 0, 0, 2]);
});

test('a paste with lines that were passed over is shown by itself, and never pooled in silence', () => {
	const state = afterPaste([{ why: 'title', line: 1, value: 'Blue die' }]);
	expect(countsOnShow(state)).toEqual([0, 0, 0, 0, 0, 2]);
	expect(countsOnShow(after(['fair/showOwn'], state))).toEqual([1, 0, 0, 0, 0, 0]);
});

test('a second paste is refused while the first is being read', () => {
	const paste = { type: 'fair/enter', text: '6 6', asked: 'rolls' };
	const first = after([paste], withOneRoll);
	const second = after([paste], first);

	expect(second.notice.kind).toBe('stillReading');
	expect(wantedJob(second).id).toBe(wantedJob(first).id);
});

test('each new mystery die gives different rolls', () => {
	const rollNthMystery = (n) =>
		after([...times(n, 'fair/newMystery'), { type: 'fair/rollMystery', rolls: 100 }], withOneRoll);
	const tallies = [1, 2, 3].map((n) => countsOnShow(rollNthMystery(n)).join());

	expect(new Set(tallies).size).toBe(3);
});

test('a mystery die takes no taps, and Backspace does not reach the rolls behind it', () => {
	const state = after(['fair/newMystery', tap(6), 'fair/takeBack', 'fair/showOwn'], withOneRoll);
	expect(countsOnShow(state)).toEqual([1, 0, 0, 0, 0, 0]);
});
