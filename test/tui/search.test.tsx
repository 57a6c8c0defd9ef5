import { act } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { cellsOf } from '../../source/tui/terminal/cells.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { BACKSPACE, DOWN, ENTER, ESC, LEFT, paste, RIGHT, UP } from '../support/keys.js';
import { manualRunner } from '../support/session.ts';

const GOLD_DIE = '5;220';

/** Starts a search whose progress the test reports by hand. */
function searchFor(pattern, options = {}) {
	fakeTheClock();
	const runner = manualRunner();
	const resize = pattern.length > 6 ? UP.repeat(pattern.length - 6) : DOWN.repeat(6 - pattern.length);
	const app = openApp({ runner, animate: true, ...options }).press('d', resize, pattern, ENTER);

	function report(rolls, best, perSecond = 0) {
		act(() => runner.jobs.at(-1).report({ rolls, best, perSecond }));
		return app;
	}
	return { app, runner, report };
}

function rowOf(app, text) {
	return app.lines.findIndex((line) => line.includes(text));
}

describe('the form', () => {
	test('opens with an invitation that names the faces, and with every suggestion whole', () => {
		const app = openApp().press('d');
		expect(app.text).toContain('Please enter a sequence of 6 die face values.');
		expect(app.text).toContain('Type 6 faces, each from 1 to 6');
		expect(app.text).toContain('123456 111111 121212 654321 ▶ rising same zigzag falling');
		expect(app.text).not.toMatch(/missing|✗/);
	});

	test('the message under the field follows every key', () => {
		const app = openApp({ ascii: true }).press('d');
		expect(app.press('12345').text).toContain('-+ 1 face is missing. 123456');
		expect(app.frame.match(/\*/g)).toHaveLength(1 + 2 + 3 + 4 + 5);
		expect(app.press('9').text).toContain('! 9 is not a proper die face value. The faces are 1 to 6.');
		expect(app.press(ENTER).text).toContain('> 123459');
		expect(app.press(BACKSPACE, '6').text).toContain('Expect 46,656 rolls on average.');
		expect(app.press('q').text).toContain('! q is not a proper die face value.');
	});

	test.each([
		[`12345${ENTER}`, '✗ 1 face is missing. Type more, or press Down for a shorter sequence.', DOWN],
		['1234561', '✗ That is 1 face too many. Press Up for a longer sequence.', UP],
		[`${BACKSPACE}${ENTER}`, '✗ 6 faces are missing. Type 1 to 6, or press Right to choose.', RIGHT],
		[
			UP.repeat(10) + '1'.repeat(17),
			'✗ That is 1 face too many. The limit is 16 faces: press Backspace.',
			BACKSPACE,
		],
	])('after %j the error names a key that mends it', (keys, error, mendingKey) => {
		const app = openApp().press('d', keys);
		expect(app.text).toContain(error);
		expect(app.press(mendingKey).text).toContain('Expect');
	});

	test('? opens the help, and is not left in the field', () => {
		const app = openApp().press('d12?');
		expect(app.text).toContain('one face longer or shorter');
		expect(app.press(ESC, '3').text).toContain('› 123 ');
	});

	test('Up and Down set the length, and a long pattern says how long it should take', () => {
		const app = openApp({ runner: manualRunner() }).press('d', DOWN.repeat(9));
		expect(app.text).toContain('a sequence of 1 die face value.');
		expect(app.press(UP.repeat(20), '1'.repeat(16)).text).toContain(
			'3,385,331,888,946 rolls on average, or about 28 minutes.',
		);
	});

	test.each([
		['123456', /123456 ━+ 46,656 111111 ━+ 55,986 111111 takes longer.* With 123456, a 1 that spoils a try/],
		['666666', /123456 ━+ 46,656 666666 ━+ 55,986 666666 takes longer.* With 123456, a 1 that spoils a try/],
		['424242', /424242 \S+ 47,988 111111 ━+ 55,986 111111 takes longer.* With 424242, a 4 that spoils a try/],
	])('%s is set beside another pattern, with the reason that one is slower', (pattern, lesson) => {
		expect(openApp().press('d', pattern).text).toMatch(lesson);
	});

	test('the arrows step through the suggestions, until one is edited', () => {
		const app = openApp().press('d');
		expect(app.press(LEFT).text).toMatch(/› 654321 .*\[654321\]/);
		expect(app.press(RIGHT, RIGHT).text).toMatch(/› 111111 .*\[111111\]/);
		expect(app.press(UP, LEFT).text).toContain('› 1234561');
		expect(app.press(BACKSPACE, LEFT, '6').text).toContain('› 1234566');
	});

	test.each([1, 2, 3, 16])('the arrows reach every suggestion of %d faces, and show it whole', (length) => {
		const app = openApp({ columns: 40, rows: 16 }).press('d', DOWN.repeat(5), UP.repeat(length - 1));
		const selected = [1, 2, 3, 4].map(() => /◀.*\[(\d+)\].*▶/.exec(app.press(RIGHT).frame)[1]);
		expect(selected.map((pattern) => pattern.length)).toEqual([length, length, length, length]);
		expect(new Set(selected).size).toBe(Math.min(4, length + 1));
	});

	test('the footer names only the keys that do something', () => {
		const app = openApp().press('d');
		expect(app.footer).toBe('←→ choose  ↑↓ more/fewer faces  esc menu  ? help');
		expect(openApp({ columns: 40 }).press('d').footer).toBe('←→ choose  ↑↓ 6 faces  esc menu  ? help');
		expect(app.press('123456').footer).toBe(
			'enter search  ↑↓ more/fewer faces  esc menu  ? help  ctrl+u clear',
		);
	});

	test.each([
		[80, 24],
		[40, 16],
		[120, 36],
	])('nothing moves as a pattern is typed at %dx%d', (columns, rows) => {
		const app = openApp({ columns, rows }).press('d');
		const places = () => ['Please enter', '›', 'zigzag'].map((text) => rowOf(app, text));
		const atFirst = places();

		for (const key of ['12', ENTER, '3456', '1', '9']) {
			app.press(key);
			expect(places()).toEqual(atFirst);
		}
	});
});

