import { expect, test } from 'vitest';
import { tableNamed } from '../../source/core/challenge/tables.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { ENTER, LEFT, RIGHT } from '../support/keys.js';

/** Opens the app and presses keys at a person's pace. */
function after(options, ...keys) {
	fakeTheClock();
	const app = openApp({ ...options, table: tableNamed(options.table) });
	for (const key of keys) app.advance(1100).press(key).advance(30);
	return app;
}

const HIGH = { seed: '2027-01-05', table: 'high' };
const SIXES = { seed: '2027-01-06', table: 'sixes' };
const DOUBLES = { seed: '2027-01-04', table: 'doubles' };

/** The track's rows as words, without its frame. */
function trackRows(app) {
	const rows = app.lines.filter((line) => /^│ ?(Need|Pays|Ways)/.test(line));
	return rows.map((line) => line.slice(1, -1).trim().replace(/ +/g, ' '));
}

test.each([
	[{ table: 'summit' }, 'Summit practice'],
	[{ seed: '2026-12-24' }, 'Classic practice, 2026-12-24'],
	[{}, 'Lucky Dice'],
])('with %o, Enter at the menu opens %s', (options, title) => {
	expect(after(options, ENTER).lines[0]).toContain(title);
});

test('a stake that is more than the cash is shown as all of it, and is offered once', () => {
	const app = after(DOUBLES, 't', ENTER, RIGHT.repeat(3), 'y', 'n', RIGHT.repeat(2));
	expect(app.text).toMatch(/or lose all \$75\..*\$50 \[all \$75\] ▶/);

	const poorer = after(SIXES, 't', ENTER, RIGHT, 'y', RIGHT.repeat(4), 'y');
	expect(poorer.text).toMatch(/Cash \$5 .*Stake ◀ \[\$5\] ▶/);
	expect(poorer.press(LEFT).session.getState().screen.challenge.stake).toBe(100);
});

test("the rules show every throw's ways, with the labels clear of the frame", () => {
	const app = after(HIGH, 't');
	expect(app.frame).toMatch(/│ Need {2}10\+/);
	expect(trackRows(app)[2]).toBe('Ways 6 15 3 10 6 3 10 15 15 6 3 10');
});

test('money goes in the row of payouts, and never among the ways', () => {
	expect(trackRows(after(SIXES, 't', ENTER, RIGHT.repeat(4), 'y', 'y'))).toEqual([
		'Need no6 no6 6&6 any6 6&6 6&6 6&6 any6 6&6 any6 no6 any6',
		'Pays +50 -50 6× 1× 12× 8× 15× 4× 10× 1× 1× 3×',
		'Ways 1 11 1 1 1 11 1 11 25 11',
	]);
});

test('two sixes are called that, and a miss that no reroll could save says so', () => {
	const app = after(SIXES, 't', ENTER, RIGHT, 'y', 'y');
	expect(app.text).toMatch(/Need two sixes.*Throw 3 pays 6x on two sixes/);
	expect(app.advance(1100).press('y').text).toContain('Too far off to reroll. You lose $5');
});

test('a narrow track says in words how many throws are out of sight', () => {
	expect(after({ ...SIXES, columns: 40, rows: 16 }, 't', ENTER).lines[1]).toMatch(/ \+7 more$/);
});

test.each([DOUBLES, HIGH])('in practice on $table at 80x24 the kept die has its whole frame', (options) => {
	const app = after({ ...options, colours: 0 }, 't', ENTER, RIGHT, 'y');
	expect(app.frame).toMatch(/█▀{13,}█.*█▄{13,}█/s);
});

test('only a throw at the lowest stake lands quickly', () => {
	const hasLanded = (stakeKeys) =>
		after({ ...DOUBLES, animate: true }, 't', ENTER, stakeKeys, 'y')
			.advance(300)
			.text.includes('is a miss');

	expect([RIGHT, RIGHT + RIGHT].map(hasLanded)).toEqual([true, false]);
});

test('after a quick landing, a late key to skip the tumble spends no reroll, but the loss can be taken', () => {
	function movesAfter(wait, key) {
		const app = after({ ...DOUBLES, animate: true }, 't', ENTER, RIGHT, 'y');
		app.advance(300).advance(wait).press(key).advance(2000);
		return app.session.getState().screen.challenge.run.moves;
	}

	expect(movesAfter(100, 'y')).toEqual([5]);
	expect(movesAfter(100, 'n')).toEqual([5, 'pass']);
	expect(movesAfter(600, 'y')).toEqual([5, 'reroll']);
});
