// Reasons to refuse columns of rolls that could be read. In each, the reading would pass over numbers that may be rolls,
// or would count numbers that may be something else. Each column has already been given a "role". A `die` is to be
// read as rolls. The roles `labels` and `counts` come from a column's heading, and `numbering` and `pattern` from its
// numbers.

import { chanceOfNoneHigher, type DieKind, facesOf, highestFace } from '../../fair/die.ts';
import { type Refusal, refuse } from '../../input/problem.ts';
import { sum } from '../../sum.ts';
import { TOO_RARE } from '../advice.ts';
import { isBlank, isNumeric, isRoll, wholeOf } from '../cells.ts';
import { mayLabelRows, means, numberIn } from '../headings.ts';
import { everyStep, FEWEST_TELLING_FACES, isPatterned, repeatsInOrder } from '../patterns.ts';
import type { ReadOptions } from '../reading.ts';
import type { RollRole, SampledColumn } from './roles.ts';

type Column = SampledColumn & { readonly role: RollRole | undefined };

/** A column that goes through the faces more times than this needs a heading such as Face, or dice rolled equally often. */
const FEW_DICE = 4;

/** Whether a column holds only faces, in no order, and its highest is not too low for that many rolls of a fair die. */
function looksLikeRolls({ cells }: Column, kind: DieKind): boolean {
	const numbers = cells.filter(isNumeric).map(wholeOf);
	if (!numbers.every((number) => isRoll(number, kind))) return false;

	const neverFalls = everyStep(numbers, (number, before) => number >= before);
	if (neverFalls || isPatterned(numbers, kind)) return false;

	return chanceOfNoneHigher(Math.max(...numbers), numbers.length, kind) >= TOO_RARE;
}

/**
 * Finds rolls that were taken for labels only because of the word above them. A line such as `Name:,Ann,Group:,B` may
 * stand over a grid of rolls, and be the heading of none of its columns.
 */
function rollsUnderNameLine(columns: readonly Column[], kind: DieKind): Column | undefined {
	// Without the colons, such a line is suspected only where no column holds text, as none does in a grid of rolls.
	// A heading that ends in `?` is an online form's question, and does belong to its column.
	const mayBeGrid = !columns.some(({ role }) => role === 'text');
	const mayBeInNameLine = (name: string) => name.endsWith(':') || (mayBeGrid && !name.endsWith('?'));

	return columns.find(
		(column) => column.role === 'labels' && mayBeInNameLine(column.name) && looksLikeRolls(column, kind),
	);
}

/**
 * Whether a column that was taken for the numbers of groups, because its numbers stay low, may be a loaded die.
 * It may if they are faces in no order, and reach into the upper half of the die.
 */
function mayBeLoadedDie({ role, cells }: Column, kind: DieKind): boolean {
	if (role !== 'pattern') return false;

	const numbers = cells.map(wholeOf).filter(Number.isInteger);
	const areRolls = numbers.every((number) => isRoll(number, kind));
	return areRolls && !isPatterned(numbers, kind) && Math.max(...numbers) > highestFace(kind) / 2;
}

/** Finds a column that is headed as counts, and may say how often the numbers in an earlier column came. */
function countsOfEarlierColumn(columns: readonly Column[]): Column | undefined {
	const mayBeCounted = ({ role, cells }: Column) => role !== 'numbering' && cells.every(isNumeric);

	return columns.find(({ role, cells }, index) => {
		// Real counts have no gaps and are not all the same. A column of 30s says only how many rolls each pupil made.
		const looksLikeCounts = role === 'counts' && !cells.some(isBlank) && new Set(cells).size > 1;
		return looksLikeCounts && columns.slice(0, index).some(mayBeCounted);
	});
}

/**
 * Whether a column lists the faces for one die after another, as in a table of `die,face,count`. Otherwise its
 * 1, 2, 3 and so on may merely number throws or groups. `counts` is the column that would hold the counts.
 */
function listsFacesForEachDie(column: Column, counts: Column, kind: DieKind): boolean {
	const faces = facesOf(kind);
	const numbers = column.cells.map(wholeOf);
	if (!repeatsInOrder(numbers, faces)) return false;
	if (means(column.name, 'faces')) return true;

	const numberOfDice = numbers.length / faces.length;
	if (numberOfDice <= FEW_DICE && !mayLabelRows(column.name)) return true;

	// The first time that a face is listed is for the first die, the second time for the second, and so on.
	const countsByFace = faces.map((face) =>
		counts.cells.filter((_, row) => numbers[row] === face).map(wholeOf),
	);
	const rollsOfDie = (die: number) => sum(countsByFace.map((countsOfFace) => countsOfFace[die] ?? 0));
	const rollsByDie = Array.from({ length: numberOfDice }, (_, die) => rollsOfDie(die));

	// Dice that are compared are usually rolled equally often, and other numbers seldom add up alike.
	return new Set(rollsByDie).size === 1;
}

/** Whether some labels in unknown words go through the faces, as `Cara 1` to `Cara 6` do. `Group 1` is no face. */
function namesEachFace({ name, cells }: Column, kind: DieKind): boolean {
	const faces = facesOf(kind);
	if (faces.length < FEWEST_TELLING_FACES || cells.map(numberIn).join() !== faces.join()) return false;

	// The labels number something else if their word is a known one, or is the column's own heading.
	const [firstLabel = ''] = cells;
	const word = firstLabel.replace(/[\s#]*\d.*/, '');
	const isKnownWord = means(firstLabel, 'numberedRoll') || means(word, 'label');
	return !isKnownWord && word !== name && !mayLabelRows(name);
}

/** Finds a column that may list the faces, in which case the last column of supposed rolls holds their counts. */
function possibleFaces(columns: readonly Column[], kind: DieKind): Column | undefined {
	const dice = columns.filter(({ role, cells }) => role === 'die' && cells.some(isNumeric));
	const lastDie = dice.at(-1);
	if (!lastDie) return undefined;

	// A table of `die,face,count` has at most two columns that pass for rolls: the counts, and the numbers of the dice.
	const mayListEachDie = dice.length <= 2;
	return columns.slice(0, columns.indexOf(lastDie)).find((column) => {
		if (!column.cells.some(isNumeric)) return namesEachFace(column, kind);
		return mayListEachDie && listsFacesForEachDie(column, lastDie, kind);
	});
}

/** Refuses columns of rolls that may really be counts, or that would pass over a column which may be rolls. */
export function doubtAboutRolls(
	sampledColumns: readonly SampledColumn[],
	roles: readonly RollRole[],
	options: ReadOptions,
): Refusal | undefined {
	const { kind } = options;
	const columns = sampledColumns.map((column, index) => ({ ...column, role: roles[index] }));

	// The first column is not suspected of being a loaded die, since the numbers of groups usually stand there.
	const possibleRolls =
		rollsUnderNameLine(columns, kind) ?? columns.slice(1).find((column) => mayBeLoadedDie(column, kind));
	if (possibleRolls) return refuse({ kind: 'labelsOrRolls', column: possibleRolls.name });

	// The remaining doubts are that the sheet holds counts, which `--as rolls` settles.
	if (options.as === 'rolls') return undefined;

	const counts = countsOfEarlierColumn(columns);
	if (counts) return refuse({ kind: 'countsWithoutFaces', column: counts.name });

	const faces = possibleFaces(columns, kind);
	return faces && refuse({ kind: 'mayListFaces', column: faces.name });
}