describe('the progress view', () => {
	test('shows the real tape and the exact chance; pause, step, full speed and cancel work', () => {
		const { app, runner, report } = searchFor('123456');
		expect(report(13, 2, 21_400).lines[0]).toContain('21,400 rolls a second, speeding up');

		expect(app.resize(40, 16).press(' ').advance(600).press('s').advance(600).press('s').text).toMatch(
			/paused.*\[1\] \[2\] \[1\] \[1\] \[2\] Latest rolls \(match underlined\) ▔{7} /,
		);
		expect(runner.jobs[0].signal.aborted).toBe(true);

		app.advance(1100).press(ENTER);
		expect(runner.jobs[1].job).toMatchObject({ paced: false, from: { rolls: 15 } });
		expect(report(18_204, 5).text).toContain('32% of searches are over by this roll');

		expect(app.press(ESC).text).toContain('› 123456');
		expect(runner.jobs[1].signal.aborted).toBe(true);
	});

	test('a long search stops saying that it is speeding up, and stops offering full speed', () => {
		const { app, report } = searchFor('123456');
		expect(app.footer).toContain('enter full speed');
		expect(report(2e9, 5, 3e9).lines[0]).toContain('3.0 billion rolls a second, full speed');
		expect(app.footer).not.toContain('enter');
	});

	test('the count is shown once: in large digits or, where they do not fit, as text', () => {
		expect(searchFor('123456').report(18_204, 5).text).not.toContain('18,204');
		expect(
			searchFor('123456', { ascii: true })
				.report(18_204, 5)
				.text.match(/18,204/g),
		).toHaveLength(1);
	});

	test.each([0, 1, 4])('the pattern is gold as far as a best match of %d', (best) => {
		const { report } = searchFor('123456', { animate: false });
		const cells = cellsOf(report(100, best).styled.split('\n')[4]);

		// At this size the dice are 12 columns apart, and this cell of each lies between its pips.
		const isGold = [0, 1, 2, 3, 4, 5].map((die) => cells[4 + 12 * die + 3].styles.includes(GOLD_DIE));
		expect(isGold).toEqual(isGold.map((_, die) => die < best));
	});

	test('a new best match is a short moment, after which a paused search is still', () => {
		const { app, report } = searchFor('123456');
		expect(report(40, 2).text).toContain('★ New best match: 2 of 6 faces');
		const turning = app.press(' ').advance(70).frame;

		expect(app.advance(500).text).toContain('Best match so far: 2 of 6 faces');
		expect(app.lines.slice(2, 8)).not.toEqual(turning.split('\n').slice(2, 8));
		expect(vi.getTimerCount()).toBe(0);
		expect(app.press('?').advance(600).press(ESC).text).toContain('Best match so far: 2 of 6 faces');
	});

	test('nothing moves as the count grows', () => {
		const { report } = searchFor('123456', { animate: false });
		const places = [7, 950, 46_000, 460_000].map((rolls) => {
			const app = report(rolls, 5);
			const unit = app.lines.find((line) => / {2}rolls$/.test(line));
			return [unit.length, app.lines.indexOf(unit), rowOf(app, 'finished by now')].join();
		});
		expect(new Set(places).size).toBe(1);
	});
});

