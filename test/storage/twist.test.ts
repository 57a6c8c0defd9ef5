import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { tableNamed } from '../../source/core/challenge/tables.ts';
import { fakeTheClock } from '../support/draw.tsx';
import { homeWith } from '../support/home.ts';
import { entriesIn, fixture, json, run } from '../support/program.js';
import { sessionOf } from '../support/session.ts';
import { talk } from '../support/talk.ts';

const SAMPLE = readFileSync(fixture('history-v4.jsonl'), 'utf8');

// The fake clock starts on Christmas Day 2026. Its twist, the tightrope, misses its first throw and wins its second.
const TIGHTROPE = tableNamed('tightrope');
const WIN_TWIST = 'twist\ny\n$50\ny\n';

describe('version 4', () => {
	test('is read whole, and keeps the two runs of a date apart', async () => {
		const { home, read } = homeWith(SAMPLE);
		const { skipped, challenges } = await read();
		expect([skipped, challenges.finished, challenges.won]).toEqual([0, 3, 2]);
		expect(challenges.unfinished).toMatchObject([
			{ seed: '2026-12-24', table: { name: 'totals' }, moves: [5] },
		]);

		const { days, twists, lastChallenge, bestStreak } = await json('records', {
			env: { LUCKY_DICE_HOME: home },
		});
		expect(days).toEqual([{ date: '2026-12-25', won: true, score: expect.any(Number) }]);
		expect(twists).toEqual([{ date: '2026-12-25', won: true, score: 90, table: 'tightrope' }]);
		expect([lastChallenge.table, lastChallenge.cash, bestStreak]).toEqual(['tightrope', 495, 1]);
	});

	test.each([
		['no table', '"daily":true,"moves":[5]'],
		['an unknown table', '"daily":true,"table":"fives","moves":[5]'],
		['the classic table', '"daily":true,"table":"classic","moves":[5]'],
		["another day's twist", '"daily":true,"table":"sixes","moves":[5]'],
		['a reroll where there are none', '"daily":true,"table":"tightrope","moves":[5,"reroll"]'],
		['a throw after the end', '"daily":true,"table":"tightrope","moves":[5,50,5]'],
		['unfinished practice', '"daily":false,"table":"tightrope","moves":[5]'],
	])('a line with %s is skipped and counted', async (_, rest) => {
		const line = `{"version":4,"at":"2026-12-25T12:00:00.000Z","kind":"challenge","seed":"2026-12-25","seeded":false,${rest}}`;
		expect(await homeWith(line).read()).toMatchObject({
			skipped: 1,
			challenges: { finished: 0, unfinished: [] },
		});
	});

	test('is written for a twist at every move, and the classic stays at version 2 with no table', async () => {
		fakeTheClock();
		const { home, options } = homeWith();
		await talk(`${WIN_TWIST}t\ny\n`, options());

		const common = {
			at: expect.any(String),
			kind: 'challenge',
			seed: '2026-12-25',
			seeded: false,
			daily: true,
		};
		expect(entriesIn(home)).toEqual([
			{ ...common, version: 4, table: 'tightrope', moves: [5] },
			{ ...common, version: 4, table: 'tightrope', moves: [5, 50] },
			{ ...common, version: 2, moves: [5] },
		]);
	});
});

