import { describe, expect, test } from 'vitest';
import { runOn } from '../../source/state/challenge/book.ts';
import { EMPTY_BOOK, withEntry } from '../../source/state/records/book.ts';
import { playOut } from '../support/challenge.ts';
import { after, open, start } from '../support/state.ts';

const TODAY = '2026-12-25';
const daily = (seed, moves) => ({ kind: 'challenge', daily: true, seeded: false, seed, moves });
const finished = (seed) => daily(seed, playOut(seed, ({ miss }) => (miss ? 'pass' : 100)).moves);
const bookOf = (...entries) => entries.reduce(withEntry, EMPTY_BOOK);
const opened = (book, settings) => after([open('challenge')], start({ given: false, book, ...settings }));
const TABLE = { type: 'challenge/show', view: 'challenge' };

describe('a run', () => {
	test.each(['challenge/roll', 'challenge/reroll', 'challenge/pass'])(
		'%s during a tumble only lands the dice',
		(move) => {
			// The first throw of this seed misses, and today's wins.
			for (const settings of [{ given: true }, {}]) {
				const state = after(
					[TABLE, 'challenge/roll', move],
					opened(EMPTY_BOOK, { animate: true, ...settings }),
				);
				expect(state.screen.challenge.run.moves).toEqual([5]);
				expect(state.screen.challenge.runBeforeTumble).toBeUndefined();
			}
		},
	);

	test('is logged before its dice land if it is daily, and only at its end if it is practice', () => {
		const logged = (settings) =>
			after([TABLE, 'challenge/roll'], opened(EMPTY_BOOK, { animate: true, ...settings })).log;
		expect([logged({}).length, logged({ given: true }).length]).toEqual([1, 0]);
	});

	test('resumes at its last stake', () => {
		expect(opened(bookOf(daily(TODAY, [10, 25]))).screen.challenge.stake).toBe(25);
	});

	test('keeps a stake that was set but not thrown', () => {
		const left = after([TABLE, { type: 'challenge/setStake', stake: 50 }, 'app/back'], opened(EMPTY_BOOK));
		expect(after([open('challenge')], left).screen.challenge.stake).toBe(50);
	});

	test('of a date that was finished long ago, by a clock that has been put back, is not played again', () => {
		const later = Array.from({ length: 9 }, (_, day) => finished(`2027-01-0${day + 1}`));
		const { challenge } = opened(bookOf(finished(TODAY), ...later)).screen;
		expect(challenge.daily && !challenge.run.ending).toBe(false);
	});
});

describe('a line of the history', () => {
	const movesOf = (...lines) =>
		runOn(bookOf(...lines.map((moves) => daily(TODAY, moves))).challenges, TODAY).moves;

	test("counts only if it carries on from its date's moves", () => {
		expect(movesOf([5], [5, 10])).toEqual([5, 10]);
		expect(movesOf([5], [10, 10])).toEqual([5]);
		expect(movesOf([5, 10], [5])).toEqual([5, 10]);
	});

	test('that comes twice finishes its run once', () => {
		expect(bookOf(finished(TODAY), finished(TODAY)).challenges.finished).toBe(1);
	});
});
