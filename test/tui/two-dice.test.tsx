import { expect, test } from 'vitest';
import { facesAt } from '../../source/core/dice/faces.ts';
import { emptyThrows, throwsUpTo, totalsIn } from '../../source/core/simulation/throws.ts';
import { shareChart } from '../../source/tui/screens/two-dice/charts.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { DOWN, ENTER, ESC, RIGHT } from '../support/keys.js';
import { json, run } from '../support/program.js';
import { talk } from '../support/talk.ts';

function totalsOf(seed, count) {
	const [faces, totals] = [facesAt(seed, 0, 2 * count), new Array(11).fill(0)];
	for (let at = 0; at < faces.length; at += 2) totals[Number(faces[at]) + Number(faces[at + 1]) - 2]++;
	return totals;
}

const throwsOn = (app) => app.session.getState().screen.throws;

test('the totals are those of the faces in pairs, at any pace and across blocks', () => {
	const atOnce = throwsUpTo(emptyThrows('fig'), 700_000);
	expect(totalsIn(atOnce)).toEqual(totalsOf('fig', 700_000));
	expect([1, 2, 3, 999, 327_679, 327_681, 700_000].reduce(throwsUpTo, emptyThrows('fig'))).toEqual(atOnce);
});

test('simulate roll gives the same on any threads, as JSON and as CSV', async () => {
	const totals = totalsOf('fig', 400_000);
	const meanTotal = totals.reduce((sum, times, at) => sum + times * (at + 2), 0) / 400_000;
	for (const threads of [1, 3]) {
		const result = await json(`simulate roll --trials 400,000 --seed fig --threads ${threads}`);
		expect(result).toEqual({ seed: 'fig', trials: 400_000, totals, meanTotal, wins: totals[5] + totals[9] });
	}
	const rows = (await run('simulate roll --trials 400000 --seed fig --csv')).stdout.split('\n');
	const [a, b] = [...facesAt('fig', 799_998, 2)].map(Number);
	expect([rows[0], rows[1], ...rows.slice(-2)]).toEqual([
		'trial,first,second,total',
		'1,5,1,6',
		`400000,${a},${b},${a + b}`,
		'',
	]);
	expect(rows.filter((row) => row.endsWith(',7'))).toHaveLength(totals[5]);
	expect((await run('simulate roll --trials 0')).status).toBe(2);
});

test('dice are thrown one at a time, run to a round number, and pause anywhere', () => {
	fakeTheClock();
	const app = openApp({ animate: true }).press('o4').advance(1000).press(ENTER);
	expect(app.text).toContain('0 throws');
	expect(app.advance(800).press(DOWN).text).toMatch(/1 throw .*5 \+ 1 = 6.*▶ 6/);
	const frames = (count) => Array.from({ length: count }, () => app.advance(33));
	app.press(RIGHT, ENTER);
	frames(20);
	expect(app.text).toMatch(/10 throws.*To 100/);
	app.press(' ');
	frames(70);
	const { count } = throwsOn(app.press(' '));
	frames(5);
	expect(count).toBeGreaterThan(100);
	expect(totalsIn(throwsOn(app))).toEqual(totalsOf('fig', count));
	expect(throwsOn(app.press(RIGHT, RIGHT, ENTER))).toMatchObject({
		count: 0,
		seed: expect.stringMatching(/^.{8}$/),
	});
});

test('one picture shows at a time, and its lesson once there is something to see', () => {
	const app = openApp({ columns: 190, rows: 50 }).press('o4n');
	expect([app.text.includes('six times as common'), app.text.includes('Which total')]).toEqual([false, true]);
	expect(app.press('n').text).toMatch(/Totals rolled.*six times as common/);
	expect(app.press(DOWN).text).toMatch(/^(?!.*Totals rolled).* 2 \d+ times 3 /);
	expect(app.press(DOWN).text).toMatch(/2 in 9.*The share settles/);
});

test('it runs to ten million, and looking in uses up no seed', () => {
	const app = openApp().press('o4', ESC, '4 ');
	expect(app.text).toMatch(
		/10,000,000 throws To replay: lucky-dice --seed fig.*2,222,800 of 10,000,000 \(22.23%\), 578 more.*Is this die fair\? Reset Back/,
	);
	expect(app.press(ESC, '4').text).toContain('10,000,000 throws');
});

test('it ends by pointing to Is this die fair?', async () => {
	const pointer = 'choose "Is this die fair?", number 5';
	const app = openApp().press('o4nnn');
	expect(app.text).not.toContain(pointer);
	expect(app.press('n').text).toContain(pointer);

	app.press(' ').press(ENTER);
	expect(app.session.getState().screen.kind).toBe('fair');
	expect(app.press(ESC, '5').session.getState().screen.kind).toBe('fair');
	expect(await talk('o\n4\n3\n')).toContain(pointer);
});

test('the band holds 95% of runs or a little more', () => {
	const [low, high] = shareChart(throwsUpTo(emptyThrows('x'), 1000)).guides.map((guide) => guide.at(-1)[1]);
	const shares = Array.from(
		{ length: 1000 },
		(_, seed) => shareChart(throwsUpTo(emptyThrows(`${seed}`), 1000)).points.at(-1)[1],
	);
	const inside = shares.filter((share) => low <= share && share <= high).length;
	expect(Math.abs(inside - 955)).toBeLessThan(20);
});

test('line mode asks only for the number of throws', async () => {
	expect(await talk('o\n4\nlots\n\n')).toMatch(
		/How many throws\? \[1000\]\n.*lots.*\n.*\n1,000 throws of two dice\n/,
	);
	expect(await talk('o\n4\n3\n', { spoken: true })).toMatch(
		/3 throws of two dice.\n7 or 11: 0 of 3.*\n.*\n2 came 0 times.*9 came 2 times/,
	);
});
