// The signs by which a table of counts is told from numbered rolls. `judge.ts` says what they come to.

import { COMMON_SIDES, type DieKind, facesOf, highestFace, isFace } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { TOO_RARE } from './advice.ts';
import { countOf, isFigures, isRoll, valuesInCell, wholeOf } from './cells.ts';
import { type CountRole, countsInSeries, rolesOfCounts } from './count-roles.ts';
import { means } from './headings.ts';
import { countsUp, everyStep } from './patterns.ts';
import type { CountsTable, Series } from './table.ts';

/** The dice that a table may be of, besides the one that was asked for. */
export const COMMON_KINDS: readonly DieKind[] = ['totals', ...COMMON_SIDES];

/** What is worked out from counts and never from rolls. A sum or a running sum may be of either. */
const WORKINGS_OF_COUNTS: readonly CountRole[] = ['expected', 'shares', 'derived'];

/** Whether a table lists every face of a kind of die, and nothing else. */
export function listsAllOf({ faces }: CountsTable, kind: DieKind): boolean {
	return faces.length === facesOf(kind).length && faces.every((face) => isFace(face, kind));
}

/** Whether a table is of a kind of die. It may leave faces out, unless that makes it the table of a smaller die. */
export function isTableOf(table: CountsTable, kind: DieKind): boolean {
	if (listsAllOf(table, kind)) return true;
	return (
		table.faces.every((face) => isFace(face, kind)) && !COMMON_SIDES.some((size) => listsAllOf(table, size))
	);
}

/** What a table shows, for and against its being counts. */
export type Signs = {
	/** How many series may be dice. */
	readonly lines: number;
	/** How many of those hold a number that cannot be a roll. */
	readonly linesBeyond: number;
	/** How many dice there are, if they are several and all have the same number of rolls. */
	readonly alike: number;
	/** Whether the series have headings or labels. */
	readonly isHeaded: boolean;
	/** Whether the faces are in words or pictures, which never number throws. */
	readonly isNamed: boolean;
	readonly isCalledCounts: boolean;
	readonly isCalledFaces: boolean;
	/** Whether some series is what would be expected of another, or its shares, or the like. */
	readonly hasWorking: boolean;
	/** Whether the numbers stay lower than so many rolls ever would. */
	readonly isTooLow: boolean;
	/** Whether the table is sorted by face, as a person would, or commonest first, as a program may. */
	readonly isSorted: boolean;
};

/** The numbers of a series, with NaN for any that is not whole. A cell that lists several holds rolls, and is left out. */
function numbersIn({ cells }: Series): number[] {
	const values = cells.map(({ value }) => value);
	return values.filter((value) => isFigures(value) && !listsRolls(value)).map(wholeOf);
}

/** Whether a cell lists several numbers. `1,000,000` is one count. */
function listsRolls(cell: string): boolean {
	return valuesInCell(cell).length > 1 && Number.isNaN(countOf(cell));
}

function isSorted({ how, faces }: CountsTable, dice: readonly Series[], kind: DieKind): boolean {
	// A die that shows its highest face as 0 lists that face first.
	const rises = everyStep(faces[0] === kind ? faces.slice(1) : faces, (face, before) => face > before);
	const falls = everyStep(faces, (face, before) => face === before - 1);
	const isCommonestFirst = (die: Series) =>
		everyStep(countsInSeries(die), (count, before) => count <= before);
	return rises || falls || (how === 'tally' && dice.length === 1 && dice.every(isCommonestFirst));
}

/** Gathers the signs that a table shows. */
export function signsOf(table: CountsTable, kind: DieKind): Signs {
	const { faceCells, series, corner } = table;
	const roles = rolesOfCounts(table, kind);
	const dice = series.filter((_, index) => roles[index] === 'die');
	const totals = new Set(dice.map((die) => sum(countsInSeries(die))));

	// With no die at all, whatever has figures is judged, so that a table of shares is refused as one.
	const judged = dice.length > 0 ? dice : series.filter((one) => numbersIn(one).length > 0);
	const lines = judged.map(numbersIn);
	const highest = Math.max(...lines.map((numbers) => Math.max(...numbers)));

	return {
		lines: lines.length,
		linesBeyond: lines.filter((numbers) => numbers.some((number) => !isRoll(number, kind))).length,
		alike: dice.length > 1 && totals.size === 1 ? dice.length : 0,
		isHeaded: corner !== '' || series.some(({ labels }) => labels.length > 0),
		isNamed: faceCells.length > 0 && faceCells.every(({ value }) => !isFigures(value.replace(/^#|:$/, ''))),
		isCalledCounts: judged.some((one) => means(one.name, 'counts') && !countsUp(countsInSeries(one))),
		isCalledFaces: means(corner, 'faces'),
		hasWorking: dice.length === 1 && roles.some((role) => WORKINGS_OF_COUNTS.includes(role)),
		isTooLow: (highest / highestFace(kind)) ** lines.flat().length < TOO_RARE,
		isSorted: isSorted(table, dice, kind),
	};
}
