import { describe, expect, test } from 'vitest';
import { listLog } from '../../source/state/records/log.ts';
import { reduce } from '../../source/state/reducer.ts';
import { highlightOf, wantedJob } from '../../source/state/screens.ts';
import { after, edit, open, reported, times } from '../support/state.ts';

describe('a search', () => {
	const searching = after([open('search'), edit('123456'), 'form/submit']);
	const progressReport = (id, { rolls, best }) =>
		reported(id, { type: 'search/progress', progress: { rolls, best, perSecond: 0 } });

	test('does not start until the pattern is right', () => {
		const state = after([open('search'), edit('12345'), 'form/submit']);
		expect(state).toMatchObject({
			screen: { kind: 'search', hasPressedEnter: true },
			drafts: { search: { pattern: '12345' } },
		});
	});

	test('keeps its length from 1 to 16', () => {
		const lengthAfterManySteps = (by) =>
			after([open('search'), ...times(20, { type: 'search/resize', by })]).patternLength;

		expect(lengthAfterManySteps(-1)).toBe(1);
		expect(lengthAfterManySteps(1)).toBe(16);
	});

	test('drops the reports of a job that was replaced or cancelled', () => {
		for (const action of ['search/togglePause', 'app/back']) {
			const state = after([action], searching);
			expect(reduce(state, progressReport(searching.screen.search.id, { rolls: 99, best: 6 }))).toBe(state);
		}
	});

	test('stepping by hand reaches the same roll as a job', () => {
		const shortenToTwoFaces = times(4, { type: 'search/resize', by: -1 });
		const state = after([
			open('search'),
			...shortenToTwoFaces,
			edit('16'),
			'form/submit',
			'search/togglePause',
			...times(40, 'search/step'),
		]);
		expect(state).toMatchObject({ screen: { found: { rolls: 10 } } });
		expect(listLog(state.log)).toMatchObject([{ entry: { rolls: 10 } }]);
	});

	test('wants no job while paused or hidden', () => {
		expect(wantedJob(searching).id).toBe(searching.screen.search.id);
		for (const action of ['search/togglePause', 'app/toggleHelp', open('summary')]) {
			expect(wantedJob(after([action], searching))).toBeUndefined();
		}
	});

	test('a failure goes back to the form with a notice, which the next request clears', () => {
		const failed = after(
			[{ type: 'job/failed', id: searching.screen.search.id, reason: 'no luck' }],
			searching,
		);
		expect(failed).toMatchObject({
			screen: { kind: 'search' },
			notice: { reason: 'no luck' },
			log: { length: 0 },
		});
		expect(after([edit('1')], failed).notice).toBeUndefined();
	});
});

describe('whether to try again', () => {
	const shortenToOneFace = times(5, { type: 'search/resize', by: -1 });
	const found = after([open('search'), ...shortenToOneFace, edit('5'), 'form/submit', 'search/step']);
	const typed = (text) => ({ type: 'search/typeAnswer', text });

	test('the highlight follows what is typed', () => {
		const highlightAfter = (text) => highlightOf(after([typed(text)], found));

		expect(highlightAfter('No')).toBe(1);
		expect(highlightAfter('y')).toBe(0);
		expect(highlightAfter('maybe')).toBe(0);
	});

	test('only yes or no leaves the result', () => {
		const screenAfter = (text) => after([typed(text), 'search/sendAnswer'], found).screen;

		expect(screenAfter('YES')).toMatchObject({ kind: 'search', focus: 0 });
		expect(screenAfter('n')).toMatchObject({ kind: 'menu' });
		expect(screenAfter('maybe')).toMatchObject({ kind: 'found', answer: '', refused: true });
	});
});
