import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { daysAfter } from '../../source/core/days.ts';
import { firstWeekdayOf } from '../../source/environment.ts';
import { openHistory } from '../../source/storage/history.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { playOut } from '../support/challenge.ts';
import { DOWN, ENTER, ESC, LEFT, RIGHT } from '../support/keys.js';
import { fixture, json, scratch } from '../support/program.js';
import { talk } from '../support/talk.ts';

/** Forty days up to Christmas Eve, but for the 21st. */
const DATES = Array.from({ length: 40 }, (_, back) => daysAfter('2026-12-24', back - 39)).filter(
	(date) => date !== '2026-12-21',
);

/** A history of those days in version 2, a line for each move. */
function homeOf(dates = DATES) {
	const lines = dates.flatMap((seed) => {
		const { moves } = playOut(seed, ({ miss }) => (miss ? 'reroll' : 50));
		const line = {
			version: 2,
			at: `${seed}T12:00:00.000Z`,
			kind: 'challenge',
			seed,
			seeded: false,
			daily: true,
		};
		return moves.map((_, at) => `${JSON.stringify({ ...line, moves: moves.slice(0, at + 1) })}\n`);
	});
	const home = scratch();
	writeFileSync(join(home, 'history.jsonl'), lines.join(''));
	return home;
}

const optionsFor = (home) => ({ given: false, history: openHistory(join(home, 'history.jsonl')) });

async function openCalendar(options) {
	fakeTheClock();
	const app = openApp({ ...optionsFor(homeOf()), ...options }).press('r');
	await app.settle();
	return app.advance(1100).press(ENTER);
}

test('every day of a history shows, with the score that records gives and its review', async () => {
	const { days, bestStreak } = await json('records', { env: { LUCKY_DICE_HOME: homeOf() } });
	expect([days.map(({ date }) => date), bestStreak]).toEqual([DATES, 36]);
	const app = await openCalendar({ columns: 40, rows: 16 });
	expect(app.text).toContain('Streak 3, best 36');
	for (const { date, won, score } of days.toReversed()) {
		app.press(LEFT.repeat(date === '2026-12-20' ? 2 : 1));
		expect(app.text).toMatch(new RegExp(`${date}.*Classic: ${won ? 'won' : 'lost'}, ${score} `));
		expect([app.text.includes(` ${won ? '★' : ''}${score} `), app.overflows]).toEqual([true, false]);
		expect(app.advance(1100).press(ENTER).advance(1100).press(ENTER).text).toContain(
			'Best play on these dice',
		);
		expect([app.session.getState().screen.challenge.run.seed, app.overflows]).toEqual([date, false]);
		app.press(ESC, ESC);
	}
});

test('only a day that was missed has a cross, and today has none', async () => {
	// This size has no key, which would have a cross of its own.
	const { lines, frame } = await openCalendar({ columns: 40, rows: 16 });
	const week = lines.findIndex((line) => /21\D+22\D+23\D+24\D+25\D+26\D+27/.test(line));
	expect(lines[week + 1]).toMatch(/^ +✗( +★?\d+){3} *$/);
	expect(frame.match(/✗/g)).toHaveLength(1);
});

test('a missed day is practice, today is the challenge, and days to come are closed', async () => {
	const app = await openCalendar();
	expect(app.press(RIGHT, DOWN).text).toMatch(/2026-12-25.*Classic: not played yet/);
	expect(app.press(LEFT.repeat(4)).text).toMatch(/2026-12-21.*Classic: missed/);
	expect(app.press(ENTER).advance(1100).press(ENTER).lines[0]).toContain('Classic practice, 2026-12-21');
	expect(app.press(ESC, ESC, DOWN, ENTER).advance(1100).press(ENTER).lines[0]).toContain(
		'Classic, 2026-12-25',
	);
});

test.each([
	[{ LANG: 'en_US.UTF-8' }, 7],
	[{ LANG: 'de_DE@euro' }, 1],
	[{ LANG: 'ar_EG.UTF-8' }, 6],
	[{ LANG: 'en_US.UTF-8', LC_TIME: 'en_GB.UTF-8' }, 1],
	[{ LC_TIME: 'en_GB.UTF-8', LC_ALL: 'pt_BR' }, 7],
	[{ LANG: 'C.UTF-8' }, 1],
	[{ LANG: 'not a_locale' }, 1],
])('with %o, the week starts on day %i', (env, weekday) => {
	expect(firstWeekdayOf(env)).toBe(weekday);
});

