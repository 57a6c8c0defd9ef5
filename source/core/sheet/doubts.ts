// Reasons to refuse a sheet that could be read. In each, the reading would pass over numbers that it cannot explain,
// or would count numbers that may be something else. A "long" table of counts has a row for each face of each die,
// such as `die,face,count`. It is never read, but must not pass for rolls, or for a "tally", which has one row a face.

import { type DieKind, facesOf, highestFace } from '../fair/die.ts';
import { type Refusal, refuse } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { TOO_RARE } from './advice.ts';
import { isBlank, isFigures, isRoll, wholeOf } from './cells.ts';
import { means, numberIn } from './headings.ts';
import { countsUp, everyStep, FEWEST_TELLING_FACES, isPatterned } from './patterns.ts';
import type { ReadOptions } from './reading.ts';
import type { RollRole, SampledColumn } from './roll-roles.ts';
import type { CountsTable } from './table.ts';

/** A long table with more dice than this must show what it is by a heading or by its totals. */
const FEW_DICE = 4;

/** Whether numbers go through some faces several times in order, as 1, 2, 3, 1, 2, 3 or as 1, 1, 2, 2, 3, 3. */
function repeatsFaces(numbers: readonly number[], faces: readonly number[]): boolean {
	const times = numbers.length / faces.length;
	if (faces.length < 2 || times < 2 || !Number.isInteger(times)) return false;

	const goesRound = numbers.every((number, row) => number === faces[row % faces.length]);
	return goesRound || numbers.every((number, row) => number === faces[Math.floor(row / times)]);
}

/** Refuses a tally whose supposed faces only number the rows of a long table. `corner` is the heading over them. */
export function doubtAboutTally({ faces, corner, series }: CountsTable): Refusal | undefined {
	if (!countsUp(faces) || means(corner, 'faces')) return undefined;

	const numeric = series.filter(({ cells }) => cells.every(({ value }) => isFigures(value)));
	const counts = numeric.at(-1);

	// R and pandas write their row numbers under an empty heading. Such a table, ending in a column such as Freq, may
	// leave out a face that never came, so its faces need not repeat evenly.
	const isIndexedCounts = corner === '' && means(counts?.name ?? '', 'counts');
	const realFaces = numeric.slice(0, -1).find(({ name, cells }) => {
		const numbers = cells.map(({ value }) => wholeOf(value));
		const distinct = [...new Set(numbers)].sort((first, second) => first - second);
		const repeatsEvenly = repeatsFaces(numbers, distinct);
		return means(name, 'faces') || (countsUp(distinct) && (repeatsEvenly || isIndexedCounts));
	});
	return realFaces && counts && refuse({ kind: 'countsWithoutFaces', column: counts.name });
}

/** Whether a column that is headed as counts says how often the numbers in an earlier column came. */
function countsEarlierColumn(
	index: number,
	columns: readonly SampledColumn[],
	roles: readonly RollRole[],
): boolean {
	const cells = columns[index]?.cells ?? [];
	if (roles[index] !== 'counts' || cells.some(isBlank) || new Set(cells).size < 2) return false;
	return columns
		.slice(0, index)
		.some((other, at) => roles[at] !== 'numbering' && other.cells.every(isFigures));
}

/** Whether a column lists the faces of a long table, and does not merely number throws or groups. */
function listsFacesOfLongTable(column: SampledColumn, counts: SampledColumn, kind: DieKind): boolean {
	const faces = facesOf(kind);
	const numbers = column.cells.map(wholeOf);
	if (!repeatsFaces(numbers, faces)) return false;

	const isOfFewDice = numbers.length <= FEW_DICE * faces.length && !means(column.name, 'label', 'turn');
	if (isOfFewDice || means(column.name, 'faces')) return true;

	// The first time that a face is listed is for the first die, the second time for the second, and so on.
	const countsByFace = faces.map((face) =>
		counts.cells.filter((_, row) => numbers[row] === face).map(wholeOf),
	);
	const rollsByDie = countsByFace[0]?.map((_, die) => sum(countsByFace.map((ofFace) => ofFace[die] ?? 0)));

	// Dice that are compared are usually rolled equally often, and other numbers seldom add up alike.
	return new Set(rollsByDie).size === 1;
}

