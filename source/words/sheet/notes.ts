import { COMMON_SIDES, pool } from '../../core/fair/die.ts';
import type { Describes, Reading, SheetNote } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { counted, number } from '../format.ts';
import { placed, quoted } from './problems.ts';

const READ_AS: Record<Reading['how'], string> = {
	list: 'a list of rolls',
	runs: 'runs of digits, one digit a roll',
	columns: 'columns of rolls',
	tally: 'a tally of counts',
	class: 'a class sheet, a row of counts for each die',
};

const DESCRIBES: Record<Describes, string> = {
	empty: 'it holds no rolls',
	numbering: 'it numbers the rows',
	labels: 'it is not one of the dice',
	pattern: 'its numbers rise, repeat or stay low, as the numbers of groups do',
	counts: 'it holds counts',
	derived: 'it is worked out from the counts',
	shares: 'it holds shares',
};

function noteLine(note: SheetNote): string {
	switch (note.why) {
		case 'title':
		case 'summary':
			return `Passed over line ${number(note.line)} as a ${note.why}: ${quoted(note.value)}.`;
		case 'notFace':
		case 'notCount':
			return `Passed over ${quoted(note.column)}: ${placed(note)}, which is not a ${note.why === 'notFace' ? 'roll' : 'count'}.`;
		case 'missingRolls':
			return `Passed over ${counted(note.count, 'missing value')}.`;
		case 'missingCounts':
			return `Took ${counted(note.count, 'count')} that ${note.count === 1 ? 'was' : 'were'} blank or left out as 0.`;
		case 'zeroIsTen':
			return 'Took 0 as 10, as a ten-sided die is marked.';
		case 'inOrder':
			return 'Took the columns of counts as the faces, from the lowest up.';
		default:
			return `Passed over ${quoted(note.column)}: ${DESCRIBES[note.why]}.`;
	}
}

/** Says how a file was read, what in it was not counted, and whether it seems to be of a smaller die. */
export function readingLines({ dice, how, notes }: Reading): string[] {
	const counts = pool(dice.map((die) => die.counts));
	const totals = dice[0]?.totals;
	const what = totals
		? `the totals of ${counted(dice.length, 'pair')} of dice`
		: `${counted(dice.length, 'die', 'dice')} of ${counts.length} sides`;
	const smaller = COMMON_SIDES.find((size) => size > counts.findLastIndex(Boolean)) ?? counts.length;
	// Only where the whole die would stay that low less than one time in a hundred.
	const staysLow = !totals && (smaller / counts.length) ** sum(counts) < 0.01;
	const hint = staysLow
		? [`No roll is over ${smaller}. For a die of ${smaller} sides, use --sides ${smaller}.`]
		: [];
	return [`Read as ${READ_AS[how]}: ${what}.`, ...notes.map(noteLine), ...hint];
}
