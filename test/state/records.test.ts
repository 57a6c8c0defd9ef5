import { describe, expect, test } from 'vitest';
import { EMPTY_BOOK, withEntry } from '../../source/state/records/book.ts';
import { listLog } from '../../source/state/records/log.ts';
import { manualRunner, memoryHistory, SECRET_THAT_WINS, sessionOf } from '../support/session.ts';

const common = { at: '2026-01-02T03:04:05.000Z', seed: 's', seeded: false };
const game = (cash, more) => ({
	...common,
	kind: 'game',
	rules: 'classic',
	cash,
	peak: cash,
	totals: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0],
	...more,
});
const search = (pattern, rolls, more) => ({ ...common, kind: 'search', pattern, rolls, ...more });
const bookWith = (...entries) => entries.reduce(withEntry, EMPTY_BOOK);

const [WINS, LOSES] = [SECRET_THAT_WINS, 'fig'];

function playOneRoll(session) {
	for (const action of [
		{ type: 'app/open', target: 'game' },
		{ type: 'game/roll' },
		{ type: 'game/cashOut' },
	])
		session.dispatch(action);
}

describe('the book', () => {
	test('ranks the ten best cash-outs of each rule set apart, earlier first on a tie', () => {
		const many = Array.from({ length: 12 }, (_, index) => game(10 * index));
		const book = bookWith(...many, game(110, { seed: 'later' }), game(500, { rules: 'even' }));
		expect(book.best.classic.map(({ cash }) => cash)).toEqual([110, 110, 100, 90, 80, 70, 60, 50, 40, 30]);
		expect(book.best.classic[1].seed).toBe('later');
		expect(book.best.even).toHaveLength(1);
		expect([book.games, book.totals[5]]).toEqual([14, 28]);
	});

	test('ranks searches by their exact percentile, not their length', () => {
		const book = bookWith(search('6', 30), search('123456', 500), search('66', 30));
		expect([book.luckiest.pattern, book.unluckiest.pattern]).toEqual(['123456', '6']);
	});

	test('credits the goals that games reached, whatever they ended with', () => {
		expect(bookWith(game(0, { peak: 450 }), game(200), game(195))).toMatchObject({ goals: 2, peak: 450 });
	});

	test('counts seeded runs and $0, but gives them no record', () => {
		const book = bookWith(game(900, { seeded: true }), game(0), search('6', 1, { seeded: true }));
		expect(book).toMatchObject({ games: 2, searches: 1, best: { classic: [] } });
		expect(book.luckiest).toBeUndefined();
	});
});

describe('the session', () => {
	test.each([
		[105, WINS, 'bestCashOut'],
		[200, WINS, undefined],
		[50, LOSES, undefined],
	])('after a best of %d, one roll from the secret %j is: %s', async (cash, seed, feat) => {
		const session = sessionOf({ seed, given: false, history: memoryHistory(bookWith(game(cash))) });
		playOneRoll(session);
		await session.settled();
		expect(listLog(session.getState().log)[0].feat).toBe(feat);
		expect(session.getState().book.games).toBe(2);
	});

	test('does not read the history while the menu is all that has been seen', () => {
		const session = sessionOf({ history: { read: () => expect.unreachable(), append() {} } });
		session.dispatch({ type: 'app/highlight', index: 1 });
		expect(session.getState().history).toBe('unread');
	});

	test('keeps neither a cancelled search nor a trial', async () => {
		const history = memoryHistory();
		const runner = manualRunner();
		const session = sessionOf({ history, runner });
		const actions = [
			{ type: 'app/open', target: 'search' },
			{ type: 'form/edit', text: '123456' },
			{ type: 'form/submit' },
			{ type: 'app/back' },
		];
		for (const action of [...actions, { type: 'app/open', target: 'players' }, { type: 'form/submit' }])
			session.dispatch(action);
		runner.jobs[1].finish([]);
		await session.settled();
		expect(runner.jobs[0].signal.aborted).toBe(true);
		expect(session.getState().screen.run.done).toBe(true);
		expect(history.entries).toEqual([]);
	});

	test('says only once that records are not being kept', () => {
		const append = () => {
			throw new Error('disk full');
		};
		const session = sessionOf({ history: { ...memoryHistory(), append } });
		playOneRoll(session);
		expect(session.getState().notice).toEqual({ kind: 'notKept', reason: 'disk full' });
		playOneRoll(session);
		expect(session.getState().notice).toBeUndefined();
	});
});
