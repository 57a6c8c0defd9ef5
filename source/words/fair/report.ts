import { chancesOf, type Die, facesOf, UNNAMED } from '../../core/fair/die.ts';
import { testOf } from '../../core/fair/pearson.ts';
import type { PassedOver, Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { counted, number } from '../format.ts';
import { shareTable } from '../share-table.ts';
import { placed, quoted } from '../sheet/problems.ts';
import { excerpt } from '../visible.ts';
import { verdictOf } from './verdict.ts';

export const SEVERAL_DICE = 'With several dice, remember that one in twenty fair ones looks odd by chance.';

const SHAPES: Record<Reading['how'], string> = {
	list: 'a list of rolls',
	runs: 'runs of digits, one digit a roll',
	columns: 'columns of rolls',
	tally: 'a tally of counts',
};

function passedOverLine(passed: PassedOver): string {
	switch (passed.why) {
		case 'title':
		case 'total':
			return `Passed over line ${number(passed.line)} as a ${passed.why}: ${quoted(passed.value)}.`;
		case 'notFace':
		case 'notCount':
			return `Passed over ${quoted(passed.column)}: ${placed(passed)}, which is not a ${passed.why === 'notFace' ? 'roll' : 'count'}.`;
		case 'empty':
			return `Passed over ${quoted(passed.column)}: it holds no rolls.`;
		case 'numbering':
			return `Passed over ${quoted(passed.column)}: it numbers the rows.`;
		case 'shares':
			return `Passed over ${quoted(passed.column)}: it holds shares.`;
	}
}

function whatWasRead(dice: readonly Die[]): string {
	const [first] = dice;
	if (first?.totals) return `the totals of ${counted(dice.length, 'pair')} of dice`;
	return `${counted(dice.length, 'die', 'dice')} of ${first?.counts.length} sides`;
}

/** Says how a file was read, and what in it was not counted. */
export function readingLines({ dice, how, passedOver }: Reading): string[] {
	return [`Read as ${SHAPES[how]}: ${whatWasRead(dice)}.`, ...passedOver.map(passedOverLine)];
}

/** The test in figures, for someone checking it. */
export function testLine(die: Die): string {
	const { chiSquare, degreesOfFreedom, pValue, simulated } = testOf(die);
	const figures = Number(pValue.toPrecision(simulated ? 3 : 6));
	const p = pValue < 1e-300 ? 'under 1e-300' : `= ${figures < 1e-4 ? figures.toExponential() : figures}`;
	const freedom = `${counted(degreesOfFreedom, 'degree')} of freedom`;
	return `Chi-square ${number(chiSquare, 4)}, ${freedom}, ${simulated ? 'simulated ' : ''}p ${p}`;
}

/** One die's verdict with its counts, as plain lines. */
export function dieLines(die: Die, spoken: boolean): string[] {
	const rolls = sum(die.counts);
	const { headline, strays, allows, needs, tooFew } = verdictOf(die);
	const name = die.name === UNNAMED ? '' : `${excerpt(die.name)}, `;
	const title = `${name}${counted(rolls, 'roll')}: ${headline}`;
	const sentences = [strays, allows, needs, ...(tooFew ? [tooFew] : [])];
	if (rolls === 0) return [title, ...sentences];
	const [chances, faces] = [chancesOf(die), facesOf(die)];
	const rows = die.counts.map((count, at) => ({ label: String(faces[at]), count, exact: chances[at] ?? 0 }));
	if (spoken) {
		const counts = rows.map(({ label, count }) => `${label} came up ${counted(count, 'time')}`);
		return [`${title}.`, ...sentences, `${counts.join(', ')}.`, `${testLine(die)}.`];
	}
	const table = shareTable([die.totals ? 'Total' : 'Face', 'Rolls', 'Expected'], rows, rolls);
	return [title, ...table, testLine(die), ...sentences];
}

/** A whole reading as plain lines. Spoken, the verdicts come first and nothing is drawn. */
export function fairReport(reading: Reading, spoken: boolean): string[] {
	const dice = reading.dice.map((die) => dieLines(die, spoken));
	const verdicts = reading.dice.length > 1 ? [...dice, [SEVERAL_DICE]] : dice;
	const parts = spoken ? [...verdicts, readingLines(reading)] : [readingLines(reading), ...verdicts];
	return parts.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
