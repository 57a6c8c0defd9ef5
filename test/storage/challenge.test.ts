import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { CLASSIC } from '../../source/core/challenge/tables.ts';
import { dailyRuns } from '../../source/state/challenge/saved-runs.ts';
import { openHistory } from '../../source/storage/history.ts';
import { farewell } from '../../source/words/summary/summary.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { homeWith } from '../support/home.ts';
import { DOWN, ENTER, ESC, LEFT } from '../support/keys.js';
import { entriesIn, fixture, json, run, scratch } from '../support/program.js';
import { openMenu } from '../support/pty.js';
import { sessionOf } from '../support/session.ts';
import { talk } from '../support/talk.ts';

const SAMPLE = readFileSync(fixture('history-v2.jsonl'), 'utf8');
// Christmas Day 2026 wins its first three throws, which pay 2, 5 and 3, and misses the fourth.
const WIN = 't\ny\n$100\ny\n';

function atChristmas() {
	return { env: { LUCKY_DICE_HOME: scratch() }, node: ['--import', fixture('christmas.js')] };
}

async function opened({ options }) {
	const session = sessionOf(options());
	session.dispatch({ type: 'challenge/open', table: CLASSIC });
	await session.settled();
	return session;
}

describe('version 2', () => {
	test('is read whole, beside version 1', async () => {
		const { games, skipped, challenges } = await homeWith(SAMPLE).read();
		expect([games, skipped, challenges.finished, challenges.won]).toEqual([1, 0, 2, 1]);
		expect(
			[...dailyRuns(challenges), ...challenges.unfinished].map(({ seed, moves, ending }) => [
				seed,
				moves,
				ending,
			]),
		).toEqual([
			['2026-12-25', [5, 100], 'goal'],
			['2027-01-01', [25, 'reroll'], undefined],
		]);
	});

	test.each([
		['a stake that is not offered', '"daily":true,"seed":"2026-12-25","moves":[7]'],
		['a reroll of a win', '"daily":true,"seed":"2026-12-25","moves":[5,"reroll"]'],
		['a daily run of no date', '"daily":true,"seed":"fig","moves":[5]'],
		['unfinished practice', '"daily":false,"seed":"fig","moves":[5]'],
	])('%s is skipped and counted', async (_, rest) => {
		const line = `{"version":2,"at":"2026-12-25T12:00:00.000Z","kind":"challenge","seeded":false,${rest}}`;
		expect(await homeWith(line).read()).toMatchObject({
			skipped: 1,
			challenges: { finished: 0, unfinished: [] },
		});
	});

	test('records --json gives the last run, in units of chance', async () => {
		const env = { LUCKY_DICE_HOME: homeWith(SAMPLE).home };
		const { challenges, lastChallenge: last } = await json('records', { env });
		const { chanceOfGoal } = await json('odds challenge --seed 2026-12-25');
		expect([challenges, last]).toMatchObject([
			2,
			{ seed: '2026-12-25', won: true, cash: 610, chanceAtStart: chanceOfGoal },
		]);
		expect(last.chanceAtStart + last.luck - last.cost).toBeCloseTo(1, 12);
		expect(await json('records')).toMatchObject({ challenges: 0, streak: 0, lastChallenge: null });
	});
});

