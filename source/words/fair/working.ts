// The working of the chi-square test, set out for someone who is checking it by hand.

import type { Die } from '../../core/fair/die.ts';
import { criticalValueOf, fairnessTestOf } from '../../core/fair/pearson.ts';
import { sum } from '../../core/sum.ts';
import { counted, number } from '../format.ts';
import { type FaceFinding, faceFindingsOf } from './findings.ts';

const MIN_SHOWN_P = 0.0001;

/** Writes a p-value as a textbook would: `0.42`, `0.0317` or `< 0.0001`. */
export function pText(pValue: number): string {
	if (pValue < MIN_SHOWN_P) return `< ${MIN_SHOWN_P}`;
	return pValue.toFixed(pValue < 0.1 ? 4 : 2);
}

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

/** A line with the statistics of the test, followed by a caution if its p-value had to be simulated. */
export function testLines(die: Die): string[] {
	const { chiSquare, degreesOfFreedom, pValue, simulated } = fairnessTestOf(die);
	const statistics = [
		`Chi-square ${number(chiSquare, 2)}`,
		`${counted(degreesOfFreedom, 'degree')} of freedom`,
		`5% critical value ${number(criticalValueOf(degreesOfFreedom), 2)}`,
		pValue < MIN_SHOWN_P ? `p ${pText(pValue)}` : `p = ${pText(pValue)}`,
	];

	const lines = [statistics.join(', ')];
	if (simulated) {
		lines.push('An expected count is under 5, so p is simulated, and the critical value is only a guide.');
	}
	return lines;
}
