// Says why counts or a file of rolls were refused.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.

import { COMMON_SIDES, type DieKind, facesOf, MAX_ROLLS } from '../../core/fair/die.ts';
import type { Extremes, Remedy, RollsProblem, Shape, ValueAtLine } from '../../core/fair/problem.ts';
import { MAX_PASTE_LENGTH } from '../../core/input/lines.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_DICE } from '../../core/sheet/reading.ts';
import { counted, list, number } from '../format.ts';
import { excerpt, visible } from '../visible.ts';

const MOST_COLUMNS_NAMED = 6;
const LONGEST_PATH = 200;

/** Quotes a value from a file, safely and briefly. */
export function quoted(value: string): string {
	return value === '' ? 'a blank' : `"${excerpt(value)}"`;
}

/** Says where a value stands: `line 8 has "7"`. */
export function placed({ line, value }: ValueAtLine): string {
	return `line ${number(line)} has ${quoted(value)}`;
}

/** Quotes a path. A long one loses its start, because its end names the file. */
function shownPath(path: string): string {
	return `"${visible(path.length > LONGEST_PATH ? `...${path.slice(-LONGEST_PATH)}` : path)}"`;
}

/** Says what a kind of die can show. */
export function rangeOf(kind: DieKind): string {
	return kind === 'totals' ? 'total from 2 to 12' : `face from 1 to ${kind}`;
}

const READING_NAMES = { tally: 'a tally', class: 'a class sheet', rolls: 'columns of rolls' };

const SHAPE_NAMES: Record<Shape, string> = {
	rolls: 'each number is one roll',
	counts: 'the numbers are counts of each face',
	tally: 'each row is a face',
	class: 'each column is a face',
};

function adviceOf({ kind, as = 'rolls' }: Remedy): string {
	if (kind === undefined) return `--as ${as} if ${SHAPE_NAMES[as]}`;
	return kind === 'totals'
		? '--totals for the totals of two dice'
		: `--sides ${kind} for one die of that size`;
}

function extremesText({ lowest, highest }: Extremes): string {
	const seen =
		lowest === highest ? `Every number is ${lowest}` : `The numbers run from ${lowest} to ${highest}`;
	return `${seen}. If the die has another size, --sides takes it.`;
}

/** Suggests the option for the die that has as many faces as there were counts, if that is a likely die. */
function countsAdvice(given: number): string {
	if (given === facesOf('totals').length) return ' Use --totals for the totals of two dice.';
	if (given === 2) return ' For a coin, use --sides 2.';
	return given === 3 || COMMON_SIDES.includes(given)
		? ` For a die of ${given} sides, use --sides ${given}.`
		: '';
}

/** Says why counts or a file of rolls were refused, and which option would read it, in one line that is safe to print. */
export function describeRollsProblem(problem: RollsProblem): string {
	const { advice = [], extremes } = problem;
	const sentences = [faultText(problem)];
	if (advice.length > 0) sentences.push(`Use ${advice.map(adviceOf).join(', or ')}.`);
	if (extremes) sentences.push(extremesText(extremes));
	return sentences.join(' ');
}

const FIXED_MESSAGES = {
	noRolls: 'There are no rolls to test.',
	tooManyRolls: `That is too many rolls: the limit is ${number(MAX_ROLLS)}.`,
	pasteTooLong: `Nothing was added: a paste may have up to ${number(MAX_PASTE_LENGTH)} characters. Save it as a file.`,
	notText: 'That is binary data, not text. Save a spreadsheet as CSV first.',
	tooManyDice: `That is too many dice: the limit is ${number(MAX_DICE)}.`,
	noCounts: 'There is no row or column that names the faces, so the counts cannot be matched to them.',
	onlyFaces: 'That lists the faces, but not how many times each came up.',
	onlyLabels: 'Every column seems to label, number or count something. Name a column of rolls with --column.',
};

