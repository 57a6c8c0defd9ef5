// The working (the calculation) of the chi-square test, set out as an examination answer for checking by hand.
// `pearson` holds the figures of that test. `method` says where the p-value that decides comes from: the chi-square
// distribution (`chiSquare`), simulated dice (`simulated`), or the binomial test of a coin (`exact`).

import { isCoin } from '../../core/fair/coin.ts';
import type { Die } from '../../core/fair/die.ts';
import { criticalValueOf, SIGNIFICANCE_LEVEL } from '../../core/fair/pearson.ts';
import { chiSquareTail } from '../../core/fair/tails.ts';
import { sum } from '../../core/sum.ts';
import { counted, number, percent } from '../format.ts';
import { type DieFindings, dieFindingsOf, type FaceFinding, faceFindingsOf } from './findings.ts';
import { decimalsToTellApart, pEquation, pText } from './p-value.ts';

/** The lines that follow the table. */
type WorkingSteps = {
	/** Warns that the p-value is simulated, and so differs from that in printed tables. Absent if it is not simulated. */
	readonly simulation?: string;
	readonly statistics: string;
	/** The statistics without their p, for where there is no room to say that it is simulated. */
	readonly statisticsWithoutP: string;
	readonly mean: string;
	/** Says why the critical value does not settle the decision. Absent when it does settle it. */
	readonly caution?: string;
	readonly hypothesis: string;
	readonly decision: string;
};

/** Chi-square and its critical value as they are printed, and how the first stands to the second. */
type Comparison = {
	readonly chiSquare: string;
	readonly criticalValue: string;
	readonly side: 'over' | 'under';
};

function workingRow(label: string, figures: Omit<FaceFinding, 'face' | 'fairChance'>): string[] {
	return [label, number(figures.count), number(figures.expectedCount, 2), number(figures.chiSquarePart, 2)];
}

/** The test as a table: a row of headings, a row for each face, and a row of sums. */
export function workingRows(die: Die): string[][] {
	const faces = faceFindingsOf(die);
	const sums = {
		count: sum(die.counts),
		expectedCount: sum(faces.map(({ expectedCount }) => expectedCount)),
		chiSquarePart: sum(faces.map(({ chiSquarePart }) => chiSquarePart)),
	};

	return [
		[die.totals ? 'Total' : 'Face', 'Rolls', 'Expected', '(O-E)^2/E'],
		...faces.map((finding) => workingRow(String(finding.face), finding)),
		workingRow('Sum', sums),
	];
}

function comparisonFrom({ pearson }: DieFindings): Comparison {
	const criticalValue = criticalValueOf(pearson.degreesOfFreedom);
	const decimals = decimalsToTellApart(pearson.chiSquare, criticalValue, 2);

	return {
		chiSquare: number(pearson.chiSquare, decimals),
		criticalValue: number(criticalValue, decimals),
		side: pearson.chiSquare > criticalValue ? 'over' : 'under',
	};
}

function statisticsPhrase({ pearson }: DieFindings, { chiSquare, criticalValue }: Comparison): string {
	const freedom = `${counted(pearson.degreesOfFreedom, 'degree')} of freedom`;
	return `Chi-square ${chiSquare}, ${freedom}, 5% critical value ${criticalValue}`;
}

function simulationLine({ pearson }: DieFindings): string | undefined {
	if (!pearson.simulated) return undefined;

	const tableP = chiSquareTail(pearson.chiSquare, pearson.degreesOfFreedom);
	return `An expected count is under 5, so the next p is simulated. Tables give ${pText(tableP)}.`;
}

/** The mean roll beside that of a fair die. A coin's faces are not amounts, so it gets the share of one face. */
function meanLine({ die, rolls, faces }: DieFindings): string {
	if (isCoin(die)) {
		const [firstCount = 0] = die.counts;
		return `Share of face 1: ${percent(firstCount / rolls)} (50% if fair)`;
	}

	const mean = sum(faces.map(({ face, count }) => face * count)) / rolls;
	const fairMean = sum(faces.map(({ face, fairChance }) => face * fairChance));
	return `Mean ${die.totals ? 'total' : 'roll'} ${number(mean, 2)} (${number(fairMean, 2)} if fair)`;
}

function hypothesisLine(die: Die): string {
	if (die.totals) return 'Null hypothesis: each total has the chance that two fair dice give it.';
	return `Null hypothesis: each face has a chance of 1/${die.counts.length}.`;
}

function cautionLine({ method, pearson }: DieFindings, { side }: Comparison): string | undefined {
	if (method === 'chiSquare') return undefined;

	const comparison = `Chi-square is ${side} the critical value`;
	if (method === 'simulated') return `${comparison}, but with so few rolls that is only a guide.`;

	const source = pearson.simulated ? 'simulated p' : 'p';
	return `${comparison}, but that and its ${source} are only approximations. For a coin, the exact binomial test decides.`;
}

function decisionLine({ conclusion, method, pValue }: DieFindings, comparison: Comparison): string {
	const isRejected = conclusion === 'biased';
	const decision = `Decision at 5%: ${isRejected ? 'reject' : 'do not reject'} it`;

	if (method === 'chiSquare') {
		const { chiSquare, side, criticalValue } = comparison;
		return `${decision}, as ${chiSquare} is ${side} the critical value ${criticalValue}.`;
	}

	// The method's name serves as a word of the sentence: "the simulated p" or "the exact p".
	const sideOfP = isRejected ? 'under' : 'over';
	return `${decision}, as the ${method} ${pEquation(pValue)} is ${sideOfP} ${SIGNIFICANCE_LEVEL}.`;
}

/** The steps from the table to the decision, for a die that has been rolled. */
export function workingStepsOf(die: Die): WorkingSteps {
	const findings = dieFindingsOf(die);
	const comparison = comparisonFrom(findings);
	const statisticsWithoutP = statisticsPhrase(findings, comparison);

	return {
		simulation: simulationLine(findings),
		statistics: `${statisticsWithoutP}, ${pEquation(findings.pearson.pValue)}`,
		statisticsWithoutP,
		mean: meanLine(findings),
		caution: cautionLine(findings, comparison),
		hypothesis: hypothesisLine(die),
		decision: decisionLine(findings, comparison),
	};
}

/** All the steps, in the order in which they are read. The decision's "it" is the hypothesis just before. */
export function testLines(die: Die): string[] {
	const { simulation, statistics, mean, caution, hypothesis, decision } = workingStepsOf(die);
	return [simulation, statistics, mean, caution, hypothesis, decision].filter((line) => line !== undefined);
}
