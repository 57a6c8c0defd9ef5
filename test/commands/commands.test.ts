import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import packageJson from '../../package.json';
import { sum } from '../support/obvious.js';
import { json, run, start } from '../support/program.js';

const near = (value) => expect.closeTo(value, 9);

describe.concurrent('results', () => {
	test.for([
		['count --start -5 --interval -2 --times 3', '-5 -7 -9\n'],
		['count --start=1 --interval 2 --max 10', '1 3 5 7 9\n'],
		['count --start 9007199254740992 --interval 1 --times 2', '9007199254740992 9007199254740993\n'],
		['ROMAN 1,994 xlii Ⅻ', 'MCMXCIV\n42\n12\n'],
		['--seed FIG faces --count 12', '514536541612\n'],
		['faces --count 5 --seed 0', '65216\n'],
		['--version', `${packageJson.version}\n`],
	])('%s', async ([args, stdout]) => {
		expect(await run(args)).toEqual({ status: 0, stdout, stderr: '' });
	});

	test.for([
		['roll --seed fig', { seed: 'fig', dice: [5, 1], total: 6 }],
		['faces --count 4 --seed fig', { seed: 'fig', faces: '5145' }],
		[
			'sequence 1 2 3 4 5 6 --seed fig',
			{
				pattern: '123456',
				seed: 'fig',
				rolls: 47551,
				expectedRolls: 46656,
				chanceWithin: expect.closeTo(0.639, 3),
			},
		],
		['sequence 1234561234 --seed fig --threads 3', { rolls: 69_950_596 }],
		[
			'roman 4 IX',
			{
				results: [
					{ number: 4, numeral: 'IV' },
					{ number: 9, numeral: 'IX' },
				],
			},
		],
		[
			'odds sequence 66',
			{ expectedRolls: 42, standardDeviation: near(40.620192023), medianRolls: 30, chanceWithin: null },
		],
		['odds sequence 66 --within 36', { chanceWithin: near(0.578818326) }],
		['odds race 56 66', { chanceFirst: 7 / 12, fraction: '7/12' }],
		['odds game', { expectedRolls: 60, goal: 200, chanceOfGoal: near(0.00063343), chanceBrokeWithin: null }],
		[
			'odds game --rules even --goal 110 --within 50',
			{ expectedRolls: 36, chanceBrokeWithin: near(0.935416534) },
		],
		['odds game --cash 300 --goal 300', { chanceOfGoal: 1 }],
		// A seed's trials, like its faces, are the same in every release.
		[
			'simulate sequence 66 --trials 1000 --seed fig',
			{ seed: 'fig', trials: 1000, meanRolls: 40.499, expectedRolls: 42, histogram: expect.any(Array) },
		],
		['simulate race 66 56 --seed fig', { trials: 10000, firstWins: 4274, chanceFirst: 5 / 12 }],
		[
			'simulate game --trials 1000 --stake 50 --seed fig',
			{ meanRolls: 5.978, reachedGoal: 305, expectedRolls: 6 },
		],
	])('%s --json', async ([args, values]) => {
		expect(await json(args)).toMatchObject(values);
	});

	test('a drawn seed goes to standard error, and replays the result', async () => {
		const drawn = await run('faces --count 50');
		const [, seed] = /^Seed: (\w{8})\n$/.exec(drawn.stderr);
		expect((await run(`faces --count 50 --seed ${seed}`)).stdout).toBe(drawn.stdout);
		expect((await run('faces --count 50')).stdout).not.toBe(drawn.stdout);
	});

	test('--csv holds the trials that --json sums up, on any number of threads', async () => {
		const args = 'simulate game --stake 50 --trials 200000 --seed fig';
		const [header, ...rows] = (await run(`${args} --csv --threads 3`)).stdout.trimEnd().split('\n');
		const column = (index) => rows.map((row) => Number(row.split(',')[index]));
		expect([header, column(0).at(-1)]).toEqual(['trial,rolls,reachedGoal', 200_000]);
		expect(await json(`${args} --threads 1`)).toMatchObject({
			meanRolls: sum(column(1)) / 200_000,
			reachedGoal: sum(column(2)),
		});
	});

	test('roman reads lines, reports a bad one by its number, and converts the rest', async () => {
		const input = Buffer.from(`\ufeff1994\r\n\r\nIIII\r\n${'x'.repeat(5000)}\r\n xii`, 'utf16le');
		const { status, stdout, stderr } = await run('roman', { input });
		expect([status, stdout]).toEqual([2, 'MCMXCIV\n12\n']);
		expect(stderr).toMatch(
			/^lucky-dice: line 3: IIII is not standard.*\nlucky-dice: line 4: That is too long.*\n$/,
		);
	});
});

