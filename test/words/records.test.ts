import { expect, test } from 'vitest';
import { EMPTY_RECORD_BOOK, withEntry } from '../../source/state/records/record-book.ts';
import { playOut } from '../support/challenge.ts';
import { fakeTheClock } from '../support/draw.tsx';
import { memoryHistory } from '../support/session.ts';
import { talk } from '../support/talk.ts';

const COMMON = { at: '2026-12-01T12:00:00.000Z', seed: 's', seeded: false };
const TOTALS = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0];

const search = (rolls) => ({ ...COMMON, kind: 'search', pattern: '66', rolls });
const game = (rules) => ({ ...COMMON, kind: 'game', rules, cash: 110, peak: 110, totals: TOTALS });

function daily(seed) {
	const { moves } = playOut(seed, ({ miss }) => (miss ? 'pass' : 100));
	return { ...COMMON, kind: 'challenge', seed, daily: true, moves };
}

/** Records as line mode prints them on Christmas Day, for a history of some entries. */
function recordsOf(...entries) {
	fakeTheClock();
	return talk('r\n', { given: false, history: memoryHistory(entries.reduce(withEntry, EMPTY_RECORD_BOOK)) });
}

test.each([
	[[30], ['Luckiest search']],
	[
		[30, 90],
		['Luckiest search', 'Unluckiest search'],
	],
])('searches of %j rolls are shown as %j', async (lengths, headings) => {
	const records = await recordsOf(...lengths.map(search));
	expect(records.match(/^\w+uckiest search$/gm)).toEqual(headings);
});

test.each([
	['classic', ['classic']],
	['even', ['classic', 'even']],
])('after a game under the %s rules, the tables of cash-outs are %j', async (rules, tables) => {
	const records = await recordsOf(game(rules));
	expect(records.match(/(?<=Best cash-outs, )\w+/g)).toEqual(tables);
});

test('the days are listed back to the first that was played, and today is not yet missed', async () => {
	const records = await recordsOf(daily('2026-12-23'));
	expect(records).toMatch(
		/\nToday +not played yet\n2026-12-24 +missed\n2026-12-23 +(won|lost).*\nType a date/,
	);
});