/** Matches a value that starts with two letters or with an opening bracket, as a remark would. */
const STARTS_LIKE_PROSE = /^\(?\p{L}{2}|^\(/u;

/** Says what to do about a value that is no face, if it may be a count or is a remark in a list. Otherwise gives ''. */
function listHint({ kind, column, value, advice }: RollsProblem & ValueAtLine & { column?: string }): string {
	if (kind === 'mayBeCounts') return ' If these are the counts of each face, give them with --counts.';

	const isProse = column === undefined && !advice && STARTS_LIKE_PROSE.test(value);
	return isProse ? ' A list may hold only rolls: put # before a remark, and give a tally with --counts.' : '';
}

/** Matches several numbers with separators, which is what counts look like when given in place of a path. */
const LIST_OF_NUMBERS = /^\d+([,; ]+\d+)+$/;

function faultText(problem: RollsProblem): string {
	switch (problem.kind) {
		case 'notCount': {
			const where = problem.line === undefined ? '' : ` on line ${number(problem.line)}`;
			return `A count is a whole number from 0 up, not ${quoted(problem.value)}${where}.`;
		}
		case 'countsLength':
			return `That is ${counted(problem.given, 'count')}, and ${problem.faces} are needed.${countsAdvice(problem.given)}`;
		case 'typedCounts':
			return `Type ${facesOf(problem.die).length} counts, one for each ${rangeOf(problem.die)}${problem.given > 0 ? `: that is ${problem.given}` : ', or a path'}.`;
		case 'rollsOrCounts':
			return `Those could be ${problem.faces} rolls or ${problem.faces} counts. Put the word rolls or counts before them.`;
		case 'noFile': {
			const hint = LIST_OF_NUMBERS.test(problem.path) ? ' Put --counts before a list of counts.' : '';
			return `There is no file ${shownPath(problem.path)}.${hint}`;
		}
		case 'folder':
			return `${shownPath(problem.path)} is a folder, not a file.`;
		case 'unreadable':
			return `${shownPath(problem.path)} cannot be read: ${problem.cause}.`;
		case 'tooManyColumns':
			return `Line ${number(problem.line)} has too many columns: the limit is ${number(MAX_COLUMNS)}.`;
		case 'cellTooLong':
			return `Line ${number(problem.line)} has a cell that is too long: the limit is ${number(MAX_CELL_LENGTH)} characters.`;
		case 'openQuote':
			return `A quote opens at or after line ${number(problem.line)} and never closes.`;
		case 'secondTable':
			return `Line ${number(problem.line)} starts a second table. Give each table a file of its own.`;
		case 'rowWidth':
			return `Line ${number(problem.line)} has ${counted(problem.cells, 'cell')}, and the table has ${counted(problem.columns, 'column')}.`;
		case 'noColumn': {
			const { asked, names } = problem;
			const named = names.slice(0, MOST_COLUMNS_NAMED).map(quoted);
			const unnamedCount = names.length - named.length;
			const more = unnamedCount > 0 ? [`${number(unnamedCount)} more`] : [];
			return `There is no column "${excerpt(asked)}", only ${list([...named, ...more], 'and')}.`;
		}
		case 'sharesOnly':
			return `That holds shares and no counts: ${placed(problem)}. Give how many times each face came up, there or with --counts.`;
		case 'otherTally': {
			const fault = problem.stray ? placed(problem.stray) : `it lists ${problem.faces.length}`;
			return `That looks like counts, but not of each ${rangeOf(problem.die)}: ${fault}.`;
		}
		case 'countsWithoutFaces':
			return `${quoted(problem.column)} holds counts, but no column lists each face once. Give each face one row, or give the counts with --counts.`;
		case 'mayListFaces':
			return `${quoted(problem.column)} may list the faces, beside their counts. Give each face one row that starts with its number, and each die a column. Or use --as rolls if each number is one roll.`;
		case 'labelsOrRolls':
			return `${quoted(problem.column)} could hold labels or rolls. Name the columns of rolls with --column, or take out the headings if they are a title.`;
		case 'strayCount':
			return `The counts do not line up: ${placed(problem)} in another column. Put them in one column, or give them with --counts.`;
		case 'twoReadings':
			return `That could be ${problem.readings.map((reading) => READING_NAMES[reading]).join(' or ')}.`;
		case 'throwOrFooter':
			return `At the end, ${placed(problem)}, which may be a throw or a summary. Take out a summary, or move a throw further up.`;
		case 'notUtf8':
			return `The names cannot be told apart, because the file is not UTF-8: ${placed(problem)}. Save it as CSV UTF-8.`;
		case 'notFace':
		case 'mayBeCounts': {
			const { line, value, column, die } = problem;
			const under = column === undefined ? '' : ` under ${quoted(column)}`;
			return `Line ${number(line)} has ${quoted(value)}${under}, which is not a ${rangeOf(die)}.${listHint(problem)}`;
		}
		default:
			return FIXED_MESSAGES[problem.kind];
	}
}
