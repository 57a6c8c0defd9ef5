// Decides what comes of a table of rolls once it is counted. A column has a "fault" if it held a value that is no roll.
// Such a column is passed over if it holds something else, such as remarks. If it holds a die's rolls with a typing
// slip among them, the table is refused, since to pass over it would lose its rolls.

import type { DieKind } from '../../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../../input/problem.ts';
import { adviceOn } from '../advice.ts';
import { wordingOf } from '../headings.ts';
import { nameByPlace } from '../names.ts';
import type { SheetNote } from '../reading.ts';
import { Counter } from './counter.ts';
import type { PlannedColumn, RollsPlan } from './plan.ts';

/** A column that was planned as a die, with what was counted in it. */
export type DieColumn = PlannedColumn & { readonly counter: Counter };

function hasHeading({ name, index }: PlannedColumn): boolean {
	return name !== nameByPlace(index);
}

/** Whether all the values of a column could be the rolls of some die, perhaps a larger one. */
function suitsSomeDie({ counter }: DieColumn): boolean {
	return Counter.seenBy([counter]) !== undefined;
}

/** Says why a table in which no column has a fault still has no rolls. */
function refusalWithoutRolls({ columns }: RollsPlan): Refusal {
	const counts = columns.find(({ role }) => role === 'counts');
	if (counts) return refuse({ kind: 'countsWithoutFaces', column: counts.name });

	const hasLabels = columns.some(({ role }) => role !== 'die');
	return refuse({ kind: hasLabels ? 'onlyLabels' : 'noRolls' });
}

/** Names the fault of the column with the most rolls, which is the likeliest die. Gives nothing if there is no column. */
function refusalOfFaults(faulty: readonly DieColumn[], kind: DieKind): Refusal | undefined {
	const [likeliest] = faulty.toSorted((first, second) => second.counter.rolls - first.counter.rolls);
	const fault = likeliest?.counter.fault;
	if (!likeliest || !fault) return undefined;

	// The advice on which die to try draws on every column with some rolls, or on them all if none has any.
	const withRolls = faulty.filter(({ counter }) => counter.rolls > 0);
	const evidence = withRolls.length > 0 ? withRolls : faulty;
	const advice = adviceOn(Counter.seenBy(evidence.map(({ counter }) => counter)), kind);
	return refuse({ kind: 'notFace', ...fault, column: likeliest.name, die: kind, ...advice });
}

/** Picks the columns that are dice: those with rolls and no fault. Refuses the table if the others cannot be passed over. */
export function soundColumns<Column extends DieColumn>(
	columns: readonly Column[],
	plan: RollsPlan,
	kind: DieKind,
): Parsed<Column[]> {
	const faulty = columns.filter(({ counter }) => counter.fault);
	const sound = columns.filter(({ counter }) => !counter.fault && counter.rolls > 0);

	// If more columns suit a larger die than suit this one, the die is the wrong size, and the sound ones fit by chance.
	const ofLargerDie = faulty.filter((column) => column.counter.rolls > 0 && suitsSomeDie(column));
	if (sound.length === 0 || ofLargerDie.length > sound.length) {
		return refusalOfFaults(faulty, kind) ?? refusalWithoutRolls(plan);
	}

	// A column is a die with a slip if nearly all of it is rolls. So is one whose values suit some die, if its heading
	// differs from a sound column's only in a number, as `Roll 5` does from `Roll 4`.
	const wordingsOfDice = new Set(sound.filter(hasHeading).map(({ name }) => wordingOf(name)));
	const isNamedLikeDie = (column: DieColumn) => wordingsOfDice.has(wordingOf(column.name));
	const withSlips = faulty.filter(
		(column) => column.counter.isNearlyAllRolls || (isNamedLikeDie(column) && suitsSomeDie(column)),
	);
	return refusalOfFaults(withSlips, kind) ?? accept(sound);
}

/** A note for each column of a table that gave no die. `counted` has those that were planned as dice. */
export function notesOnSkippedColumns(plan: RollsPlan, counted: readonly DieColumn[]): SheetNote[] {
	return plan.columns.flatMap((column): SheetNote[] => {
		const { index, name, role } = column;
		if (role !== 'die') return [{ why: role, column: name }];

		const counter = counted.find((die) => die.index === index)?.counter;
		if (counter?.fault) return [{ why: 'notFace', column: name, ...counter.fault }];

		// A spreadsheet pads its rows with empty columns, so an empty one is worth a word only if it has a heading.
		return counter?.rolls === 0 && hasHeading(column) ? [{ why: 'empty', column: name }] : [];
	});
}
