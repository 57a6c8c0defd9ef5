import { describe, expect, test } from 'vitest';
import { lastLogged, listLog, withLogged } from '../../source/state/records/log.ts';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { manualRunner, memoryHistory, SECRET_THAT_WINS, sessionOf } from '../support/session.ts';
import { start } from '../support/state.ts';

const COMMON_FIELDS = { at: '2026-01-02T03:04:05.000Z', seed: 's', seeded: false };
const game = (cash, overrides) => ({
	...COMMON_FIELDS,
	kind: 'game',
	rules: 'classic',
	cash,
	peak: cash,
	totals: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0],
	...overrides,
});
const search = (pattern, rolls, overrides) => ({
	...COMMON_FIELDS,
	kind: 'search',
	pattern,
	rolls,
	...overrides,
});
const bookWith = (...entries) => entries.reduce(withEntry, EMPTY_RECORD_BOOK);

/** The first game of this secret loses its first roll. */
const SECRET_THAT_LOSES = 'fig';

function playOneRoll(session) {
	session.dispatch({ type: 'app/open', target: 'game' });
	session.dispatch({ type: 'game/roll' });
	session.dispatch({ type: 'game/cashOut' });
}

describe('the record book', () => {
	test('ranks the ten best cash-outs of each rule set apart, earlier first on a tie', () => {
		const many = Array.from({ length: 12 }, (_, index) => game(10 * index));
		const book = bookWith(...many, game(110, { seed: 'later' }), game(500, { rules: 'even' }));
		expect(book.best.classic.map(({ cash }) => cash)).toEqual([110, 110, 100, 90, 80, 70, 60, 50, 40, 30]);
		expect(book.best.classic[1].seed).toBe('later');
		expect(book.best.even).toHaveLength(1);
		expect(book.games).toBe(14);
		expect(book.totals[5]).toBe(28);
	});

	test('ranks searches by their exact percentile, not their length', () => {
		const book = bookWith(search('6', 30), search('123456', 500), search('66', 30));
		expect(book.luckiest.pattern).toBe('123456');
		expect(book.unluckiest.pattern).toBe('6');
	});

	test('credits the goals that games reached, whatever they ended with', () => {
		expect(bookWith(game(0, { peak: 450 }), game(200), game(195))).toMatchObject({ goals: 2, peak: 450 });
	});

	test('counts seeded play and games that end at $0, but gives them no record', () => {
		const book = bookWith(game(900, { seeded: true }), game(0), search('6', 1, { seeded: true }));
		expect(book).toMatchObject({ games: 2, searches: 1, best: { classic: [] } });
		expect(book.luckiest).toBeUndefined();
	});
});

describe('the log', () => {
	const twoEntries = [search('6', 1), search('6', 2)].reduce(withLogged, start());
	const threeEntries = withLogged(twoEntries, game(100));

	test('shares its earlier entries with the log before it, and copies none', () => {
		expect(threeEntries.log.last.earlier).toBe(twoEntries.log);
	});

	test('is listed oldest first, from any index', () => {
		expect(listLog(threeEntries.log, 1)).toMatchObject([{ entry: { rolls: 2 } }, { entry: { cash: 100 } }]);
		expect(listLog(threeEntries.log, 3)).toEqual([]);
	});

	test('gives the latest entry of a kind', () => {
		expect(lastLogged(threeEntries, 'search').entry.rolls).toBe(2);
		expect(lastLogged(threeEntries, 'challenge')).toBeUndefined();
	});
});

describe('the session', () => {
	test.each([
		[105, SECRET_THAT_WINS, 'bestCashOut'],
		[200, SECRET_THAT_WINS, undefined],
		[50, SECRET_THAT_LOSES, undefined],
	])('after a best of %d, one roll from the secret %j sets the record: %s', async (cash, seed, feat) => {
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

	test('saves neither a cancelled search nor a simulation', async () => {
		const history = memoryHistory();
		const runner = manualRunner();
		const session = sessionOf({ history, runner });

		const cancelSearch = [
			{ type: 'app/open', target: 'search' },
			{ type: 'form/edit', text: '123456' },
			{ type: 'form/submit' },
			{ type: 'app/back' },
		];
		const startSimulation = [{ type: 'app/open', target: 'players' }, { type: 'form/submit' }];

		for (const action of [...cancelSearch, ...startSimulation]) session.dispatch(action);
		runner.jobs[1].finish([]);
		await session.settled();

		expect(runner.jobs[0].signal.aborted).toBe(true);
		expect(session.getState().screen.run.done).toBe(true);
		expect(history.entries).toEqual([]);
	});

	test('says only once that records are not being saved', () => {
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
