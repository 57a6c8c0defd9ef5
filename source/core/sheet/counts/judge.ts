// Judges whether a table holds counts or rolls. The numbers 1 to 6 down a column may be the faces, or may number six
// throws, so they make a table of counts only together with some other sign of it. `signs.ts` gathers those signs.
// Rolls are single results, one to a cell. Counts say how many times each face came up.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// The "corner" is the heading over the faces of a tally, or before those of a class sheet.

import { type DieKind, facesOf, MAX_SIDES } from '../../fair/die.ts';
import { mayLabelRows, means } from '../headings.ts';
import { countsUp, FEWEST_TELLING_FACES } from '../patterns.ts';
import type { Signs } from './signs.ts';
import { COMMON_KINDS, type CountsTable, hasAssumedFaces, listsAllOf, suitsDie } from './table.ts';

/** What a table holds. `either` means that it is no more likely to be counts than rolls. */
export type Judgement = 'counts' | 'rolls' | 'either';

/** Whether a table has a sign of counts that rolls almost never have. */
function hasStrongSign({ shape }: CountsTable, signs: Signs): boolean {
	if (signs.cannotBeRolls || signs.isCalledFaces) return true;
	if (!signs.addsUpAlike) return false;
	if (signs.hasNonRoll) return true;

	// The counts of dice that were thrown equally often add up alike, but so may rolls by chance.
	// Two columns of rolls do so too often, so a tally needs three. Numbers across the page are seldom those of
	// throws, so two rows of a class sheet will do.
	const hasEnoughDice = shape === 'class' || signs.possibleDiceCount > 2;
	return signs.isHeaded && hasEnoughDice;
}

/** Whether a table has a sign of counts that is enough only if it lists every face of the die. */
function hasWeakSign({ shape, corner }: CountsTable, signs: Signs): boolean {
	// A "working" is a line that is worked out from counts, such as their percentages.
	if (signs.hasNonRoll || signs.hasWorking) return true;

	// Rolls of a fair die would hardly ever stay so low.
	if (signs.isHeaded && signs.isTooLowForRolls) return true;

	// Two bare columns, of which the first lists exactly the faces, are the shortest way to write a tally.
	const isOneDie = signs.possibleDiceCount === 1;
	if (shape === 'tally') return isOneDie && !signs.isHeaded;

	// A corner such as Group means a row of counts from each group of pupils.
	// A single row under the faces is counts too, unless its corner is such as Throw.
	return means(corner, 'group') || (isOneDie && !means(corner, 'throwOrPlayer'));
}

/** Whether the rows of a tally start with 1, 2, 3 and so on to the last face, which rolls would not do by chance. */
function runsThroughFaces(table: CountsTable, kind: DieKind): boolean {
	const { shape, faces } = table;
	return (
		shape === 'tally' && listsAllOf(table, kind) && faces.length >= FEWEST_TELLING_FACES && countsUp(faces)
	);
}

/** Whether a table looks like lines of rolls that were typed freely: they are of uneven lengths, and have no headings. */
function looksLikeLooseRolls(table: CountsTable, signs: Signs): boolean {
	const hasEmptyCell = table.series.some(({ cells }) => cells.some(({ value }) => value === ''));
	const isUnreadableAsCounts = table.fault !== undefined;
	const isRagged = isUnreadableAsCounts || hasEmptyCell;
	return isRagged && !signs.isHeaded && !signs.cannotBeRolls;
}

/**
 * Judges a table whose headings name no faces, so that its columns are only assumed to be the faces in order.
 * The rolls of several dice thrown together look just the same.
 */
function judgeAssumedFaces({ addsUpAlike, hasNonRoll, possibleDiceCount, isHeaded }: Signs): Judgement {
	if (addsUpAlike && hasNonRoll) return 'counts';

	// Taken as rolls, a single row would give dice of one roll each.
	const isOneNamedRow = possibleDiceCount === 1 && isHeaded;
	return addsUpAlike || hasNonRoll || isOneNamedRow ? 'either' : 'rolls';
}

/** Judges a table that lists every face of the die. Any sign of counts will do. */
function judgeAllFaces(table: CountsTable, signs: Signs, kind: DieKind): Judgement {
	if (hasStrongSign(table, signs) || hasWeakSign(table, signs)) return 'counts';
	return signs.isHeaded || runsThroughFaces(table, kind) ? 'either' : 'rolls';
}

/** Judges a table that lists every face of another die than the one that was asked for. It needs a strong sign. */
function judgeOtherDie(table: CountsTable, signs: Signs): Judgement {
	// Rows 1 to 100 are far more often a hundred throws than the faces of a die, so they need the heading Face.
	const mayBeHundredThrows = table.faces.length >= MAX_SIDES && !signs.isCalledFaces;
	return hasStrongSign(table, signs) && !mayBeHundredThrows ? 'counts' : 'rolls';
}

/** Judges a table that lists only some faces, as a tally does that leaves out those which never came. */
function judgeSomeFaces(table: CountsTable, signs: Signs, kind: DieKind): Judgement {
	const { faces } = table;
	const hasMostFaces = suitsDie(table, kind) && faces.length > facesOf(kind).length / 2;
	if (!hasMostFaces) return 'rolls';

	// The numbers of throws would have no gap, and no heading such as Face.
	const isUnlikeNumbering = !countsUp(faces) || signs.isCalledFaces;
	if (signs.hasNonRoll) return isUnlikeNumbering && hasStrongSign(table, signs) ? 'counts' : 'either';

	// Every number could be a roll, and a few rolls may be in order by chance.
	const isMoreThanChance = faces.length > FEWEST_TELLING_FACES || signs.isCalledFaces;
	return isUnlikeNumbering && signs.isHeaded && isMoreThanChance ? 'either' : 'rolls';
}

/** Says whether a table holds counts, given its signs and the die that was asked for. The first rule to apply decides. */
export function judgeTable(table: CountsTable, signs: Signs, kind: DieKind): Judgement {
	if (hasAssumedFaces(table)) return judgeAssumedFaces(signs);

	// The headings may say what the table holds. One such as Throw says that the "faces" only number the rows.
	const hasAllFaces = listsAllOf(table, kind);
	if (signs.hasFacesInWords || signs.isCalledCounts) return 'counts';
	if (table.shape === 'tally' && mayLabelRows(table.corner)) {
		return hasAllFaces && signs.cannotBeRolls ? 'either' : 'rolls';
	}

	// Rolls that happen to differ look like a list of faces, but they are in loose lines or out of order.
	if (looksLikeLooseRolls(table, signs)) return runsThroughFaces(table, kind) ? 'either' : 'rolls';
	if (!signs.isSorted) {
		const isPlainlyCounts = signs.cannotBeRolls || signs.isCalledFaces;
		return hasAllFaces && isPlainlyCounts ? 'counts' : 'rolls';
	}

	// The less the faces fit the die, the more evidence is needed.
	if (hasAllFaces) return judgeAllFaces(table, signs, kind);
	if (COMMON_KINDS.some((other) => listsAllOf(table, other))) return judgeOtherDie(table, signs);
	return judgeSomeFaces(table, signs, kind);
}
