import { expect, test } from 'vitest';
import { ownDie } from '../../source/state/fair/own-die.ts';
import { after, open } from '../support/state.ts';

/** The state once each piece of text has been typed, with its own gap in milliseconds before each of its keys. */
function typed(kind, ...pieces) {
	let time = Date.UTC(2026, 11, 25);
	const actions = pieces.flatMap(([text, gap]) =>
		[...text].flatMap((character) => {
			time += gap;
			const key = character === '<' ? { type: 'fair/takeBack' } : { type: 'fair/type', character };
			return [{ type: 'app/clock', now: new Date(time).toISOString() }, key];
		}),
	);
	return after([open('fair'), { type: 'fair/pick', kind }, ...actions]);
}

function rollsOf(state) {
	const { counts, totals } = ownDie(state);
	return counts.flatMap((count, index) => new Array(count).fill(index + (totals ? 2 : 1)));
}

test('a slip of two letters among fourteen rolls costs none, at any speed', () => {
	for (const rollGap of [0, 250, 1000]) {
		for (const letterGap of [0, 100, 1000]) {
			const state = typed(6, ['1234', rollGap], ['re', letterGap], ['5612345612', rollGap]);
			expect([rollGap, letterGap, ownDie(state).counts]).toEqual([rollGap, letterGap, [3, 3, 2, 2, 2, 2]]);
		}
	}
});

test('the first roll after a word and a pause counts at once', () => {
	expect(rollsOf(typed(6, ['re', 100], ['5', 400]))).toEqual([5]);
});

test.each([10, 12, 20, 'totals'])('%s: 1o for 10 records nothing, and says so', (kind) => {
	for (const gap of [100, 3000]) {
		const state = typed(kind, ['7 1o', gap]);
		expect([rollsOf(state), state.notice]).toMatchObject([[7], { kind: 'notFace', value: '1o' }]);
	}
});

test('l2 for 12 records nothing', () => {
	expect(rollsOf(typed(20, ['7 l2 3', 100]))).toEqual([3, 7]);
});

test('a word after a pause leaves a number that no Space has ended', () => {
	expect(rollsOf(typed(20, ['1', 100], ['r', 1000], ['e', 100]))).toEqual([1]);
});

test.each(['7', 'e', 're'])('Backspace rubs out the slip %s however late, and only then a roll', (slip) => {
	expect(rollsOf(typed(6, [`12${slip}`, 100], ['<', 5000]))).toEqual([1, 2]);
	expect(rollsOf(typed(6, [`12${slip}`, 100], ['<<', 5000]))).toEqual([1]);
});

test.each([
	[6, '4b.csv'],
	[6, '2026 rolls.TXT'],
	[6, '12.csv.txt'],
	[20, '7 12 class.xlsx'],
	[20, '12.csv'],
])('on %i sides the file name %s leaves no roll, and takes no earlier one', (kind, name) => {
	const state = typed(kind, ['3 5 ', 100], [name[0], 1000], [name.slice(1), 100]);
	expect([rollsOf(state), state.notice]).toEqual([[3, 5], { kind: 'typedText' }]);
});
