import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, ROOT, run } from '../support/program.js';
import { launch } from '../support/terminal.js';

test.concurrent('--json gives a result for each die, says how it read them, and exits 0 on a loaded one', async () => {
	const { status, stdout, stderr } = await run('fair --json', {
		input: `\x9bred,blue\n${'6,1\n6,2\n'.repeat(15)}`,
	});
	expect([status, stderr]).toEqual([0, 'Read as columns of rolls: 2 dice of 6 sides.\n']);
	expect(stdout).toContain('"\\u009bred"');
	expect(JSON.parse(stdout).results[1]).toEqual({
		name: 'blue',
		rolls: 30,
		counts: [15, 15, 0, 0, 0, 0],
		chiSquare: 60,
		degreesOfFreedom: 5,
		pValue: expect.closeTo(1.2e-11, 12),
		simulated: false,
		expected: [5, 5, 5, 5, 5, 5],
		criticalValue: expect.closeTo(11.0705, 4),
		oddFaces: [1, 2],
	});
	expect(JSON.parse(stdout).pooled).toMatchObject({ rolls: 60, counts: [15, 15, 0, 0, 0, 30] });
});

test.concurrent('--column may be repeated, --by groups, and one die has nothing pooled', async () => {
	const input = 'set,a,b,c\nx,1,2,3\ny,4,5,6\nx,1,1,1\n';
	const dice = async (args) => JSON.parse((await run(`fair --json ${args}`, { input })).stdout);
	expect((await dice('--column a --column C')).results.map(({ name }) => name)).toEqual(['a', 'c']);
	expect((await dice('--by set --as ROLLS')).results.map(({ rolls }) => rolls)).toEqual([6, 3]);
	expect((await dice('--column b')).pooled).toBeNull();
});

test.concurrent('the shape comes first, and what was passed over and how to split come after the results', async () => {
	const { stdout } = await run('fair', { input: 'Our pupil,a,b,c\nAl,1,2,6\nBo,4,5,3\n' });
	const lines = stdout.trimEnd().split('\n');
	expect(lines.slice(0, 2)).toEqual(['Read as columns of rolls: 3 dice of 6 sides.', '']);
	expect(lines.slice(-3)).toEqual([
		'',
		'Passed over "Our pupil": it holds text.',
		'For a die for each value of a column, use --by "Our pupil".',
	]);
});

test.concurrent('the manual lists the keys of a result', async () => {
	const manual = readFileSync(join(ROOT, 'docs', 'commands.md'), 'utf8');
	const [, listed] = /^\| `fair.*each with (.*)/m.exec(manual);
	const { results } = await json('fair --counts 1,2,3,4,5,6');
	expect(listed.match(/\w+/g)).toEqual(Object.keys(results[0]));
});

test.concurrent('counts parted by spaces need no quotes', async () => {
	expect((await json('fair --counts 23 12 18, 23 6 18')).results[0].counts).toEqual([23, 12, 18, 23, 6, 18]);
});

test.concurrent.for([
	['', 'no rolls'],
	['missing.csv', 'no file "missing.csv"'],
	['23,12,18,23,6,18', 'Put --counts before'],
	['--counts 1,2,3,4', '--sides 4'],
	['--as rows', 'rolls, counts, tally or class'],
	['--counts 1,2 rolls.csv', 'leave out the file'],
	['--sides 101', 'from 2 to 100'],
	['--sides 8 --totals', 'leave out --sides'],
])('fair %s is refused in one line', async ([args, cause]) => {
	const { status, stdout, stderr } = await run(`fair ${args}`);
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toMatch(/^lucky-dice: .*\n$/);
	expect(stderr).toContain(cause);
});

test('at a terminal it says what it is waiting for, and reads what is typed', async () => {
	const terminal = launch('fair');
	await terminal.until('Waiting for rolls');
	terminal.type('3 1 4\r\x04');
	await terminal.until('3 rolls: Too few rolls to tell');
	expect(await terminal.ended()).toBe(0);
});

test.concurrent('a file whose name spells a command keeps its capitals, though the command may have any', async () => {
	const { stderr } = await run('--seed Roll FAIR Roll');
	expect(stderr).toBe('lucky-dice: There is no file "Roll".\n');
});