describe('a twist, once a day', () => {
	test('resumes where it was, counts for the streak alone, and is then only reviewed', async () => {
		fakeTheClock();
		const { options, read } = homeWith();
		await talk('twist\ny\n', options());
		expect(await talk('twist\n$50\ny\n', options())).toMatch(
			/You have \$95.*Tightrope 2026-12-25: won, 90 Sharp, 1 day running.*--seed 2026-12-25 --table tightrope/s,
		);
		expect(await talk('twist\nsummit\n', options())).toMatch(
			/Score 90.*Practise on new dice.*Summit practice/s,
		);
		expect((await read()).challenges.finished).toBe(1);
	});

	test('belongs to its own date after midnight, and holds up the next twist but not the classic', async () => {
		fakeTheClock();
		const { options } = homeWith();
		await talk('twist\ny\n', options());
		vi.setSystemTime(new Date(2026, 11, 26, 0, 1));
		expect(await talk('t\nn\ntwist\n$50\ny\ntwist\n', options())).toMatch(
			/Challenge of 2026-12-26.*Tightrope, the twist of 2026-12-25.*You won.*Bargains, the twist of 2026-12-26/s,
		);
	});

	test('is shared by two copies, and the first to move stands', async () => {
		fakeTheClock();
		const { options, read } = homeWith();
		const copies = [sessionOf(options()), sessionOf(options())];
		for (const session of copies) {
			session.dispatch({ type: 'challenge/open', table: TIGHTROPE });
			await session.settled();
			session.dispatch({ type: 'challenge/show', view: 'challenge' });
		}

		function play(session, stake) {
			session.dispatch({ type: 'challenge/setStake', stake });
			session.dispatch({ type: 'challenge/roll' });
			const { screen, notice } = session.getState();
			return [screen.challenge.run.moves, notice?.kind];
		}
		expect(play(copies[0], 5)).toEqual([[5], undefined]);
		expect(play(copies[1], 100)).toEqual([[5], 'playedElsewhere']);
		expect(play(copies[1], 50)).toEqual([[5, 50], undefined]);
		expect(await read()).toMatchObject({ skipped: 0, challenges: { finished: 1, won: 1 } });
	});

	test('is found by its date at the menu, and listed in the records', async () => {
		fakeTheClock();
		const output = await talk(
			'twist 2026-12-25\ntwist 2026-12-23\nn\ntwist 2026-12-26\nr\n',
			homeWith(SAMPLE).options(),
		);
		expect(output).toMatch(
			/Score 90.*Sixes practice, seed 2026-12-23.*still to come.*Today +won, \d+ \w+\. Tightrope: won, 90 Sharp/s,
		);
	});

	test("is not used up by a friend's command, which says how to play for real", async () => {
		fakeTheClock();
		const { options, read } = homeWith();
		const shared = { ...options(), given: true, seed: '2026-12-25', table: TIGHTROPE };
		expect(await talk('t\ny\n$50\ny\n', shared)).toMatch(
			/will show you today's dice.*\n.*lucky-dice --table tightrope.*You won/s,
		);
		expect((await read()).challenges).toMatchObject({ finished: 1, days: [], unfinished: [] });
	});
});

test('aloud, a twist says what each throw needs, with no table and no drawing', async () => {
	const output = await talk('sixes\n$100\ny\nn\nthrows\n', { spoken: true });
	expect(output).toContain('Throw 12 needs no six, 25 ways, and pays 1.');
	expect(output).toContain('Throw 1 needs two sixes, 1 way in 36, and pays 10x the bet.');
	expect(output).toContain('Reroll the 4 and keep the 6? Need a 6: 1 in 6 to win $1,000.');
	expect(output).not.toMatch(/\||\S {3,}\S/);
});

describe('--table', () => {
	test('chooses what odds challenge works out', async () => {
		const odds = await json('odds challenge --table Tightrope --seed 2026-12-25');
		expect(odds).toMatchObject({ table: 'tightrope', goal: 300, rerolls: 0 });
		expect([odds.targets.slice(1, 4), odds.pays.slice(1, 4)]).toEqual([
			['4 or less', 'a six', 'doubles'],
			[8, 1, 3],
		]);
	});

	test.each([
		['classic', 'Challenge of 2026-12-25'],
		['tightrope', 'Tightrope, the twist of 2026-12-25'],
		['sixes', 'Sixes practice'],
	])('%s makes T open %s in the built program', async (name, opening) => {
		const { stdout } = await run(`--table ${name}`, {
			input: 't\n',
			node: ['--import', fixture('christmas.js')],
		});
		expect(stdout).toContain(opening);
	});

	test('refuses an unknown name, and lists the names', async () => {
		expect(await run('--table fives')).toMatchObject({
			status: 2,
			stdout: '',
			stderr:
				'lucky-dice: --table: The tables are classic, doubles, high, sixes, totals, tightrope, bargains or summit, not "fives".\n',
		});
	});
});
