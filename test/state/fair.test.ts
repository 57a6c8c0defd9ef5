import { expect, test } from 'vitest';
import { dieOnShow } from '../../source/state/fair/fair.ts';
import { wantedJob } from '../../source/state/screens.ts';
import { after, open, reported, times } from '../support/state.ts';

const tap = (face) => ({ type: 'fair/tap', face });
const tapped = after([open('fair'), tap(1)]);
const countsOf = (state) => dieOnShow(state).counts;

/** The state once some pasted text has been read as a list of two sixes. */
function pasted(notes) {
	const reading = after([{ type: 'fair/enter', text: '6 6', asked: 'rolls' }], tapped);
	const dice = [{ name: 'die', counts: [0, 0, 0, 0, 0, 2], totals: false }];
	const read = { ok: true, value: { dice, how: 'list', notes } };
	return after(
		[reported(wantedJob(reading).id, { type: 'fair/read', source: { text: '6 6' }, reading: read })],
		reading,
	);
}

test('a plain list joins the rolls so far', () => {
	expect(countsOf(pasted([]))).toEqual([1, 0, 0, 0, 0, 2]);
});

test('a paste with lines that were passed over is shown by itself, and never pooled in silence', () => {
	const state = pasted([{ why: 'title', line: 1, value: 'Blue die' }]);
	expect(countsOf(state)).toEqual([0, 0, 0, 0, 0, 2]);
	expect(countsOf(after(['fair/showOwn'], state))).toEqual([1, 0, 0, 0, 0, 0]);
});

test('a second paste is refused while the first is being read', () => {
	const offer = { type: 'fair/enter', text: '6 6', asked: 'rolls' };
	const first = after([offer], tapped);
	const second = after([offer], first);
	expect([second.notice.kind, wantedJob(second).id]).toEqual(['stillReading', wantedJob(first).id]);
});

test('each mystery die is another die', () => {
	const rolled = (dice) =>
		after([...times(dice, 'fair/newMystery'), { type: 'fair/rollMystery', rolls: 100 }], tapped);
	expect(new Set([1, 2, 3].map((dice) => countsOf(rolled(dice)).join())).size).toBe(3);
});

test('a mystery die takes no taps, and Backspace does not reach the rolls behind it', () => {
	const state = after(['fair/newMystery', tap(6), 'fair/takeBack', 'fair/showOwn'], tapped);
	expect(countsOf(state)).toEqual([1, 0, 0, 0, 0, 0]);
});