describe('once a day', () => {
	test('a run resumes where it was, and afterwards there is its review, and practice', async () => {
		fakeTheClock();
		const { options, read } = homeWith();
		await talk('t\n$10\ny\ny\ny\ny\n', options());
		const resumed = await talk(`t\nn\n$100\n${'y\n'.repeat(12)}`, options());
		expect(resumed).toMatch(/Throws 4 to 12 pay: 2 4 .*\n.*is a miss, so far\nReroll the 2 and keep the 3\?/);
		const again = await talk('t\ny\n', options());
		expect(again).toMatch(
			/Score \d+.*New dice at midnight.\n.*twist.*\nPractise on new dice\?.*\nPractice, seed/s,
		);
		expect((await read()).challenges.finished).toBe(1);
	});

	test('a run begun before midnight belongs to its own date, and must be finished first', async () => {
		fakeTheClock();
		const { options, home } = homeWith();
		await talk('t\ny\n', options());
		vi.setSystemTime(new Date(2026, 11, 26, 0, 1));
		const next = await talk('t\n$100\ny\nt\ny\n', options());
		expect(next).toMatch(/Challenge of 2026-12-25.*You won.*1 day running.*Challenge of 2026-12-26/s);
		expect(entriesIn(home).map(({ seed }) => seed)).toEqual(['2026-12-25', '2026-12-25', '2026-12-26']);
	});

	test('practice on the date as a seed neither counts for the day nor uses it up', async () => {
		fakeTheClock();
		const { options, read } = homeWith();
		await talk(WIN, { ...options(), given: true, seed: '2026-12-25' });
		expect((await read()).challenges).toMatchObject({ finished: 1, days: [], unfinished: [] });
	});

	test.each([
		['UTF-8', ''],
		['UTF-16', Buffer.from(`\ufeff${SAMPLE.split('\n')[0]}\n`, 'utf16le')],
	])('two copies share one run, and the one that moved first stands, in %s', async (_, content) => {
		fakeTheClock();
		const home = homeWith(content);
		const [first, second] = [await opened(home), await opened(home)];
		for (const session of [first, second]) session.dispatch({ type: 'challenge/show', view: 'challenge' });
		const play = (session, stake) => {
			session.dispatch({ type: 'challenge/setStake', stake });
			session.dispatch({ type: 'challenge/roll' });
			const { screen, notice } = session.getState();
			return [screen.challenge.run.moves, notice?.kind];
		};
		expect(play(first, 5)).toEqual([[5], undefined]);
		expect(play(second, 100)).toEqual([[5], 'playedElsewhere']);
		expect(play(first, 100)).toEqual([[5, 100], undefined]);
		expect(play(second, 10)).toEqual([[5, 100], 'playedElsewhere']);
		expect(await home.read()).toMatchObject({ skipped: 0, challenges: { finished: 1, won: 1 } });
	});

	test("another copy's half-written line is left until it is whole", async () => {
		const path = join(homeWith().home, 'history.jsonl');
		const history = openHistory(path);
		await history.read();
		const line = `${SAMPLE.trimEnd().split('\n').at(-1)}\n`;
		appendFileSync(path, line.slice(0, 50));
		expect(history.newDailyMoves()).toEqual([]);
		appendFileSync(path, line.slice(50));
		expect(history.newDailyMoves()).toMatchObject([{ moves: [25, 'reroll'] }]);
	});

	test('a copy left at the menu finds the run that another has played', async () => {
		fakeTheClock();
		const home = homeWith();
		const waiting = await opened(home);
		waiting.dispatch({ type: 'app/back' });
		await talk(WIN, home.options());
		waiting.dispatch({ type: 'challenge/open', table: CLASSIC });
		expect(waiting.getState().screen.kind).toBe('review');
	});

	test('a run that is dated after today waits for its date', async () => {
		fakeTheClock();
		const { options } = homeWith(SAMPLE.split('\n').at(-3));
		expect(await talk('t\n', options())).toContain('Challenge of 2026-12-25');
		vi.setSystemTime(new Date(2027, 0, 1, 12));
		expect(await talk('t\n', options())).toMatch(/Challenge of 2027-01-01.*Reroll/s);
	});

	test("Records says that finishing yesterday's run would keep the streak", async () => {
		fakeTheClock();
		const { options } = homeWith();
		await talk(WIN, options());
		vi.setSystemTime(new Date(2026, 11, 26, 12));
		await talk('t\ny\n', options());
		vi.setSystemTime(new Date(2026, 11, 27, 12));
		expect(await talk('r\n', options())).toContain('0 days, or 2 once you finish the run of 2026-12-26');
	});

	test('a menu that is left open learns of midnight', async () => {
		fakeTheClock();
		const home = homeWith();
		await talk(WIN, home.options());
		const app = openApp(home.options());
		await app.press('r').settle();
		expect(app.press(ESC).text).toContain('Still to play: Tightrope');
		vi.setSystemTime(new Date(2026, 11, 26, 0, 0, 1));
		act(app.session.refresh);
		expect(app.text).toContain('Not played today');
	});

	test('a menu that is left open learns that another copy has finished its run', async () => {
		const options = atChristmas();
		await run('', { input: 't\ny\n', ...options });
		const terminal = await openMenu('', options);
		await terminal.until('In play');
		await run('', { input: `t\n${'y\n'.repeat(20)}`, ...options });
		await terminal.until('Still to play');
	});

	test.each([true, false])(
		'a last move that cannot be written is saved if the history recovers: %s',
		async (recovers) => {
			fakeTheClock();
			const { options, read } = homeWith();
			const { history } = options();
			let full = false;
			const append = (entry) => (full ? expect.unreachable('disk full') : history.append(entry));
			const session = await opened({ options: () => ({ given: false, history: { ...history, append } }) });
			for (const stake of [5, 100]) {
				full = stake === 100;
				session.dispatch({ type: 'challenge/setStake', stake });
				session.dispatch({ type: 'challenge/roll' });
			}
			const before = session.getState();
			full = !recovers;
			session.dispatch({ type: 'app/leave' });
			expect((await read()).challenges.finished).toBe(recovers ? 1 : 0);
			expect(
				/Not all of this could be saved.*disk full/.test(
					farewell(before, session.getState(), 'screen').join(),
				),
			).toBe(!recovers);
		},
	);

	test('kill -9 with the dice in the air does not take the throw back', async () => {
		const options = atChristmas();
		const terminal = await openMenu('--table classic', options);
		await terminal.press('t', 'Start');
		await terminal.press(DOWN + ENTER, 'ways in 36');
		// A question takes no answer at first.
		await expect
			.poll(() => entriesIn(options.env.LUCKY_DICE_HOME).length || terminal.type(`${LEFT}y`), {
				interval: 100,
			})
			.toBe(1);
		terminal.pty.kill('SIGKILL');
		await terminal.ended();
		const again = await openMenu('', options);
		await again.until(/In play|Finish the run/);
		expect(await again.press('t', 'You win')).not.toContain('Turn $100');
	});
});

test('with no history, or one that cannot be written, it plays and says that the run is not kept', async () => {
	fakeTheClock();
	expect(await talk(`${WIN}t\n`, { given: false })).toMatch(
		/This run is not kept \(--no-history\).*You won.*Practise/s,
	);
	const blocked = openHistory(join(homeWith().home, 'history.jsonl', 'history.jsonl'));
	expect(await talk(WIN, { given: false, history: blocked })).toMatch(
		/not being kept: .*\nThis run is not kept..*You won/s,
	);
});
