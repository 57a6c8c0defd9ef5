// Reads reports as a teacher would, from the printed text alone, and checks that each agrees with itself.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generatorFor, nextBelow } from '../../source/core/dice/generator.ts';
import { dieOf, waysOf } from '../../source/core/fair/die.ts';
import { parseCounts } from '../../source/core/fair/input.ts';
import { criticalValueOf, fairnessTestOf } from '../../source/core/fair/pearson.ts';
import { chiSquareTail } from '../../source/core/fair/tails.ts';
import { dieLines, fairReport } from '../../source/words/fair/report.ts';
import { headlineOf } from '../../source/words/fair/verdict.ts';
import { describeRollsProblem } from '../../source/words/sheet/problems.ts';
import { sum } from '../support/obvious.js';

const die = (counts) => dieOf(counts.length, counts);
const reportOn = (counts) => dieLines(die(counts), false).join('\n');
const reportOnSeveral = (dice, isSpoken = false) =>
	fairReport({ dice, shape: 'class', notes: [] }, isSpoken).join('\n');

/** The numbers that a pattern captures in a report, or none if it is not there. */
function figuresIn(report, pattern) {
	const captures = pattern.exec(report)?.slice(1) ?? [];
	return captures.map((figure) => Number(figure.replaceAll(',', '')));
}

function expectOnSide(value, threshold, isUnder) {
	if (isUnder) expect(value).toBeLessThan(threshold);
	else expect(value).toBeGreaterThan(threshold);
}

function expectWorkingToAgree(report, isRejected) {
	expect(report).toContain(`Decision at 5%: ${isRejected ? 'reject' : 'do not reject'} it`);

	const [chiSquare, critical, pearsonP] = figuresIn(
		report,
		/^Chi-square ([\d,.]+), .* critical value ([\d.]+), p [=<] ([\d.]+)$/m,
	);
	const [, statedSide] = /is (under|over) the critical value/.exec(report);
	expectOnSide(chiSquare, critical, statedSide === 'under');

	const [otherP] = figuresIn(report, /as the (?:exact|simulated) p [=<] ([\d.]+)/);
	if (otherP === undefined) {
		expect(figuresIn(report, /as ([\d,.]+) is \w+ the critical value ([\d.]+)\.$/m)).toEqual([
			chiSquare,
			critical,
		]);
		expectOnSide(critical, chiSquare, isRejected);
	} else {
		expect(report).toMatch(/only (a guide|approximations)/);
		expect(report).toContain(`is ${isRejected ? 'under' : 'over'} 0.05.`);
	}

	const pValue = otherP ?? pearsonP;
	expectOnSide(pValue, 0.05, isRejected);
	expectOnSide(pValue, 0.001, report.includes('Strong evidence'));

	const [percentage] = figuresIn(report, /or further (?:about )?([\d.]+)% of the time/);
	if (percentage === undefined) return;

	expectOnSide(percentage, 5, isRejected);
	expect(Math.abs(percentage / 100 - pValue)).toBeLessThan(0.011);
}

function expectIntervalToAgree(report, namesFace) {
	const [low, high, fair] = figuresIn(report, /up ([\d.]+)% to ([\d.]+)% of the time \(([\d.]+)% if fair\)/);

	if (namesFace) expect(fair < low || fair > high || report.includes('very edge')).toBe(true);
	else if (low !== undefined) expect(low <= fair && fair <= high).toBe(true);
}

/** A p that a pupil's tables would not give is announced on the line before it, with the one that they would. */
function expectTablesToAgree(report, tested) {
	const { chiSquare, degreesOfFreedom } = fairnessTestOf(tested);
	const [announcedP] = figuresIn(report, /p is simulated\. Tables give (?:< )?([\d.]+)\.\nChi-square/);
	const [printedP] = figuresIn(report, /^Chi-square .*, p [=<] ([\d.]+)$/m);
	expect(announcedP ?? printedP).toBeCloseTo(chiSquareTail(chiSquare, degreesOfFreedom), 2);
}

/** The evidence is put down to one face exactly when the table gives that face most of chi-square. */
function expectSourceToAgree(report) {
	const rows = [...report.matchAll(/^ +(\d+|Sum) +\S+ +\S+ +([\d,.]+)/gm)];
	const parts = new Map(rows.map(([, face, part]) => [face, Number(part.replaceAll(',', ''))]));
	const half = parts.get('Sum') / 2;
	parts.delete('Sum');

	const [, face] = /Most of the evidence is in the (\d+)/.exec(report) ?? [];
	if (face) return expect(parts.get(face)).toBeGreaterThan(half - 0.01);

	expect(report).toContain('spread over several');
	expect(Math.max(...parts.values())).toBeLessThan(half + 0.01);
}

