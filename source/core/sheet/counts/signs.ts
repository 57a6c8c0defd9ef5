// Gathers the evidence on whether a table holds counts or rolls, for `judge.ts` to weigh.
// A "series" is a line of the table's cells, one for each face: a column of a tally, or a row of a class sheet.
// A "tally" has a row for each face, and a "class sheet" has a column for each.
// The "corner" is the heading over the faces of a tally, or just before those of a class sheet.

import { chanceOfNoneHigher, type DieKind } from '../../fair/die.ts';
import { sum } from '../../sum.ts';
import { TOO_RARE } from '../advice.ts';
import { countOf, isNumeric, isRoll, valuesInCell, wholeOf } from '../cells.ts';
import { withoutLabelMarks } from '../face-names.ts';
import { means } from '../headings.ts';
import { countsUp, everyStep } from '../patterns.ts';
import { type CountRole, rolesOfCounts } from './roles.ts';
import { type CountsTable, countsInSeries, hasAssumedFaces, type Series } from './table.ts';

/** What a table shows, for and against its being counts. */
export type Signs = {
	/** How many series may be dice. */
	readonly possibleDiceCount: number;
	/** Whether any of those holds a number that is no roll, such as 13 for six sides. */
	readonly hasNonRoll: boolean;
	/** Whether every one of those series holds a number that is no roll. */
	readonly cannotBeRolls: boolean;
	/** Whether the numbers are too low to be rolls, since so many rolls would almost surely include a higher one. */
	readonly isTooLowForRolls: boolean;
	/** Whether there are several dice, all with the same number of rolls. */
	readonly addsUpAlike: boolean;
	/** Whether there is one die, and another series holds its expected counts, its shares or the like. */
	readonly hasWorking: boolean;
	/** Whether the faces are in an order that a person or a program would list them in. */
	readonly isSorted: boolean;
	/** Whether the table has any heading or label at all. */
	readonly isHeaded: boolean;
	/** Whether the faces are in words or pictures, which never number throws. */
	readonly hasFacesInWords: boolean;
	/** Whether a series has a heading such as Count. */
	readonly isCalledCounts: boolean;
	/** Whether the faces have a heading such as Face. */
	readonly isCalledFaces: boolean;
};

/** What is worked out from counts and never from rolls. A sum or a running sum may be of either. */
const WORKINGS_OF_COUNTS: readonly CountRole[] = ['expected', 'shares', 'derived'];

/** Whether a cell holds one number. `3, 5, 1` is a list of rolls, but `1,000,000` is a count. */
function isOneNumber(cell: string): boolean {
	return isNumeric(cell) && (valuesInCell(cell).length === 1 || countOf(cell) >= 0);
}

/** The numbers of a series, with NaN for any that is not whole. Cells that hold anything else are left out. */
function numbersIn({ cells }: Series): number[] {
	return cells
		.map(({ value }) => value)
		.filter(isOneNumber)
		.map(wholeOf);
}

/**
 * Whether a table is sorted by face, as a person would, or is a tally of one die sorted commonest first, as a
 * program may.
 */
function isSorted({ shape, faces }: CountsTable, dice: readonly Series[], kind: DieKind): boolean {
	// A ten-sided die shows 10 as 0, so its list may start with its highest face: 10, 1, 2 and so on.
	const startsWithHighest = faces[0] === kind;
	const rises = everyStep(startsWithHighest ? faces.slice(1) : faces, (face, before) => face > before);
	const countsDown = everyStep(faces, (face, before) => face === before - 1);
	if (rises || countsDown) return true;

	const [die] = dice;
	if (shape !== 'tally' || !die || dice.length > 1) return false;

	return everyStep(countsInSeries(die), (count, before) => count <= before);
}

/** Whether a fair die would hardly ever roll so many numbers without going higher. */
function areTooLowForRolls(numbers: readonly number[], kind: DieKind): boolean {
	const highest = numbers.reduce((most, number) => Math.max(most, number), Number.NEGATIVE_INFINITY);
	return chanceOfNoneHigher(highest, numbers.length, kind) < TOO_RARE;
}

/** Gathers the signs of a table, for the kind of die that was asked for. */
export function signsOf(table: CountsTable, kind: DieKind): Signs {
	const { faceCells, series, corner } = table;
	const roles = rolesOfCounts(table, kind);
	const dice = series.filter((_, index) => roles[index] === 'die');
	const differentTotals = new Set(dice.map((die) => sum(countsInSeries(die)))).size;

	// With no die at all, whatever has numbers is judged, so that a table of shares is refused as one.
	const judged = dice.length > 0 ? dice : series.filter((one) => numbersIn(one).length > 0);
	const numbersByDie = judged.map(numbersIn);
	const hasNonRoll = (numbers: number[]) => numbers.some((number) => !isRoll(number, kind));

	// The heading `n` can mean counts, but a column under it that goes 1, 2, 3 only numbers the rows.
	const isCalledCounts = (one: Series) => means(one.name, 'counts') && !countsUp(countsInSeries(one));
	const hasFaceInDigits = faceCells.some(({ value }) => isNumeric(withoutLabelMarks(value)));

	return {
		possibleDiceCount: judged.length,
		hasNonRoll: numbersByDie.some(hasNonRoll),
		cannotBeRolls: numbersByDie.every(hasNonRoll),
		isTooLowForRolls: areTooLowForRolls(numbersByDie.flat(), kind),
		addsUpAlike: dice.length > 1 && differentTotals === 1,
		hasWorking: dice.length === 1 && roles.some((role) => WORKINGS_OF_COUNTS.includes(role)),
		isSorted: isSorted(table, dice, kind),
		isHeaded: corner !== '' || series.some(({ labels }) => labels.length > 0),
		hasFacesInWords: !hasAssumedFaces(table) && !hasFaceInDigits,
		isCalledCounts: judged.some(isCalledCounts),
		isCalledFaces: means(corner, 'faces'),
	};
}
