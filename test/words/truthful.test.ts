import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSeed } from '../../source/core/dice/seed.ts';
import { brokeChance, gameSkewness } from '../../source/core/odds/ruin.ts';
import { exactMeanRolls } from '../../source/core/simulation/experiment.ts';
import { hitInterval, meanInterval } from '../../source/core/simulation/interval.ts';
import { Tally } from '../../source/core/simulation/tally.ts';
import { runBatch } from '../../source/core/simulation/trials.ts';
import { lineChart } from '../../source/tui/charts/line.ts';
import { raceChart } from '../../source/tui/screens/lab/charts.ts';
import { createTheme } from '../../source/tui/theme.ts';
import { intervalCaveat } from '../../source/words/lab/estimates.ts';
import { survivalTable } from '../../source/words/lab/report.ts';
import { seedLine, seedText } from '../../source/words/seed.ts';
import { visible } from '../../source/words/visible.ts';
import { sum } from '../support/obvious.js';
import { json, run } from '../support/program.js';

const game = (cash, stake, goal = 2 * cash) => ({ kind: 'game', rules: 'classic', cash, stake, goal });
const race = (first, second) => ({ kind: 'race', first, second });
const emptyResult = (experiment, trials) => ({ ...new Tally(experiment, trials, []).result(), trials });

describe('chances', () => {
	test('an exact chance is 0% or 100% only where it is impossible or certain', async () => {
		const { stdout } = await run('simulate game --cash 1000 --trials 100 --seed fig');
		// It takes 200 rolls to lose $1,000 at $5.
		expect(stdout).toMatch(/^ *1 to 60 +0 +0% +0%$/m);
		expect(stdout).toMatch(/^ *181 to 240 +0 +0% +under 0.0001%/m);
		expect(stdout).toMatch(/^ *180 +100 +100% +100%/m);
		expect(stdout).toMatch(/^ *240 +100 +100% +over 99.99%/m);
	});

	test('a chance too near 1 for a double is still not certain', () => {
		const rows = survivalTable(emptyResult(game(5000, 5), 1), true);
		expect(rows.find((row) => row.trim().startsWith('1,250'))).toMatch(/over 99.99% /);
	});

	test("a race's chart does not label a long shot as impossible", () => {
		const result = emptyResult(race('12345612', '66'), 1000);
		const chart = lineChart(
			raceChart(result, result.experiment, 1000),
			{ width: 60, height: 12 },
			createTheme({ colours: 0 }),
		);
		expect(chart.join('\n')).toContain('exact 0.003%');
	});
});

describe('the caveat on intervals', () => {
	const warns = (experiment, trials) => intervalCaveat([{ experiment, trials }]) !== undefined;

	/** How often the interval of a mean holds the exact one, over 2,000 runs. */
	function coverage(experiment, trials) {
		const outcomes = { rolls: new Float64Array(trials), hits: new Uint8Array(trials) };
		const exact = exactMeanRolls(experiment);
		const held = Array.from({ length: 2000 }, (_, index) => {
			runBatch({ ...outcomes, experiment, seed: 'fig', index });
			const meanRolls = sum(outcomes.rolls) / trials;
			const squares = sum(outcomes.rolls.map((rolls) => (rolls - meanRolls) ** 2));
			const { low, high } = meanInterval({ trials, meanRolls, squaredDeviations: squares });
			return low <= exact && exact <= high ? 1 : 0;
		});
		return sum(held) / held.length;
	}

	test.for([game(100, 100), game(100, 5), { ...game(35, 25), rules: 'even' }])(
		'the skewness of $cash at $stake is exact',
		(table) => {
			const within = brokeChance(table);
			const chances = Array.from({ length: 1000 }, (_, rolls) => within(rolls) - within(rolls - 1));
			const moment = (power) =>
				sum(chances.map((chance, rolls) => chance * (rolls - exactMeanRolls(table)) ** power));
			expect(gameSkewness(table)).toBeCloseTo(moment(3) / moment(2) ** 1.5, 6);
		},
	);

	test.for([game(100, 100), game(100, 25), { kind: 'sequence', pattern: '66' }])(
		'it is given while an interval holds too seldom, and ends when it holds: %o',
		(experiment) => {
			let enough = 10;
			while (warns(experiment, enough)) enough++;
			expect(coverage(experiment, 10)).toBeLessThan(0.92);
			expect(coverage(experiment, enough)).toBeGreaterThan(0.93);
		},
	);

	test("a share is warned of just where Wilson's interval holds under 93% of the time", () => {
		const chance = 7 / 12;
		for (let trials = 1; trials <= 40; trials++) {
			let [cover, odds] = [0, (1 - chance) ** trials];
			for (let hits = 0; hits <= trials; odds *= ((trials - hits) * chance) / (++hits * (1 - chance))) {
				const { low, high } = hitInterval({ trials, hits });
				if (low <= chance && chance <= high) cover += odds;
			}
			expect([trials, warns(race('56', '66'), trials)]).toEqual([trials, cover < 0.93]);
		}
		expect(warns(game(1000, 5), 1000)).toBe(false);
	});
});

describe('a seed as shown', () => {
	test('is itself if it is plain text', () => {
		expect(['fig', "it's a \\ день"].map(seedLine)).toEqual(['Seed: fig', "Seed: it's a \\ день"]);
	});

	test('is otherwise safe to print, and a shell turns it back into the seed', () => {
		const piece = fc.constantFrom(...'\t\n\x1b\x7f\x85\u202e\u2028\'"\\$!` a0é🎲', "$'");
		const seeds = fc
			.sample(fc.array(piece, { maxLength: 8 }), 200)
			.flatMap((pieces) => [`a\t${pieces.join('')}b`, `$'${pieces.join('')}'`])
			.map((text) => parseSeed(text).value);
		const shown = seeds.map(seedText).join(' ');
		expect(visible(shown)).toBe(shown);
		const echoed = execFileSync('bash', ['-c', `printf '%s\\0' ${shown}`], { encoding: 'utf8' });
		expect(echoed.split('\0').slice(0, -1)).toEqual(seeds);
	});
});

test('the goal that the richest game picks can also be asked for', async () => {
	const picked = await json('odds game --cash 5000');
	expect(await json(`odds game --cash 5000 --goal ${picked.goal}`)).toEqual(picked);
});

test.concurrent.for([
	'help odds race',
	'--seed fig help odds race',
	'--seed help --plain HELP odds race',
	'help --threads 2 odds race',
])('%s shows the help of odds race', async (args) => {
	expect((await run(args)).stdout).toMatch(/^Usage: lucky-dice odds race /);
});
