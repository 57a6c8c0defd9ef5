// Judges whether a table holds counts or rolls. The numbers 1 to 6 down a column may be the faces, or may number six
// throws, so they make a table of counts only together with some other sign of it.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// A "series" is a line of cells with one for each face, and the "corner" is the heading over or before the faces.

import { type DieKind, facesOf, highestFace, MAX_SIDES } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { TOO_RARE } from './advice.ts';
import { countOf, isFigures, isRoll, valuesInCell, wholeOf } from './cells.ts';
import { type CountRole, countsInSeries, rolesOfCounts } from './count-roles.ts';
import { means } from './headings.ts';
import { countsUp, everyStep, FEWEST_TELLING_FACES } from './patterns.ts';
import { COMMON_KINDS, type CountsTable, listsAllOf, type Series, suitsDie } from './table.ts';

/** What a table holds. `either` means that it is no more likely to be counts than rolls. */
export type Judgement = 'counts' | 'rolls' | 'either';

/** What is worked out from counts and never from rolls. A sum or a running sum may be of either. */
const WORKINGS_OF_COUNTS: readonly CountRole[] = ['expected', 'shares', 'derived'];

/** The numbers of a series, with NaN for any that is not whole. A cell that lists several holds rolls, and is left out. */
function numbersIn({ cells }: Series): number[] {
	const isOneNumber = (cell: string) => valuesInCell(cell).length === 1 || countOf(cell) >= 0;
	return cells.flatMap(({ value }) => (isFigures(value) && isOneNumber(value) ? wholeOf(value) : []));
}

/** Whether a table is sorted by face, as a person would, or commonest first, as a program may. */
function isSorted({ how, faces }: CountsTable, dice: readonly Series[], kind: DieKind): boolean {
	// A die that shows its highest face as 0 lists that face first.
	const rises = everyStep(faces[0] === kind ? faces.slice(1) : faces, (face, before) => face > before);
	const falls = everyStep(faces, (face, before) => face === before - 1);
	const isCommonestFirst = (die: Series) =>
		everyStep(countsInSeries(die), (count, before) => count <= before);
	return rises || falls || (how === 'tally' && dice.length === 1 && dice.every(isCommonestFirst));
}

