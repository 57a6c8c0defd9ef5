// Is a table counts, or rolls? The numbers 1 to 6 down a column may be the faces, or may number six throws.
// So faces make a table of counts only together with some other sign of it.

import { type DieKind, facesOf, MAX_SIDES } from '../fair/die.ts';
import { means } from './headings.ts';
import { countsUp } from './patterns.ts';
import { COMMON_KINDS, isTableOf, listsAllOf, type Signs } from './signs.ts';
import type { CountsTable } from './table.ts';

/** What a table holds. `either` means that it is no more likely to be counts than rolls. */
export type Judgement = 'counts' | 'rolls' | 'either';

function cannotBeRolls({ lines, linesBeyond }: Signs): boolean {
	return linesBeyond === lines;
}

/** Whether enough dice have the same number of rolls. Headings across the page seldom number throws, so need fewer. */
function addsUpAlike({ how }: CountsTable, { alike, isHeaded, isSorted }: Signs): boolean {
	return isHeaded && isSorted && alike >= (how === 'class' ? 2 : 3);
}

/** Judges columns that are only assumed to be the faces. Several dice thrown together look just the same. */
function judgeAssumed(signs: Signs): Judgement {
	if (signs.alike > 0) return signs.linesBeyond > 0 ? 'counts' : 'either';
	// Among several rows, one number that is no roll may be a slip.
	return signs.linesBeyond > 1 || cannotBeRolls(signs) ? 'either' : 'rolls';
}

/** Judges a table that lists every face of the die that was asked for. */
function judgeComplete(table: CountsTable, signs: Signs): Judgement {
	if (cannotBeRolls(signs) || signs.isCalledFaces) return 'counts';
	if (!signs.isSorted) return 'rolls';
	if (signs.hasWorking || addsUpAlike(table, signs) || (signs.isHeaded && signs.isTooLow)) return 'counts';

	const isClass = table.how === 'class';
	const mayBeThrows = isClass ? means(table.corner, 'turn') : signs.isHeaded;
	if (signs.lines === 1 && !mayBeThrows) return 'counts';
	if (isClass && means(table.corner, 'group')) return 'counts';
	if (signs.linesBeyond > 0) return isClass || signs.alike > 0 ? 'counts' : 'either';
	return signs.isHeaded ? 'either' : 'rolls';
}

/** Judges a table that lists most of the die's faces. Numbering would skip none, so a gap speaks for counts. */
function judgePartial({ faces }: CountsTable, signs: Signs): Judgement {
	if (!signs.isSorted) return 'rolls';

	const hasGap = !countsUp(faces);
	const showsCounts = cannotBeRolls(signs) || (signs.linesBeyond > 0 && signs.alike > 0);
	if (showsCounts && (hasGap || signs.isCalledFaces)) return 'counts';
	if (signs.linesBeyond > 0 || signs.isCalledFaces) return 'either';
	return hasGap && signs.isHeaded && faces.length > 4 ? 'either' : 'rolls';
}

/** Judges a table that lists every face of another die. If it is counts, it will be refused and not tested as rolls. */
function judgeOtherDie(table: CountsTable, signs: Signs): Judgement {
	if (addsUpAlike(table, signs) || (signs.isSorted && signs.isCalledFaces)) return 'counts';

	// A hundred numbered throws are far commoner than the tally of a hundred-sided die.
	return cannotBeRolls(signs) && table.faces.length < MAX_SIDES ? 'counts' : 'rolls';
}

/** Says whether a table holds counts, given its signs and the die that was asked for. */
export function judgeTable(table: CountsTable, signs: Signs, kind: DieKind): Judgement {
	if (table.faceCells.length === 0) return judgeAssumed(signs);
	if (signs.isNamed || signs.isCalledCounts) return 'counts';

	const isRagged = table.fault || table.series.some(({ cells }) => cells.some(({ value }) => value === ''));
	if (!signs.isHeaded && isRagged && !cannotBeRolls(signs)) return 'rolls';

	const isComplete = listsAllOf(table, kind);
	const isCalledNumbering = table.how === 'tally' && means(table.corner, 'label', 'turn');
	if (isCalledNumbering) return isComplete && cannotBeRolls(signs) ? 'either' : 'rolls';
	if (isComplete) return judgeComplete(table, signs);

	if (COMMON_KINDS.some((other) => listsAllOf(table, other))) return judgeOtherDie(table, signs);

	const hasMostFaces = isTableOf(table, kind) && table.faces.length > facesOf(kind).length / 2;
	return hasMostFaces ? judgePartial(table, signs) : 'rolls';
}
