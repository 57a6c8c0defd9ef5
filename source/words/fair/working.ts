import { type Die, expectedOf, facesOf, kindOf } from '../../core/fair/die.ts';
import { chiSquareParts, criticalValueOf, testOf } from '../../core/fair/pearson.ts';
import { sum } from '../../core/sum.ts';
import { counted, number } from '../format.ts';

const LEAST_P = 0.0001;

/** Writes a p-value as a textbook would. */
export function pText(pValue: number): string {
	return pValue < LEAST_P ? `< ${LEAST_P}` : pValue.toFixed(pValue < 0.1 ? 4 : 2);
}

/** The test face by face, under its headings and over its sums, as it would stand in an answer key. */
export function workingRows(die: Die): string[][] {
	const [expected, parts] = [expectedOf(die), chiSquareParts(die)];
	const row = (label: string, count = 0, mean = 0, part = 0) => [
		label,
		number(count),
		number(mean, 2),
		number(part, 2),
	];
	return [
		[die.totals ? 'Total' : 'Face', 'Rolls', 'Expected', '(O-E)^2/E'],
		...facesOf(kindOf(die)).map((face, at) => row(String(face), die.counts[at], expected[at], parts[at])),
		row('Sum', sum(die.counts), sum(expected), sum(parts)),
	];
}

/** The test in figures, for someone checking it. */
export function testLines(die: Die): string[] {
	const { chiSquare, degreesOfFreedom, pValue, simulated } = testOf(die);
	const freedom = `${counted(degreesOfFreedom, 'degree')} of freedom`;
	const critical = `5% critical value ${number(criticalValueOf(degreesOfFreedom), 2)}`;
	return [
		`Chi-square ${number(chiSquare, 2)}, ${freedom}, ${critical}, p ${pValue < LEAST_P ? '' : '= '}${pText(pValue)}`,
		...(simulated
			? ['An expected count is under 5, so p is simulated, and the critical value is only a guide.']
			: []),
	];
}
