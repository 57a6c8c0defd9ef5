import { expect, test } from 'vitest';
import { CLASSIC } from '../../source/core/challenge/tables.ts';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { after, start } from '../support/state.ts';

const BEGUN = { kind: 'challenge', daily: true, seeded: false, seed: '2026-12-23', moves: [10] };

/** What opens from the calendar on Christmas Day, when the run of the 23rd was left after one move. */
function openedOn(date) {
	const state = start({ given: false, book: withEntry(EMPTY_RECORD_BOOK, BEGUN) });
	return after([{ type: 'challenge/open', table: CLASSIC, date }], state).screen.challenge;
}

test('a daily run that was left unfinished goes on from its last move, and not as practice', () => {
	expect(openedOn('2026-12-23')).toMatchObject({ daily: true, run: { seed: '2026-12-23', moves: [10] } });
});

test('a day that was never begun opens as practice', () => {
	expect(openedOn('2026-12-24')).toMatchObject({ daily: false, run: { seed: '2026-12-24', moves: [] } });
});
