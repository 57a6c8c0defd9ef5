import { describe, expect, test } from 'vitest';
import { wantedJob } from '../../source/state/jobs.ts';
import { reduce } from '../../source/state/reducer.ts';
import { highlightOf } from '../../source/state/screens.ts';
import { after, edit, open, times } from '../support/state.ts';

describe('a search', () => {
	const searching = after([open('search'), edit('123456'), 'submit']);
	const report = (id, rolls, best) => ({ type: 'searched', id, progress: { rolls, best, perSecond: 0 } });

	test('does not start until the pattern is right', () => {
		const state = after([open('search'), edit('12345'), 'submit']);
		expect(state).toMatchObject({
			screen: { id: 'search', insisted: true },
			drafts: { search: { pattern: '12345' } },
		});
	});

	test('keeps its length from 1 to 16', () => {
		const resized = (by) =>
			after([open('search'), ...times(20, { type: 'resizePattern', by })]).patternLength;
		expect([resized(-1), resized(1)]).toEqual([1, 16]);
	});

	test('drops the reports of a job that was replaced or cancelled', () => {
		for (const action of ['togglePause', 'back']) {
			const state = after([action], searching);
			expect(reduce(state, report(searching.screen.search.id, 99, 6))).toBe(state);
		}
	});

	test('stepping by hand reaches the same roll as a job', () => {
		const shorter = times(4, { type: 'resizePattern', by: -1 });
		const state = after([
			open('search'),
			...shorter,
			edit('16'),
			'submit',
			'togglePause',
			...times(40, 'step'),
		]);
		expect(state).toMatchObject({ screen: { found: { rolls: 10 } }, log: [{ entry: { rolls: 10 } }] });
	});

	test('wants no job while paused or hidden', () => {
		expect(wantedJob(searching)).toBe(searching.screen.search);
		for (const action of ['togglePause', 'toggleHelp', open('summary')]) {
			expect(wantedJob(after([action], searching))).toBeUndefined();
		}
	});

	test('a failure goes back to the form with a notice, which the next request clears', () => {
		const failed = after([{ type: 'failed', id: searching.screen.search.id, reason: 'no luck' }], searching);
		expect(failed).toMatchObject({ screen: { id: 'search' }, notice: { reason: 'no luck' }, log: [] });
		expect(after([edit('1')], failed).notice).toBeUndefined();
	});
});

describe('whether to try again', () => {
	const shorter = times(5, { type: 'resizePattern', by: -1 });
	const found = after([open('search'), ...shorter, edit('5'), 'submit', 'step']);
	const typed = (text) => ({ type: 'typeAnswer', text });

	test('the highlight follows what is typed', () => {
		expect(['No', 'y', 'maybe'].map((text) => highlightOf(after([typed(text)], found)))).toEqual([1, 0, 0]);
	});

	test('only yes or no leaves the result', () => {
		const sent = (text) => after([typed(text), 'sendAnswer'], found).screen;
		expect([sent('YES'), sent('n'), sent('maybe')]).toMatchObject([
			{ focus: 0 },
			{ kind: 'menu' },
			{ kind: 'found', answer: '', refused: true },
		]);
	});
});
