import { act } from 'react';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, UP } from '../support/keys.js';
import { manualRunner } from '../support/session.ts';

test('the message under the field follows every key', () => {
	const app = openApp({ ascii: true }).press('d');
	expect(app.text).toContain('Please enter a sequence of 6 die face values.');
	expect(app.press('12345').text).toContain('1 face is missing.');
	expect(app.frame.match(/\*/g)).toHaveLength(1 + 2 + 3 + 4 + 5);
	expect(app.press('9').text).toContain('> 123459 ! 9 is not a proper die face value.');
	expect(app.press(ENTER).text).toContain('> 123459');
	expect(app.press(BACKSPACE, '6').text).toContain('Expect 46,656 rolls on average.');
	expect(app.press('1').text).toContain('That is 1 face too many.');
	expect(app.press('q?').text).toContain('> 1234561q?');
});

test('Up and Down set the length, and a long pattern says how long it should take', () => {
	const app = openApp({ runner: manualRunner() }).press('d', DOWN.repeat(9));
	expect(app.text).toContain('a sequence of 1 die face value.');
	expect(app.press(UP.repeat(20), '1'.repeat(16)).text).toContain(
		'3,385,331,888,946 rolls on average, or about 28 minutes.',
	);
});

test('progress shows the real tape and the exact chance; pause, step, full speed and cancel work', () => {
	const runner = manualRunner();
	const app = openApp({ runner, animate: true }).press('d123456', ENTER);
	act(() => runner.jobs[0].report({ rolls: 13, best: 2, perSecond: 21_400 }));
	expect(app.text).toMatch(/best so far: 2 of 6 faces.* 13 rolls 21,400 a second expected: 46,656/);

	expect(app.resize(40, 16).press(' ss').text).toMatch(
		/paused.*\[1\] \[2\] \[1\] \[1\] \[2\] ▔{7} .* 15 rolls/,
	);
	expect(runner.jobs[0].signal.aborted).toBe(true);

	expect(app.press(ENTER).text).toContain('paused');
	app.press(ENTER);
	expect(runner.jobs[1].job).toMatchObject({ paced: false, from: { rolls: 15 } });
	act(() => runner.jobs[1].report({ rolls: 18_204, best: 5, perSecond: 1 }));
	expect(app.text).toContain('32% of searches have finished by now');

	expect(app.press(ESC).text).toContain('› 123456');
	expect(runner.jobs[1].signal.aborted).toBe(true);
});

test('a long search stops saying that it is speeding up', () => {
	const runner = manualRunner();
	const app = openApp({ runner, animate: true }).press('d123456', ENTER);
	expect(app.lines[0]).toContain('speeding up');
	act(() => runner.jobs[0].report({ rolls: 2e9, best: 5, perSecond: 3e9 }));
	expect(app.lines[0]).toContain('full speed');
});

test('the result is the same after pausing and stepping, and the next form recalls it', async () => {
	const app = openApp({ animate: true }).press('d123456', ENTER, LEFT, ENTER.repeat(3), ' ', RIGHT, ENTER);
	await app.settle();
	expect(app.text).toContain(
		'It took 47,551 rolls of the die to roll the sequence. Sequence: 1 2 3 4 5 6 Seed: fig',
	);
	expect(app.text).toContain('64% of searches finish by then');
	expect(app.text).toContain('Would you like to try again? Please enter yes or no.');
	expect(app.press('y', ENTER).text).toMatch(/Please enter a sequence.*123456 took 47,551 rolls/);
});

test('with an empty field the arrows pick a ready pattern', () => {
	const app = openApp().press('d');
	expect(app.press(RIGHT).text).toContain('› 123456');
	expect(app.press(RIGHT).text).toContain('› 111111');
	expect(app.press(UP, LEFT).text).toContain('› 1234561');
	expect(app.press(BACKSPACE, LEFT, '6').text).toContain('› 1234566');
});
