import { MAX_ROLLS } from '../../core/fair/counts.ts';
import { MAX_SIDES, MIN_SIDES } from '../../core/fair/die.ts';
import type { Faces, Fit, Place, RollsProblem } from '../../core/fair/problem.ts';
import { MAX_PASTE_LENGTH } from '../../core/input/lines.ts';
import { areTotals, MAX_CELL_LENGTH, MAX_COLUMNS } from '../../core/sheet/reading.ts';
import { counted, list, number } from '../format.ts';
import { excerpt, visible } from '../visible.ts';

const MOST_NAMED = 6;
const LONGEST_PATH = 200;

/** Quotes a value from a file, safely and briefly. */
export function quoted(value: string): string {
	return value === '' ? 'a blank' : `"${excerpt(value.replaceAll('\uff03', '#'))}"`;
}

/** Says where a value stands: `line 8 has "7"`. */
export function placed({ line, value }: Place): string {
	return `line ${number(line)} has ${quoted(value)}`;
}

/** A path's end says the most about it. */
function shownPath(path: string): string {
	return `"${visible(path.length > LONGEST_PATH ? `...${path.slice(-LONGEST_PATH)}` : path)}"`;
}

function range(faces: Faces): string {
	return `${areTotals(faces) ? 'total' : 'face'} from ${faces.least} to ${faces.most}`;
}

function advice({ sides, totals, counts, column }: Fit, faces: Faces): string {
	if (counts) return ' If these are the counts of each face, give them with --counts.';
	if (sides && !column && areTotals(faces)) return ' For one die, leave out --totals.';
	const options = [
		...(column ? [`--column ${column} to read that column alone`] : []),
		...(totals ? ['--totals for the totals of two dice'] : []),
		...(sides
			? [`--sides ${sides}${sides > faces.most ? ' or more for a larger' : ' for a smaller'} die`]
			: []),
	];
	return options.length > 0 ? ` Use ${options.join(', or ')}.` : '';
}

function countsAdvice(given: number): string {
	if (given === 11) return ' Use --totals for the totals of two dice, or --sides 11.';
	return given >= MIN_SIDES && given <= MAX_SIDES
		? ` For a die of ${given} sides, use --sides ${given}.`
		: '';
}

/** Says why counts or a file of rolls were refused, in one line that is safe to print. */
export function describeRollsProblem(problem: RollsProblem): string {
	switch (problem.kind) {
		case 'noRolls':
			return 'There are no rolls to test.';
		case 'tooManyRolls':
			return `That is too many rolls: the limit is ${number(MAX_ROLLS)}.`;
		case 'pasteTooLong':
			return `Nothing was added: a paste may have up to ${number(MAX_PASTE_LENGTH)} characters. Save it as a file.`;
		case 'notText':
			return 'That is binary data, not text. Save a spreadsheet as CSV first.';
		case 'notCount': {
			const where = problem.line === undefined ? '' : ` on line ${number(problem.line)}`;
			return `A count is a whole number from 0 up, not ${quoted(problem.value)}${where}.`;
		}
		case 'countsLength':
			return `That is ${counted(problem.given, 'count')}, and ${problem.faces} are needed.${countsAdvice(problem.given)}`;
		case 'sixCounts':
			return `Type six counts, such as 23 12 18 23 6 18${problem.given > 0 ? `: that is ${problem.given}` : ', or a path'}.`;
		case 'rollsOrCounts':
			return 'Those could be six rolls or six counts. Put the word rolls or counts before them.';
		case 'noFile':
			return `There is no file ${shownPath(problem.path)}.${/^\d+([,; ]+\d+)+$/.test(problem.path) ? ' Put --counts before a list of counts.' : ''}`;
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
		case 'rowWidth':
			return `Line ${number(problem.line)} has ${counted(problem.cells, 'cell')}, and the table has ${counted(problem.columns, 'column')}.`;
		case 'noColumn': {
			const { asked, names } = problem;
			const more = names.length > MOST_NAMED ? [`${number(names.length - MOST_NAMED)} more`] : [];
			return `There is no column "${excerpt(asked)}", only ${list([...names.slice(0, MOST_NAMED).map(quoted), ...more], 'and')}.`;
		}
		case 'sharesOnly':
			return `That holds shares and no counts: ${placed(problem)}. Give how many times each face came up, there or with --counts.`;
		case 'otherTally': {
			const { rows, stray, faces, fit } = problem;
			const fault = stray ? placed(stray) : `it has ${counted(rows, 'row')}`;
			return `That looks like a tally, but does not list each ${range(faces)} once: ${fault}.${advice(fit, faces)}`;
		}
		case 'notFace':
		case 'noDieColumn': {
			const { kind, line, value, column, faces, fit } = problem;
			const lead = kind === 'noDieColumn' ? 'No column holds only rolls. ' : '';
			const under = column === undefined ? '' : ` under ${quoted(column)}`;
			return `${lead}Line ${number(line)} has ${quoted(value)}${under}, which is not a ${range(faces)}.${advice(fit, faces)}`;
		}
	}
}