/** Whether some labels in unknown words go through the faces, as `Cara 1` to `Cara 6` do. `Group 1` is no face. */
function namesEachFace({ name, cells }: SampledColumn, kind: DieKind): boolean {
	const faces = facesOf(kind);
	const [first = ''] = cells;
	const word = first.replace(/[\s#]*\d.*/, '');
	const isKnown =
		means(first, 'numberedRoll') || word === name || means(word, 'label') || means(name, 'label', 'turn');
	return faces.length >= FEWEST_TELLING_FACES && !isKnown && cells.map(numberIn).join() === faces.join();
}

/** Whether a column holds only faces, in no order, that reach as high as so many rolls would. */
function looksLikeRolls({ cells }: SampledColumn, kind: DieKind): boolean {
	const numbers = cells.filter(isFigures).map(wholeOf);
	const neverFalls = everyStep(numbers, (number, before) => number >= before);
	if (neverFalls || isPatterned(numbers, kind) || !numbers.every((number) => isRoll(number, kind)))
		return false;

	// This is the chance that a fair die would roll nothing higher in as many rolls.
	return (Math.max(...numbers) / highestFace(kind)) ** numbers.length >= TOO_RARE;
}

/**
 * Whether a column that was taken for the numbers of groups, because its numbers stay low, may be a loaded die.
 * It may if they are faces in no pattern, and reach into the upper half of the die.
 */
function mayBeLoadedDie({ cells }: SampledColumn, kind: DieKind): boolean {
	const numbers = cells.map(wholeOf).filter(Number.isInteger);
	const areRolls = numbers.every((number) => isRoll(number, kind));
	return areRolls && !isPatterned(numbers, kind) && Math.max(...numbers) > highestFace(kind) / 2;
}

/** Refuses columns of rolls that may be a long table of counts, or that would pass over a column which may be rolls. */
export function doubtAboutRolls(
	columns: readonly SampledColumn[],
	roles: readonly RollRole[],
	{ kind, as }: ReadOptions,
): Refusal | undefined {
	// A line such as `Name:,Ann,Group:,B` may stand over a grid of rolls, and label none of its columns. A sheet with
	// no column of text may be such a grid. A heading that ends in `?` is a form's question, and does label its column.
	const mayBeGrid = !roles.includes('text');
	const mayBeInNameLine = ({ name }: SampledColumn) =>
		name.endsWith(':') || (mayBeGrid && !name.endsWith('?'));
	const mislabelled = columns.find(
		(column, index) => roles[index] === 'labels' && mayBeInNameLine(column) && looksLikeRolls(column, kind),
	);
	if (mislabelled) return refuse({ kind: 'labelsOrRolls', column: mislabelled.name });

	// The first column is not doubted, since that is where the numbers of groups usually stand.
	const possibleDie = columns.find(
		(column, index) => index > 0 && roles[index] === 'pattern' && mayBeLoadedDie(column, kind),
	);
	if (possibleDie) return refuse({ kind: 'labelsOrRolls', column: possibleDie.name });
	if (as === 'rolls') return undefined;

	const counts = columns.find((_, index) => countsEarlierColumn(index, columns, roles));
	if (counts) return refuse({ kind: 'countsWithoutFaces', column: counts.name });

	const dice = columns.filter(({ cells }, index) => roles[index] === 'die' && cells.some(isFigures));
	const lastDie = dice.at(-1);
	if (!lastDie) return undefined;

	// A long table has one column of counts, and the numbers of its dice may pass for a second column of rolls.
	const mayBeLong = dice.length <= 2;
	const faces = columns.slice(0, columns.indexOf(lastDie)).find((column) => {
		if (!column.cells.some(isFigures)) return namesEachFace(column, kind);
		return mayBeLong && listsFacesOfLongTable(column, lastDie, kind);
	});
	return faces && refuse({ kind: 'mayListFaces', column: faces.name });
}
