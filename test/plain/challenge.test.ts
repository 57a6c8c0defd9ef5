import { expect, test } from 'vitest';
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
	expect(output.match(/Welcome|Reroll the 1 and keep the 5|Sorry you lose \$25/g)).toHaveLength(4);
});

test('aloud, there are no drawings and no table', async () => {
	const output = await talk(ANSWERS.replace('q', 'throws'), { spoken: true });
	expect(output).toContain('The dice show five and three.');
	expect(output).toContain('The die shows six.');
	expect(output).toContain('Throw 2: $50 of $75, paying 5 times. Rolled 8, rerolled to 11, and won $250.');
	expect(output).not.toMatch(/\||\S {3,}\S/);
});

test('the advice follows the costliest decision, and a short bet is named as all that was left', async () => {
	const flat = `t\ny\ny\ny\n$25\n${'y\n'.repeat(5)}n\n${'y\n'.repeat(10)}`;
	expect(await talk(flat, { seed: '2026-12-25' })).toContain('bet less on the low payouts');
	const wasteful = flat.replace('n\n', 'y\n');
	expect(await talk(wasteful, { seed: '2026-12-25' })).toContain('save rerolls for big bets');
	expect(await talk('t\ny\nn\n$100\ny\nn\n')).toContain('you bet all $95, and $25 was best');
});

test('aloud, a review is a few short paragraphs', async () => {
	const output = await talk(`t\n${'y\n'.repeat(17)}`, { spoken: true });
	const paragraphs = output.slice(output.lastIndexOf('You rolled'), output.indexOf('To share')).split('\n\n');
	expect(Math.max(...paragraphs.map((text) => text.split(/\s+/).length))).toBeLessThan(75);
});
