import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../source/core/challenge/tables.ts';
import { runOn } from '../../source/state/challenge/saved-runs.ts';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { playOut } from '../support/challenge.ts';
import { after, open, start } from '../support/state.ts';

const TODAY = '2026-12-25';
const SHOW_TABLE = { type: 'challenge/show', view: 'challenge' };

const dailyEntry = (seed, moves) => ({ kind: 'challenge', daily: true, seeded: false, seed, moves });

/** The entry of a date's run that stakes $100 on every throw and never rerolls. */
const finishedEntry = (seed) => dailyEntry(seed, playOut(seed, ({ miss }) => (miss ? 'pass' : 100)).moves);

const bookOf = (...entries) => entries.reduce(withEntry, EMPTY_RECORD_BOOK);

/** The state once the classic has been opened from the menu, with this record book as the history. */
const openedWith = (book, settings) =>
	after([open('challenge')], start({ given: false, table: CLASSIC, book, ...settings }));

describe('a run', () => {
	test.each(['challenge/roll', 'challenge/reroll', 'challenge/pass'])(
		'%s during a tumble only lands the dice',
		(move) => {
			// The first throw of this seed misses, and today's wins.
			for (const settings of [{ given: true }, {}]) {
				const state = after(
					[SHOW_TABLE, 'challenge/roll', move],
					openedWith(EMPTY_RECORD_BOOK, { animate: true, ...settings }),
				);
				expect(state.screen.challenge.run.moves).toEqual([5]);
				expect(state.screen.challenge.runBeforeTumble).toBeUndefined();
			}
		},
	);

	test('is logged before its dice land if it is daily, and only at its end if it is practice', () => {
		const logAfterOneThrow = (settings) =>
			after([SHOW_TABLE, 'challenge/roll'], openedWith(EMPTY_RECORD_BOOK, { animate: true, ...settings }))
				.log;

		expect(logAfterOneThrow({ given: false })).toHaveLength(1);
		expect(logAfterOneThrow({ given: true })).toHaveLength(0);
	});

	test('resumes at its last stake', () => {
		expect(openedWith(bookOf(dailyEntry(TODAY, [10, 25]))).screen.challenge.stake).toBe(25);
	});

	test('keeps a stake that was set but not thrown', () => {
		const atMenu = after(
			[SHOW_TABLE, { type: 'challenge/setStake', stake: 50 }, 'app/back'],
			openedWith(EMPTY_RECORD_BOOK),
		);
		expect(after([open('challenge')], atMenu).screen.challenge.stake).toBe(50);
	});

	test('is not played again when the clock is put back to a date that was finished long ago', () => {
		const laterRuns = Array.from({ length: 9 }, (_, day) => finishedEntry(`2027-01-0${day + 1}`));
		const { challenge } = openedWith(bookOf(finishedEntry(TODAY), ...laterRuns)).screen;
		expect(challenge.daily && !challenge.run.ending).toBe(false);
	});
});

describe('an entry of the history', () => {
	/** The moves of today's run, given the moves that each entry of the history holds. */
	function movesOf(...moveLists) {
		const entries = moveLists.map((moves) => dailyEntry(TODAY, moves));
		return runOn(bookOf(...entries).challenges, TODAY).moves;
	}

	test("counts only if it carries on from its date's moves", () => {
		expect(movesOf([5], [5, 10])).toEqual([5, 10]);
		expect(movesOf([5], [10, 10])).toEqual([5]);
		expect(movesOf([5, 10], [5])).toEqual([5, 10]);
	});

	test('that comes twice finishes its run once', () => {
		expect(bookOf(finishedEntry(TODAY), finishedEntry(TODAY)).challenges.finished).toBe(1);
	});
});
