import { expect, test } from 'vitest';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { wantedJob } from '../../source/state/screens.ts';
import { after, edit, open, times } from '../support/state.ts';

test('a search that only equals the luckiest or the unluckiest does not take its record', () => {
	const search = (seed) => ({ kind: 'search', seed, seeded: false, pattern: '66', rolls: 30 });
	const book = [search('first'), search('second')].reduce(withEntry, EMPTY_RECORD_BOOK);
	expect([book.luckiest.seed, book.unluckiest.seed]).toEqual(['first', 'first']);
});

test('full speed resumes a paused search, even one that was never paced', () => {
	const paused = after([open('search'), edit('123456'), 'form/submit', 'search/togglePause']);
	expect(paused.screen.search).toMatchObject({ paced: false, paused: true });
	expect(wantedJob(after(['search/fullSpeed'], paused))).toBeDefined();
});

test('two dice use up one seed, however often they are thrown', () => {
	const seedAfter = (throws) =>
		after([open('twoDice'), ...times(throws, 'twoDice/roll'), 'twoDice/reset']).screen.throws.seed;
	expect(seedAfter(5)).toBe(seedAfter(1));
});