test.concurrent.for([
	['roman IIII', 'Write IV.'],
	['roman 0', 'no zero'],
	['roman -5', 'no negative'],
	['roman 4000', 'stop at 3999'],
	['roman 1.5', 'no fractions'],
	['roman 1e2', 'has an exponent'],
	['roman 5 VX', 'VX is not standard'],
	['count --start 1 --interval 0 --max 9', '--interval: The interval must be positive'],
	['count --start 1 --interval 1', 'either --max or --times'],
	['count --start 1 --interval 1 --max 9 --times 2', 'either --max or --times'],
	['count --interval 1 --max 9', '--start'],
	['sequence 123459', '9 is not a proper die face value.'],
	[`sequence ${'1'.repeat(17)}`, '17 faces, and the limit is 16'],
	['roll --threads 0', '--threads: The number of threads must be from 1 to 64.'],
	['roll --seed=', 'this one is empty'],
	['roll --seed --json', '--seed needs a value'],
	['--rules odd', 'classic or even'],
	['rol', "unknown command 'rol' (Did you mean roll?)"],
	['--plane', 'Did you mean --plain?'],
	['odds', 'odds needs one of these commands: roll, sequence, race, game or challenge.'],
	['--json', '--json needs a command'],
	['r\x1b[2J\nx', "'r\\x1b[2J\\x0ax'"],
	['odds race 12 12', 'the same'],
	['simulate race 12 3123', '3123 contains 12'],
	['simulate game --trials 0', 'from 1 to 10,000,000'],
	['simulate game --csv --json', 'together'],
	['odds game --cash 5005', 'from $5 to $5,000'],
	['odds game --within 10001', 'from 0 to 10,000.'],
	['odds sequence 6 --within 1000000000000001', 'to 1,000,000,000,000,000.'],
])('%j exits 2 with one line that names the cause', async ([args, cause]) => {
	const { status, stdout, stderr } = await run(args);
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toMatch(/^lucky-dice: [^\x00-\x1f]+\n$/);
	expect(stderr).toContain(cause);
});

const LEAVES = ['sequence', 'race', 'game'].flatMap((leaf) => [`odds ${leaf}`, `simulate ${leaf}`]);
test.concurrent.for([
	'',
	'roll',
	'faces',
	'sequence',
	'count',
	'roman',
	'records',
	'odds',
	'simulate',
	...LEAVES,
])('%s --help has examples that run', async (command) => {
	const { status, stdout } = await run(`${command} --help`);
	const [example] = stdout.split('Examples:\n')[1].match(/(?<=lucky-dice ).*/);
	expect([status, example.startsWith(command)]).toEqual([0, true]);
	expect((await run(example)).status).toBe(0);
});

test.concurrent.for([
	'count --start 1 --interval 1 --times 1000000000000',
	'faces --count 1000000000000 --seed fig',
	'simulate sequence 6 --trials 10000000 --csv --seed fig',
])('%s ends quietly when its reader has seen enough', async (args) => {
	const { child, ended } = start(args);
	await once(child.stdout, 'data');
	child.stdout.destroy();
	// A slow machine may first have said how long the whole would take.
	expect(await ended).toMatchObject({
		status: 0,
		stderr: expect.stringMatching(/^(This should take .*\n)?$/),
	});
});

test('a writer held up by its reader can still be interrupted', async () => {
	const { child } = start('count --start 1 --interval 1 --times 1000000000000');
	await once(child.stdout, 'data');
	child.stdout.pause();
	child.kill('SIGINT');
	expect(await once(child, 'exit')).toEqual([130, null]);
});