test.each([
	[7, 'Sun Mon Tue Wed Thu Fri Sat', '20 21 22 23 24 25 26'],
	[6, 'Sat Sun Mon Tue Wed Thu Fri', '19 20 21 22 23 24 25'],
])('weeks that start on day %i are headed %s', async (firstWeekday, names, dates) => {
	const { lines } = await openCalendar({ columns: 40, rows: 16, firstWeekday });
	const rows = lines.map((line) => line.replace(/[ ─]+/g, ' ').trim());
	expect(rows).toEqual(expect.arrayContaining([names, dates]));
});

test('Esc retraces the way through reviews and calendars', async () => {
	const app = await openCalendar();
	const pressSlowly = (...keys) => app.advance(1100).press(...keys);

	app.press(LEFT, ENTER);
	pressSlowly(ENTER);
	pressSlowly(LEFT);
	expect(pressSlowly(ENTER).text).toContain('Days in a row');
	expect(app.press(LEFT).lines[0]).toContain('2026-12-23');

	expect(pressSlowly(ESC).lines[0]).toContain('Classic, 2026-12-24');
	expect(pressSlowly(ESC).lines[0]).toContain('Challenge of 2026-12-24');
	expect(pressSlowly(ESC).lines[0]).toMatch(/Daily challenge +2026-12-24/);
	expect(pressSlowly(ESC).lines[0]).toContain('Records');
});

test('when a copy fails, the same text is shown with nothing beside it', async () => {
	const copy = vi.fn().mockResolvedValue('notCopied');
	const app = (await openCalendar({ columns: 120, rows: 36, copy })).press(LEFT, ENTER);
	await app.advance(1100).press(ENTER).advance(1100).press('c').settle();

	const [text] = copy.mock.lastCall;
	expect(text).toMatch(/[🟩🟨🟥]/u);
	expect(app.lines.map((line) => line.trim()).join('\n')).toContain(`\n${text}\n`);
});

test('the question after a review takes throws and copy, and a failed copy prints the squares even aloud', async () => {
	fakeTheClock();
	const copy = vi.fn().mockResolvedValue('notCopied');
	const options = { ...optionsFor(homeOf(['2026-12-25'])), copy, spoken: true };
	const output = await talk('t\nThrows\ncopy\ny\n', options);

	const [, afterThrows, afterCopy, afterYes] = output.split('Practise on new dice? (y for yes, n for no)\n');
	const [text] = copy.mock.lastCall;
	expect(afterThrows).toMatch(/^Throw 1, paying/);
	expect(text).toMatch(/[🟩🟨🟥]/u);
	expect(afterCopy).toBe(`Copying...\nNo clipboard could be reached. Select the text instead.\n${text}\n`);
	expect(afterYes).toMatch(/^Practice, seed/);
});

test('line mode lists the days, and takes a date at the menu', async () => {
	fakeTheClock();
	const copy = vi.fn().mockResolvedValue('copied');
	const options = { ...optionsFor(homeOf()), copy };
	expect(await talk('2026-12-20\ncopy\nthrows\n2026-12-21\nn\n2026-12-26\nr\n', options)).toMatch(
		/Score \d+: .*2026-12-20: .*Copied.*Throw 1, paying.*Practice, seed 2026-12-21.*still to come.*Best streak +36 days.*\n2026-12-21 +missed\n/s,
	);
	expect(copy.mock.calls).toEqual([[expect.stringContaining('36 days running')]]);
});

test('records gives the score of the last run, and how best play fares on its dice', async () => {
	const home = scratch();
	writeFileSync(join(home, 'history.jsonl'), readFileSync(fixture('history-v2.jsonl')));
	const { lastChallenge, days } = await json('records', { env: { LUCKY_DICE_HOME: home } });
	expect(days).toEqual([
		{ date: '2026-12-25', won: true, score: Math.floor(100 - 100 * lastChallenge.cost) },
	]);
	expect(lastChallenge).toMatchObject({
		score: days[0].score,
		bestPlay: { won: true, cash: expect.any(Number) },
	});
});

test('records gives the result of best play, and not that of the player', async () => {
	// Best play wins on these dice. Staking everything and never rerolling loses at the first throw.
	const line = {
		version: 2,
		at: '2026-12-25T12:00:00.000Z',
		kind: 'challenge',
		seed: 'fig',
		seeded: true,
		daily: false,
		moves: [100, 'pass'],
	};
	const home = scratch();
	writeFileSync(join(home, 'history.jsonl'), `${JSON.stringify(line)}\n`);
	const { lastChallenge } = await json('records', { env: { LUCKY_DICE_HOME: home } });
	expect(lastChallenge).toMatchObject({ won: false, cash: 0, bestPlay: { won: true } });
	expect(lastChallenge.bestPlay.cash).toBeGreaterThanOrEqual(500);
});

test('with no game played, Records has no empty chart', async () => {
	const app = (await openCalendar()).press(ESC);
	expect(app.text).toMatch(/^(?!.*Totals rolled).*Finish a game.*Best streak 36 days/);
});
