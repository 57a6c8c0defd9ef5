import { expect, test } from 'vitest';
import { fakeTheClock } from '../support/draw.tsx';
import { run } from '../support/program.js';
import { talk } from '../support/talk.ts';

const ANSWERS = 't\n$25\ny\nn\n$50\ny\ny\n$100\ny\ny\ny\nq\n';

test('the challenge transcript', async () => {
	const { status, stdout, stderr } = await run('--seed fig', { input: ANSWERS });
	expect([status, stderr]).toEqual([0, '']);
	await expect(stdout).toMatchFileSnapshot('../fixtures/transcript-challenge.txt');
});

test('a bad answer names what is wanted, and costs nothing', async () => {
	const output = await talk(ANSWERS.replace('$25\ny\n', '25\n$7\nsure\n$25\ny\n$50\nmaybe\n'));
	expect(output).toContain('Please only type y or n\nTo set the stake, type $25.');
	expect(output).toMatch(/\$5, \$10, \$25, \$50 or \$100/);
	expect(output).toContain('Please only type y or n\nReroll the 1 and keep the 5?');
	const review = (text) => text.slice(text.indexOf('With best play your'));
	expect(review(output)).toBe(review(await talk(ANSWERS)));
});

test('n and back return to the menu, and keep the run and its stake', async () => {
	const output = await talk('t\n$25\nn\nt\ny\nback\nt\nn\n');
	expect(output.match(/Welcome|Reroll the 1 and keep the 5|You lose \$25/g)).toHaveLength(4);
});

test('a player who is short of the stake is asked to throw for what is left', async () => {
	expect(await talk('t\n$25\ny\nn\n$100\n')).toContain('Throw for $75?');
});

test('aloud, there are no drawings and no table', async () => {
	const output = await talk(ANSWERS.replace('q', 'throws'), { spoken: true });
	expect(output).toContain('The dice show five and three.');
	expect(output).toContain('The die shows six.');
	expect(output).toContain('Throw 2, paying 5x, with $75, for $50. Rolled 8, rerolled to 11, and won $250.');
	expect(output).not.toMatch(/\||\S {3,}\S/);
});

test('practice judges each move at once, and the run of the day stays silent until the end', async () => {
	const answers = 't\ny\nn\n$100\ny\n';
	expect(await talk(answers)).toMatch(
		/You bet \$5\. Best play\..*A blunder +a win +a loss +in all\nYou bet all \$95 +\$570 +100% +\$0 +0% +41.7%\n\$25 was best/s,
	);
	fakeTheClock();
	expect(await talk('t\n$100\ny\n', { given: false })).not.toMatch(/blunder|slip|was best|Best play/);
});

test('aloud, a review is a few short paragraphs', async () => {
	const output = await talk(`t\n${'y\n'.repeat(17)}`, { spoken: true });
	const paragraphs = output.slice(output.lastIndexOf('Score '), output.indexOf('To share')).split('\n\n');
	expect(Math.max(...paragraphs.map((text) => text.split(/\s+/).length))).toBeLessThan(75);
});
