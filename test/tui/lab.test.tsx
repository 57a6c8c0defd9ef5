import { act } from 'react';
import { expect, test } from 'vitest';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, ctrl, DOWN, ENTER, ESC, UP } from '../support/keys.js';
import { manualRunner } from '../support/session.ts';
import { talk } from '../support/talk.ts';

test.each([
	['', 50_000],
	[DOWN, 10_000],
	[DOWN + DOWN, 1000],
])('Enter alone starts an experiment', (keys, trials) => {
	const runner = manualRunner();
	openApp({ runner }).press('o', DOWN, UP, keys, ENTER, ENTER);
	expect(runner.jobs).toMatchObject([{ job: { trials } }]);
});

test.each([
	[
		// A tenth of the usual trials, which would take five billion rolls.
		`1${DOWN}${DOWN}${BACKSPACE}`,
		[
			'until 123456, and until 111111?',
			'Average Likely range (95%) Exact Half done by Exact',
			'55,986',
			'equally likely',
			'6 + 36 + ... + 46,656 = 55,986',
		],
	],
	[
		DOWN + ENTER,
		[
			'on one die, 111111 or 123456?',
			'54.5%',
			'111111 overlaps itself more',
			'The best reply to 111111 is 211111',
		],
	],
	[
		DOWN + DOWN + ENTER,
		['How long does $100 last', 'Still playing', 'Reached $200', '$1.67 a roll', 'would pay $17.50'],
	],
])('one screen says what was asked, what came out and why', async (keys, words) => {
	const app = openApp().press('o', keys, ENTER);
	await app.settle();
	for (const wanted of [...words, 'To replay: lucky-dice --seed fig', 'exact', '▶ Run again'])
		expect(app.text).toContain(wanted);
	expect(app.text).not.toContain('more line');
});

test('the chart holds still when the trials end, and the help explains the terms', async () => {
	const runner = manualRunner();
	const finished = openApp().press('o', DOWN, DOWN, ENTER, ENTER);
	await finished.settle();
	const { results } = finished.session.getState().screen.run;

	const running = openApp({ runner }).press('o', DOWN, DOWN, ENTER, ENTER);
	act(() => runner.jobs[0].report(results));
	const chartBottom = (app) => app.lines.findIndex((line) => line.includes('╰'));
	expect(chartBottom(running)).toBe(chartBottom(finished));

	expect(finished.press('?').text).toContain('The median is how long it takes until half are done.');
});

test('b races the best reply', async () => {
	const app = openApp().press('o2', ctrl('u'), '124', ENTER);
	await app.settle();
	expect(app.press('b').text).toContain('124 or 112?');
	await app.settle();
	expect(app.text).toMatch(/112 first .* 54\.5%/);
});

test.each([
	[`2${DOWN}${ctrl('u')}111111`, 'The two patterns are the same'],
	[`1${DOWN}${ctrl('u')}123456`, 'The two patterns are the same'],
	[`2${DOWN}${ctrl('u')}11`, '111111 contains 11'],
	[`3${DOWN}${ctrl('u')}0`, 'The number of trials must be from 1 to 10,000,000.'],
	[`3${DOWN}00000`, 'The number of trials must be from 1 to 10,000,000.'],
	['12222222222222', 'That pattern has 19 faces, and the limit is 16.'],
	['37', 'The stake must be'],
])('%j is refused: %s', (keys, message) => {
	const runner = manualRunner();
	expect(openApp({ runner }).press('o', keys, ENTER).text).toContain(message);
	expect(runner.jobs).toEqual([]);
});

test('long work says how long before it starts, and Esc cancels it at once', () => {
	const runner = manualRunner();
	const app = openApp({ runner }).press('o1', DOWN, DOWN, '00');
	expect(app.text).toContain('This should take about 9 minutes. Esc cancels.');
	expect(app.press(ENTER).text).toContain('0 of 5,000,000 searches each');
	expect(app.press(ESC).text).toContain('How many trials? › 5000000');
	expect(runner.jobs[0].signal.aborted).toBe(true);
});

test('an H or a T takes the place of the faces in a field', () => {
	expect(openApp().press('o1', 'hth', DOWN, 'hht').text).toContain('until HTH, and until HHT?');
});

test('too few trials for the intervals to be trusted are called that', async () => {
	const app = openApp().press('o3', ctrl('u'), '100', DOWN, ctrl('u'), '30', ENTER);
	await app.settle();
	expect(app.text).toContain('With so few trials');
});

test.each([
	['1000', false],
	['200', true],
])('with %s players, whether the goal is too rare for its interval is said: %s', async (players, said) => {
	const app = openApp().press('o3', DOWN, ctrl('u'), players, ENTER);
	await app.settle();
	expect([app.text.includes('so few trials'), app.text.includes("the goal's interval may miss")]).toEqual([
		said,
		said,
	]);
});

test('one race is shown toss by toss, and is the one that line mode tells', async () => {
	const app = openApp({
		animate: true,
		columns: 40,
		rows: 16,
		runner: { ...manualRunner(), lab: async () => [] },
	});
	fakeTheClock();
	await app.press('o2', ctrl('u'), 'hht', DOWN, ctrl('u'), 'thh', ENTER).settle();
	const [, tosses, ending] = /One race went ([HT ]+): (.*)/.exec(await talk('o\n2\nhht\nthh\n10\n'));
	const tape = tosses.split(' ').map((side) => `(${side})`);
	app.press('w');
	for (let shown = 1; shown < tape.length; shown++) {
		expect(app.advance(450).text).toMatch(new RegExp(` ${shown} toss(es)?, and neither`));
		expect(app.text).toContain(tape.slice(0, shown).slice(-8).join(' '));
	}
	expect(app.advance(450).text).toContain(ending);
	expect(app.press(ESC).text).toContain('Run again');
});

test.each([
	['1234', true],
	['123456', false],
])('whether %s is charted on another scale than 111111 is said: %s', async (pattern, said) => {
	const app = openApp().press('o1', ctrl('u'), pattern, DOWN, DOWN, ctrl('u'), '200', ENTER);
	await app.settle();
	expect(app.text.includes('different scales')).toBe(said);
	expect(app.text).not.toContain('more line');
});