/** What a table shows, for and against its being counts. */
export function signsOf(table: CountsTable, kind: DieKind) {
	const { faceCells, series, corner } = table;
	const roles = rolesOfCounts(table, kind);
	const dice = series.filter((_, index) => roles[index] === 'die');
	const totals = new Set(dice.map((die) => sum(countsInSeries(die))));

	// With no die at all, whatever has figures is judged, so that a table of shares is refused as one.
	const judged = dice.length > 0 ? dice : series.filter((one) => numbersIn(one).length > 0);
	const numbersByDie = judged.map(numbersIn);
	const highest = Math.max(...numbersByDie.map((numbers) => Math.max(...numbers)));
	const hasNonRoll = (numbers: number[]) => numbers.some((number) => !isRoll(number, kind));

	return {
		/** How many series may be dice. */
		possibleDice: numbersByDie.length,
		/** Whether any of those holds a number that is no roll, and whether each does. */
		hasNonRoll: numbersByDie.some(hasNonRoll),
		cannotBeRolls: numbersByDie.every(hasNonRoll),
		/** Whether the numbers stay lower than that many rolls are likely to. */
		isTooLow: (highest / highestFace(kind)) ** numbersByDie.flat().length < TOO_RARE,
		/** Whether there are several dice, all with the same number of rolls. */
		addsUpAlike: dice.length > 1 && totals.size === 1,
		/** Whether some series is what would be expected of the one die, or its shares, or the like. */
		hasWorking: dice.length === 1 && roles.some((role) => WORKINGS_OF_COUNTS.includes(role)),
		isSorted: isSorted(table, dice, kind),
		isHeaded: corner !== '' || series.some(({ labels }) => labels.length > 0),
		/** Whether the faces are in words or pictures, which never number throws. */
		isNamed: faceCells.length > 0 && faceCells.every(({ value }) => !isFigures(value.replace(/^#|:$/, ''))),
		isCalledCounts: judged.some((one) => means(one.name, 'counts') && !countsUp(countsInSeries(one))),
		isCalledFaces: means(corner, 'faces'),
	};
}

export type Signs = ReturnType<typeof signsOf>;

/** Judges columns that are only assumed to be the faces. Several dice thrown together look just the same. */
function judgeAssumed({ addsUpAlike, hasNonRoll, possibleDice, isHeaded }: Signs): Judgement {
	if (addsUpAlike && hasNonRoll) return 'counts';

	// Taken as rolls, a single row would give dice of one roll each.
	const isOneNamedRow = possibleDice === 1 && isHeaded;
	return addsUpAlike || hasNonRoll || isOneNamedRow ? 'either' : 'rolls';
}

/** Whether a table has a sign of counts that rolls almost never have. */
function hasStrongSign({ how }: CountsTable, signs: Signs): boolean {
	// Two columns of rolls add up alike too often. Headings across the page seldom number throws, so two rows will do.
	const areEnoughAlike = signs.isHeaded && (how === 'class' || signs.possibleDice > 2);
	const addsUpAlike = signs.addsUpAlike && (areEnoughAlike || signs.hasNonRoll);
	return signs.cannotBeRolls || signs.isCalledFaces || addsUpAlike;
}

/** Whether a table has a sign of counts that is enough only if it lists every face of the die. */
function hasWeakSign({ how, corner }: CountsTable, signs: Signs): boolean {
	if (signs.hasNonRoll || signs.hasWorking || (signs.isHeaded && signs.isTooLow)) return true;
	if (how === 'tally') return signs.possibleDice === 1 && !signs.isHeaded;
	return means(corner, 'group') || (signs.possibleDice === 1 && !means(corner, 'turn'));
}

/** Says whether a table holds counts, given its signs and the die that was asked for. The first rule to apply decides. */
export function judgeTable(table: CountsTable, signs: Signs, kind: DieKind): Judgement {
	const { faces } = table;
	const hasAllFaces = listsAllOf(table, kind);

	// 1. The headings may say what the table holds, or name no faces at all.
	if (table.faceCells.length === 0) return judgeAssumed(signs);
	if (signs.isNamed || signs.isCalledCounts) return 'counts';
	if (table.how === 'tally' && means(table.corner, 'label', 'turn')) {
		return hasAllFaces && signs.cannotBeRolls ? 'either' : 'rolls';
	}

	// 2. Rolls that happen to differ are no list of faces: they are out of order, or in ragged lines with no headings.
	const isRagged = table.fault || table.series.some(({ cells }) => cells.some(({ value }) => value === ''));
	// Lines that start with 1, 2, 3 and so on to the last face are no accident, though.
	const isNoAccident =
		table.how === 'tally' && hasAllFaces && faces.length >= FEWEST_TELLING_FACES && countsUp(faces);
	if (isRagged && !signs.isHeaded && !signs.cannotBeRolls) return isNoAccident ? 'either' : 'rolls';
	if (!signs.isSorted)
		return hasAllFaces && (signs.cannotBeRolls || signs.isCalledFaces) ? 'counts' : 'rolls';

	// 3. With every face of the die, any sign will do.
	const isStrong = hasStrongSign(table, signs);
	if (hasAllFaces && (isStrong || hasWeakSign(table, signs))) return 'counts';
	if (hasAllFaces) return signs.isHeaded || isNoAccident ? 'either' : 'rolls';

	// 4. With every face of another die, a strong sign is needed. Rows 1 to 100 are often throws, so they need the heading Face.
	if (COMMON_KINDS.some((other) => listsAllOf(table, other))) {
		return isStrong && (faces.length < MAX_SIDES || signs.isCalledFaces) ? 'counts' : 'rolls';
	}

	// 5. With most faces of the die, something is also needed that numbering would not have: a gap, or the heading Face.
	if (!suitsDie(table, kind) || faces.length <= facesOf(kind).length / 2) return 'rolls';
	const isUnlikeNumbering = !countsUp(faces) || signs.isCalledFaces;
	if (signs.hasNonRoll) return isStrong && isUnlikeNumbering ? 'counts' : 'either';
	return isUnlikeNumbering && signs.isHeaded && (faces.length > 4 || signs.isCalledFaces)
		? 'either'
		: 'rolls';
}
