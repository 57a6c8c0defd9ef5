import { expect, test } from 'vitest';
import { hitOddsOf } from '../../source/core/odds/roll.ts';
import { hitOddsLines } from '../../source/words/lab/roll-odds.ts';
import { json, run } from '../support/program.js';

const SPOKEN = { env: { INK_SCREEN_READER: 'true' } };

test.concurrent.for([
	["Galileo's 9", '--dice 3 --total 9', /throw +25\/216 = 11\.5741%\n.* 6\^3 = 216 .*, 25 make/],
	["Galileo's 10", '--dice 3 --total 10', /throw +27\/216 = 1\/8 = 12\.5%/],
	[
		"de Méré's six",
		'--dice 1 --total 6 --throws 4',
		/At least once in 4 throws +671\/1296 = 51\.7747%.*1 - \(5\/6\)\^4\.\n$/s,
	],
	["de Méré's double six", '--total 12 --throws 24', /At least once in 24 throws +49\.1404%/],
	[
		"Pepys's two sixes",
		'--dice 1 --total 6 --throws 12 --times 2',
		/At least 2 times in 12 throws +1346704211\/2176782336 = 61\.8667%.*k = 2 to 12 for at least, and 0 to 2 for at most/s,
	],
	['each short fraction', '--total 7,11 --throws 3 --times 2', / 28\/243 = .* 92\/729 = .* 721\/729 = /s],
	['no fraction for a certainty', '--total 7 --throws 2 --times 2', /At most 2 times in 2 throws +100%/],
	['every total', '', /^Total +Ways +Chance\n +2 +1 +2\.77778% .* 7 +6 +16\.6667% .* 12 +1 /s],
	['lists that overlap', '--total 7,12-10 11 --total 7', /7 or 10 to 12.* 1\/3 .*6 \+ 3 \+ 2 \+ 1 = 12/s],
	['a certainty', '--total 2-12 --throws 3', /= 100%\nExactly.* 0%\nAt least.* 100%\nAt most.* 0%\n/],
	[
		'the far tails',
		'--dice 20 --sides 100 --total 20 --throws 100,000 --times 99,999',
		/Exactly.* 1 in 1\.00 x 10\^3999955\n.*\nAt most.* over 99\.9999%\n/,
	],
])('odds roll answers %s', async ([_question, args, answer]) => {
	expect((await run(`odds roll ${args}`)).stdout).toMatch(answer);
});

test('a tiny chance that rounds up to a power of ten carries into the exponent', () => {
	const handful = { dice: 1, sides: 6 };
	const tiny = { log: -(400 + Math.log10(9.999)) * Math.LN10, isCertain: false };
	const odds = { throws: 600, times: 600, exactly: tiny, atLeast: tiny, atMost: tiny };
	expect(hitOddsLines(handful, hitOddsOf(handful, new Set([6])), odds, false)[2]).toMatch(/1\.00 x 10\^401$/);
});

test.concurrent('its JSON has null for what was not asked', async () => {
	const totals = [2, 3, 4].map((total) => ({ total, chance: total === 3 ? 0.5 : 0.25 }));
	const emptyThrows = { throws: null, times: null, exactly: null, atLeast: null, atMost: null };
	const alone = { dice: 2, sides: 2, totals, chance: null, fraction: null, ...emptyThrows };
	const withTotal = { ...alone, chance: 0.25, fraction: '1/4' };

	expect(await json('odds roll --sides 2')).toEqual(alone);
	expect(await json('odds roll --sides 2 --total 4')).toEqual(withTotal);
	expect(await json('odds roll --sides 2 --total 4 --throws 2')).toEqual({
		...withTotal,
		throws: 2,
		times: 1,
		exactly: expect.closeTo(6 / 16, 12),
		atLeast: expect.closeTo(7 / 16, 12),
		atMost: expect.closeTo(15 / 16, 12),
	});
});

test.concurrent.for([
	['', 'Total 7: 6 ways, 16.6667%.'],
	['--total 7 --throws 4', 'never: 1 minus (5/6) to the power 4.'],
])('spoken, odds roll %s has sentences and no signs', async ([args, sentence]) => {
	const { stdout } = await run(`odds roll ${args}`, SPOKEN);
	expect(stdout).toContain(sentence);
	expect(stdout).not.toMatch(/[#^]|[^.]\n/);
});

test.concurrent.for([
	['--total 7,13', '--total: 2 dice of 6 sides cannot make 13. The totals run from 2 to 12.'],
	['--dice 3 --total 2-5', 'cannot make 2. The totals run from 3 to 18.'],
	['--total 7\x1b', '"7\\x1b" is not a total'],
	['--total ,', '--total is empty'],
	['--total 7 --throws 4 --times 5', '--times: A total cannot come 5 times in 4 throws.'],
	['--total 7 --throws 4 --times -1', 'must be from 0 to 4.'],
	['--total 7 --throws 100001', 'The number of throws must be from 1 to 100,000.'],
	['--total 7 --times 2', '--times needs --throws'],
	['--throws 4', '--throws needs --total'],
	['--dice 21', 'The number of dice must be from 1 to 20.'],
])('odds roll %j is refused', async ([args, reason]) => {
	expect(await run(`odds roll ${args}`)).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(reason),
	});
});
