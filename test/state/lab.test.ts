import { expect, test } from 'vitest';
import { resultOn, wantedJob } from '../../source/state/screens.ts';
import { after, edit, open, reported } from '../support/state.ts';

test('Enter in a lab form goes to the field that is wrong', () => {
	const down = { type: 'form/moveFocus', by: 1 };
	const state = after([open('race'), down, edit('11'), down, 'form/submit']);
	expect(state).toMatchObject({ screen: { kind: 'race', focus: 1 } });
});

const racing = after([open('race'), 'form/submit']);
const finished = after(
	[reported(wantedJob(racing).id, { type: 'lab/tallied', results: [], done: true })],
	racing,
);

test('an experiment wants its job until it is done, and is then a result', () => {
	expect(resultOn(racing)).toBeUndefined();
	expect(wantedJob(finished)).toBeUndefined();
	expect(resultOn(finished)).toBeDefined();
});

test('the first simulation takes the seed that was given, and each later one its own', () => {
	const again = after(['lab/runAgain'], finished);
	const seeds = [racing, again, after(['lab/runAgain'], again)].map(({ screen }) => screen.run.seed);

	expect(seeds[0]).toBe('fig');
	expect(new Set(seeds).size).toBe(3);
});

test('the best reply becomes the rival, in the form too', () => {
	const state = after(['lab/raceBestReply'], finished);
	expect(state.screen.run.experiments).toEqual([{ kind: 'race', first: '111111', second: '211111' }]);
	expect(state.drafts.race.rival).toBe('211111');
});

test('Esc leads to the form as it was left, and then to the list', () => {
	const state = after([open('race'), { type: 'form/moveFocus', by: 2 }, 'form/submit', 'app/back']);
	expect(state.screen.focus).toBe(2);
	expect(after(['app/back'], state).screen.kind).toBe('lab');
});