describe('the result', () => {
	// By exact arithmetic, the share of searches for 123456 passes 25% at roll 13,426, and 75% at roll 64,677.
	test.each([
		[13_425, 'Lucky'],
		[13_426, 'About average'],
		[64_676, 'About average'],
		[64_677, 'Unlucky'],
	])('%d rolls are called %s, and nothing else', (rolls, word) => {
		const { text } = searchFor('123456').report(rolls, 6);
		expect(text.match(/Lucky|About average|Unlucky/g)).toEqual([word]);
	});

	test('is the same after pausing and stepping, and the next form recalls it', async () => {
		const app = openApp({ animate: true }).press('d123456', ENTER, LEFT, ENTER, RIGHT, ENTER);
		await app.settle();
		expect(app.text).toContain('It took 47,551 rolls of the die to roll the sequence.');
		expect(app.text).toContain('Slower than 64% of searches. The average is 46,656 rolls.');
		expect(app.press('?').text).toContain('lucky-dice --seed fig');
		app.press(ESC);
		expect(app.press('y', ENTER).text).toContain('Last time, 123456 took 47,551 rolls');
	});

	test('asks one question, and shows a field only once typing starts', () => {
		const app = searchFor('123456').report(50_000, 6);
		const questionRow = rowOf(app, 'try again');
		expect(app.text).toContain('Would you like to try again? ▶ Yes No ←→');

		expect(app.press('no').text).toContain('Yes ▶ No › no');
		expect(rowOf(app, 'try again')).toBe(questionRow);
		expect(app.press(BACKSPACE, BACKSPACE).text).not.toContain('›');
	});

	test.each([
		['typing replaces it', '65', '› 65 '],
		['so does a paste', paste('33'), '› 33 '],
		['Backspace edits it', `${BACKSPACE}1`, '› 424241 '],
		['a longer sequence adds to it', `${UP}1`, '› 4242421 '],
		['Enter searches for it again', ENTER, 'Best match so far'],
	])('trying again keeps the pattern, and %s', (_, keys, shown) => {
		const app = searchFor('424242').report(50_000, 6).press('y', ENTER);
		expect(app.text).toContain('› 424242 ');
		expect(app.advance(1100).press(keys).text).toContain(shown);
	});

	test("leaves the pattern's dice where they stood in the form", () => {
		const diceRows = (app) => app.lines.slice(2, 8);
		const inForm = diceRows(openApp({ colours: 0 }).press('d123456'));
		const { app, report } = searchFor('123456', { colours: 0 });

		expect(inForm.join()).toContain('█');
		expect(diceRows(app)).toEqual(inForm);
		expect(diceRows(report(50_000, 6))).toEqual(inForm);
	});
});