/** Checks a die's report against itself, and gives the conclusion in its headline. */
function checkedConclusion(tested) {
	const lines = dieLines(tested, false);
	const report = lines.join('\n');
	const [title, gist] = lines;
	const isRejected = title.includes('evidence of bias');
	const namesFace = gist.includes('came up');

	expectWorkingToAgree(report, isRejected);
	expectIntervalToAgree(report, namesFace);
	expect(/Luck alone could|It takes at least/.test(gist)).toBe(/No clear sign|Too few/.test(title));
	expectTablesToAgree(report, tested);
	expect(/too (often|seldom)/.test(title)).toBe(namesFace);
	expect(report.includes('could still')).toBe(title.includes('No clear sign'));
	expect(report.includes('Clopper-Pearson')).toBe(/could still|seems to|very edge/.test(report));
	if (isRejected && !namesFace) expectSourceToAgree(report);
	expect(report).not.toMatch(/NaN|Infinity|undefined|\de[+-]|about 0(\.0)?\.$/m);

	return /Strong|Some|odd|No clear|Too few/.exec(title)[0];
}

/** A die whose counts are as even as can be, except that one face has taken some rolls from others. */
function leaningDie(kind, timesEach, face, deviations) {
	const faces = kind === 'totals' ? 11 : kind;
	const counts = waysOf(dieOf(kind, new Array(faces).fill(0))).map((ways) => ways * timesEach);
	const index = face % faces;
	const leaning = Math.round(counts[index] + deviations * Math.sqrt(counts[index]));
	return dieOf(kind, counts.with(index, Math.max(0, leaning)));
}

describe('no report disagrees with itself', () => {
	const ALL_CONCLUSIONS = ['No clear', 'Some', 'Strong', 'odd'];

	/** Checks many dice, and gives the conclusions that were reached. */
	function conclusionsOn(dice, numRuns) {
		const reached = new Set();
		const rolledDice = dice.filter(({ counts }) => sum(counts) > 0);
		fc.assert(
			fc.property(rolledDice, (tested) => void reached.add(checkedConclusion(tested))),
			{ seed: 29, numRuns },
		);
		return [...reached].sort();
	}

	function leaningDice(kinds, timesEach) {
		const deviations = fc.integer({ min: -600, max: 900 }).map((hundredths) => hundredths / 100);
		return fc.tuple(kinds, timesEach, fc.nat(99), fc.noBias(deviations)).map((parts) => leaningDie(...parts));
	}

	const manyTimes = fc.oneof(fc.integer({ min: 6, max: 60 }), fc.constantFrom(1e3, 1e6, 1e9));

	test('for dice of every size', () => {
		const sides = fc.oneof(fc.integer({ min: 3, max: 100 }), fc.constant(6));
		expect(conclusionsOn(leaningDice(sides, manyTimes), 400)).toEqual(ALL_CONCLUSIONS);
	});

	test('for totals', () => {
		expect(conclusionsOn(leaningDice(fc.constant('totals'), manyTimes), 200)).toEqual(ALL_CONCLUSIONS);
	});

	test('for few rolls, where p is simulated', () => {
		const dice = fc.constantFrom(3, 6, 20, 'totals').chain((kind) => {
			const faces = kind === 'totals' ? 11 : kind;
			const count = fc.oneof({ arbitrary: fc.nat(1), weight: 5 }, { arbitrary: fc.nat(7), weight: 1 });
			return fc.array(count, { minLength: faces, maxLength: faces }).map((counts) => dieOf(kind, counts));
		});
		expect(conclusionsOn(dice, 400)).toEqual(expect.arrayContaining(['Too few', 'Some', 'Strong', 'odd']));
	});

	test('for coins', () => {
		const fewTosses = fc.tuple(fc.nat(12), fc.nat(12)).map(die);
		const coins = fc.oneof(fewTosses, leaningDice(fc.constant(2), manyTimes));
		expect(conclusionsOn(coins, 400)).toEqual(['No clear', 'Some', 'Strong', 'Too few']);
	});

	test.each([2, 3, 6, 20, 100])('for %i sides, one roll either side of each change of verdict', (sides) => {
		const withGap = (gap) => die([1e8 + gap, 1e8 - gap, ...new Array(sides - 2).fill(1e8)]);
		const gapAtCritical = Math.round(Math.sqrt((criticalValueOf(sides - 1) * 1e8) / 2));
		const marks = [/odd|evidence/, /evidence/, /Strong/, /too often/];

		for (const mark of marks) {
			let below = 0;
			let above = 4 * gapAtCritical;
			while (above - below > 1) {
				const middle = Math.floor((below + above) / 2);
				if (mark.test(headlineOf(withGap(middle)))) above = middle;
				else below = middle;
			}
			checkedConclusion(withGap(below));
			checkedConclusion(withGap(above));
		}
	});
});

