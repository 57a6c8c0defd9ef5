// Says how a file was read, and what in it was not counted.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.

import { chanceOfNoneHigher, MIN_SIDES, pool } from '../../core/fair/die.ts';
import { extremesOf, likelySize } from '../../core/sheet/advice.ts';
import type { NonDieRole, Reading, SheetNote } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { counted, list, number } from '../format.ts';
import { visible } from '../visible.ts';
import { placed, quoted } from './problems.ts';

const READ_AS: Record<Reading['shape'], string> = {
	list: 'a list of rolls',
	runs: 'runs of digits, one digit a roll',
	columns: 'columns of rolls',
	tally: 'a tally of counts',
	class: 'a class sheet, a row of counts for each die',
};

/** Why columns were passed over, said of one column and of several. */
const REASONS: Record<NonDieRole, readonly [one: string, several: string]> = {
	empty: ['it holds no rolls', 'they hold no rolls'],
	text: ['it holds text', 'they hold text'],
	numbering: ['it numbers the rows', 'they number the rows'],
	labels: ['it is not one of the dice', 'they are not among the dice'],
	pattern: [
		'its numbers rise, repeat or stay low, as the numbers of groups do',
		'their numbers rise, repeat or stay low, as the numbers of groups do',
	],
	counts: ['it holds counts', 'they hold counts'],
	sum: ['it holds sums', 'they hold sums'],
	part: ['it is one die of a total', 'they are the dice that make the total'],
	running: ['it is a running sum', 'they are running sums'],
	shares: ['it holds shares', 'they hold shares'],
	expected: ['it holds what is expected', 'they hold what is expected'],
	derived: ['it is worked out from the rest', 'they are worked out from the rest'],
};

/** A sentence names at most this many columns. */
const MOST_NAMED = 8;

/** If a fair die would stay as low as the rolls did less often than this, the real die may be a smaller one. */
const SELDOM = 0.01;

function columnsLine(why: NonDieRole, notes: readonly SheetNote[]): string {
	const columns = notes.flatMap((note) => (note.why === why ? quoted(note.column) : []));
	const rest = columns.length > MOST_NAMED ? [`${number(columns.length - MOST_NAMED)} more`] : [];
	const [one, several] = REASONS[why];
	return `Passed over ${list([...columns.slice(0, MOST_NAMED), ...rest], 'and')}: ${columns.length > 1 ? several : one}.`;
}

/** The line for one of some `notes`. It is the same line for all the columns that share a reason. */
function noteLine(note: SheetNote, notes: readonly SheetNote[]): string {
	switch (note.why) {
		case 'title':
		case 'summary':
			return `Passed over line ${number(note.line)} as a ${note.why}: ${quoted(note.value)}.`;
		case 'side':
			return `Passed over a table at the side, from line ${number(note.line)}: ${quoted(note.value)}.`;
		case 'words':
			return `Passed over ${counted(note.count, 'word')} in place of a roll: ${placed(note)}.`;
		case 'notFace':
			return `Passed over ${quoted(note.column)}: ${placed(note)}, which is not a roll.`;
		case 'notCount':
			return `Passed over ${quoted(note.column)}: ${placed(note)}, which is not a count.`;
		case 'missingRolls':
			return `Passed over ${counted(note.count, 'missing value')}.`;
		case 'missingCounts':
			return `Took ${counted(note.count, 'count')} that ${note.count === 1 ? 'was' : 'were'} blank or left out as 0.`;
		case 'zeroIsHighest':
			return note.face === 10
				? 'Took 0 as 10, as a ten-sided die is marked.'
				: 'Took 00 as 100, as percentile dice are marked.';
		case 'inOrder':
			return 'Took the columns of counts as the faces, from the lowest up.';
		default:
			return columnsLine(note.why, notes);
	}
}

/** Points out rolls that stay well under the die's highest face, and names a smaller die if they suit one. */
function smallerDieLines({ dice }: Reading): string[] {
	const counts = pool(dice.map((die) => die.counts));
	// `seen` is indexed by the number rolled, so it starts with a count of none for 0.
	const seen = [0, ...counts];
	const { highest } = extremesOf(seen);
	const sides = counts.length;
	const staysLow = chanceOfNoneHigher(highest, sum(counts), sides) < SELDOM;
	const isTotalOfTwoDice = dice[0]?.totals;
	if (isTotalOfTwoDice || !staysLow) return [];

	// Nothing but 1s means a stuck die and not a smaller one, since no die has only one side.
	if (highest < MIN_SIDES) return [];

	const size = likelySize(seen);
	const advice =
		size === undefined || size >= sides
			? 'If the die has fewer sides, --sides takes its size.'
			: `For a die of ${size} sides, use --sides ${size}.`;
	return [`No roll is over ${highest}. ${advice}`];
}

/** Says how a file was read, in the first line. The other lines say what was passed over or assumed. */
export function readingLines(reading: Reading): string[] {
	const { dice, shape, notes } = reading;
	const what = dice[0]?.totals
		? `the totals of ${counted(dice.length, 'pair')} of dice`
		: `${counted(dice.length, 'die', 'dice')} of ${dice[0]?.counts.length} sides`;
	const noteLines = new Set(notes.map((note) => noteLine(note, notes)));
	return [`Read as ${READ_AS[shape]}: ${what}.`, ...noteLines, ...smallerDieLines(reading)];
}

/** Tells someone at the command line how to split a file by a column, if it has one to split by. */
export function byOptionHintLines({ shape, groupColumns = [] }: Reading): string[] {
	const options = groupColumns.slice(0, MOST_NAMED).map((name) => {
		const isOneWord = /^[\p{L}\d_]+$/u.test(name);
		return `--by ${isOneWord ? name : `"${visible(name)}"`}`;
	});
	if (options.length === 0) return [];

	// Each row of a class sheet is a die already, so there the option joins dice.
	const purpose =
		shape === 'class' ? 'To pool the rows that share a label' : 'For a die for each value of a column';
	return [`${purpose}, use ${list(options, 'or')}.`];
}