describe('a die', () => {
	test('with one odd face, under the critical value, has a verdict of its own', () => {
		const lines = dieLines(die([14, 22, 17, 19, 16, 32]), false);
		expect(lines[0]).toBe('120 rolls: One face looks odd (6 too often)');
		expect(lines.slice(10)).toEqual([
			'Chi-square 10.50, 5 degrees of freedom, 5% critical value 11.07, p = 0.0622',
			'Mean roll 3.81 (3.50 if fair)',
			'Null hypothesis: each face has a chance of 1/6.',
			'Decision at 5%: do not reject it, as 10.50 is under the critical value 11.07.',
			'Chi-square weighs all the faces together, and so can miss one odd face.',
			'The 6 seems to come up 16.76% to 38.57% of the time (16.67% if fair).',
			'Each face gets an exact (Clopper-Pearson) 99.17% interval, wider than a 95% one, so that all 6 hold together at least 95% of the time.',
		]);
	});

	test.each([
		[[15, 15, 15, 5, 5, 5], 'The evidence is spread over several faces.'],
		[
			[0, 0, 0, 0, 0, 3],
			'Most of the evidence is in the 6: it came up 3 times, where a fair die gives about 0.5.',
		],
	])('with %j is biased with no face to name, and does not end as if it had passed', (counts, source) => {
		expect(checkedConclusion(die(counts))).toBe('Some');
		expect(dieLines(die(counts), false).slice(-2)).toEqual([
			source,
			'It would take more rolls to be sure which faces are off, and by how much.',
		]);
	});

	test.each([[[8, 0]], [[0, 8]], [[8, 0, 0, 0, 0, 0]]])('stuck at %j is not said to be smaller', (counts) => {
		expect(reportOnSeveral([die(counts)])).not.toContain('--sides');
	});

	test('whose interval ends exactly on the fair share is described in words', () => {
		expect(checkedConclusion(die([2, ...new Array(39).fill(0)]))).toBe('Some');
	});
});

describe('a coin', () => {
	test.each([
		[[60, 40], '5.7%', 'p = 0.0455', 'do not reject it, as the exact p = 0.0569 is over 0.05'],
		[[6, 14], '11.5%', 'p = 0.0736', 'do not reject it, as the exact p = 0.12 is over 0.05'],
		[[61, 39], '3.5%', 'p = 0.0278', ': reject it, as the exact p = 0.0352 is under 0.05'],
	])('with %j is judged by its exact chance, %s', (counts, chance, approximateP, decision) => {
		const report = reportOn(counts);
		expect(report).toContain(`A fair coin strays this far or further ${chance} of the time.`);
		expect(report).toContain(approximateP);
		expect(report).toContain(decision);
	});

	test('in a list has the p that decided', () => {
		expect(reportOnSeveral([die([60, 40]), die([6, 14])])).toMatch(/ 4\.00 +0\.0569 +No clear sign/);
	});

	test.each([[[61, 39]], [[62, 38]], [[6, 0]]])(
		'with %j has its faces named, and says which is meant',
		(counts) => {
			const [title, gist] = dieLines(die(counts), false);
			expect(title).toContain('Some evidence of bias (1 too often; 2 too seldom)');
			expect(gist).toContain(`Face 1 came up too often: ${counts[0]} times`);
		},
	);

	test('with few rolls gives the p of the tables before the simulated one', () => {
		expect(reportOn([5, 0])).toMatch(
			/next p is simulated\. Tables give 0\.0253\.\nChi-square 5\.00, .* 0\.0631\n/,
		);
	});

	test.each([[[0, 0]], [[2, 1]], [[60, 40]], [[90, 10]]])('with %j keeps to one set of words', (counts) => {
		expect(dieLines(die(counts), true).join(' ')).not.toMatch(/\b(die|dice|toss|tosses|side|sides)\b/i);
	});

	test('is suggested for two counts', () => {
		expect(describeRollsProblem(parseCounts('60,40').problem)).toContain('For a coin, use --sides 2.');
	});
});

describe('how often a fair die is flagged', () => {
	const DICE = 4000;

	function shareFlagged(sides, rolls) {
		const generator = generatorFor('flagged', 'test', sides);
		let flagged = 0;
		for (let made = 0; made < DICE; made++) {
			const counts = new Array(sides).fill(0);
			for (let roll = 0; roll < rolls; roll++) counts[nextBelow(generator, sides)]++;
			if (/evidence|odd/.test(headlineOf(die(counts)))) flagged++;
		}
		return flagged / DICE;
	}

	test.each([
		[6, 120, 'about one fair die in sixteen', 1 / 19, 1 / 14],
		[20, 400, 'up to one fair die in ten', 1 / 20, 1 / 10],
		[2, 100, 'up to one fair coin in twenty', 1 / 40, 1 / 20],
	])('with %i sides and %i rolls is %s', (sides, rolls, claim, least, most) => {
		const even = die(new Array(sides).fill(rolls / sides));
		expect(reportOnSeveral([even, even])).toContain(claim);

		const share = shareFlagged(sides, rolls);
		expect(share).toBeGreaterThan(least);
		expect(share).toBeLessThan(most);
	});
});
