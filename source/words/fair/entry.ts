// What the "Is this die fair?" screen says about the die on show. That is the player's own die, whose rolls are
// typed in, or a die read from a file, or a mystery die, which the program rolls and may have loaded.
// In a class, the player's own die pools the counts of several groups of pupils, and each group can be shown alone.

import { dateOf } from '../../core/days.ts';
import { type DieKind, needsSeparators, UNNAMED_DIE, USUAL_SIDES } from '../../core/fair/die.ts';
import { LOADED_CHANCE, mysteryOf } from '../../core/fair/mystery.ts';
import { sum } from '../../core/sum.ts';
import { groupsOf } from '../../state/fair/groups.ts';
import { type CountChange, changedKinds, lastChange, ownDie, ownKind } from '../../state/fair/own-die.ts';
import { diceInList, dieOnShow, hasSeveralGroups, type Split } from '../../state/fair/shown-die.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { counted, list, percent } from '../format.ts';
import { seedLine } from '../seed.ts';
import { readingLines } from '../sheet/notes.ts';
import { cutShort, excerpt } from '../visible.ts';

export const READING_ROLLS = 'Reading the rolls...';
export const ABOUT_MYSTERY = 'This die may be loaded. Can you tell from its rolls?';
export const DECIDE_ROLLS_FIRST = 'Decide first how many times to roll, or a lucky streak can fool you.';
export const ABOUT_TESTING =
	'At least 95% of fair dice keep every bar between its two lines. But if you look after every roll from 30 to 300, one fair die in three looks unfair at some time. Choose "Working" for the calculation, or "Spot a loaded die" to roll a mystery die for you to test.';

const ABOUT_EACH_GROUP = 'One group at a time. All are listed below.';

/** A column's name is cut to this many characters, so that its choice fits the narrowest window. */
const MAX_COLUMN_IN_LABEL = 20;

/** Describes a change to the rolls of the player's own die. A single roll needs no description. */
export function changeLine(change: CountChange | undefined): string | undefined {
	if (!change) return undefined;

	const rollsBefore = sum(change.countsBefore);
	const rollsAdded = sum(change.add);

	switch (change.how) {
		case 'list': {
			// A list with as many numbers as the die has faces could have been meant as a count for each face.
			const couldBeCounts = rollsAdded === change.add.length;
			return `Added a list of ${counted(rollsAdded, 'roll')}${couldBeCounts ? ', not counts' : ''}.`;
		}
		case 'counts':
			return `Added the counts of ${counted(rollsAdded, 'roll')}.`;
		case 'replace': {
			// `add` is the difference from the old counts, and may be negative, so the sum below is the new total.
			const replaced = rollsBefore > 0 ? `, in place of ${counted(rollsBefore, 'roll')}` : '';
			return `The counts of ${counted(rollsBefore + rollsAdded, 'roll')}${replaced}.`;
		}
		case 'correction':
			return `Changed the counts of group ${change.group}.`;
		case 'clear':
			return `Cleared ${counted(rollsBefore, 'roll')}.`;
		default:
			return undefined;
	}
}

/** The latest faces that were entered one by one, oldest first. The list stops at any other kind of change. */
export function latestFaces(latest: CountChange | undefined, maxFaces: number): number[] {
	const faces: number[] = [];

	// For a single roll, `how` is the face. For every other change it is a word, such as 'clear'.
	let change = latest;
	while (typeof change?.how === 'number' && faces.length < maxFaces) {
		faces.unshift(change.how);
		change = change.previous;
	}
	return faces;
}

/** Reveals whether the mystery die of a seed was loaded. */
export function revealLine(seed: string): string {
	// The face that a loaded die favours is settled before any roll, so no rolls are asked for.
	const { favourite } = mysteryOf(seed, 0);
	return favourite
		? `It was loaded: the ${favourite} comes up ${percent(LOADED_CHANCE, 0)} of the time.`
		: 'It was not loaded: any gaps were chance alone.';
}

function kindName(kind: DieKind): string {
	if (kind === 'totals') return 'two dice';
	return kind === USUAL_SIDES ? 'die' : `${kind}-sided die`;
}

/** The counts that a die had each time it was cleared or replaced in this visit, oldest first. */
function discardedCounts(latest: CountChange | undefined): (readonly number[])[] {
	const discarded: (readonly number[])[] = [];
	for (let change = latest; change; change = change.previous) {
		if (change.how === 'clear' || change.how === 'replace') discarded.unshift(change.countsBefore);
	}
	return discarded;
}

/**
 * Lists the counts of each die that was changed in this visit, in the form that `fair --counts` takes.
 * Counts that were cleared or replaced come first, so that they are not lost.
 */
export function ownDiceResults(state: State): { name: string; result: string }[] {
	return changedKinds(state.fair).flatMap((kind) => {
		const earlier = discardedCounts(state.fair.changes[kind]).map((counts) => ({
			name: `Your earlier ${kindName(kind)}`,
			counts,
		}));
		const current = { name: `Your ${kindName(kind)}`, counts: ownDie(state, kind).counts };

		return [...earlier, current]
			.filter(({ counts }) => sum(counts) > 0)
			.map(({ name, counts }) => ({
				name,
				result: `${counted(sum(counts), 'roll')}, counts ${counts.join(',')}`,
			}));
	});
}

/** Whether the player's rolls will be there on the next visit, which is the next run of the program. */
function isKept(state: State): boolean {
	return state.fair.savesRolls && isSaving(state);
}

/** Names the player's own die, and says whether its rolls are kept. A kept die with no saved rolls gets only its name. */
export function ownDieName(state: State): string {
	const kind = ownKind(state);
	const name = `Your ${kindName(kind)}`;
	if (!isKept(state)) return `${name}, not kept`;

	const savedSince = state.book.savedDice.dice[kind]?.since;
	return savedSince ? `${name}, kept since ${dateOf(savedSince)}` : name;
}

/** Names the player's own die once it holds a class's rolls, which are no longer of one die. */
function classDieName(state: State): string {
	const groups = groupsOf(state);
	const hasOtherRolls = sum(ownDie(state).counts) > sum(groups.map(({ rolls }) => rolls));
	const name = hasOtherRolls ? 'All rolls pooled' : `${counted(groups.length, 'group')} pooled`;

	return isKept(state) ? name : `${name}, not kept`;
}

function howToEnterRolls(kind: DieKind): string {
	if (!needsSeparators(kind)) return `Roll a real die, and press 1 to ${kind}.`;
	return `Type each ${kind === 'totals' ? 'total' : 'roll'}, and Space after it.`;
}

/** The caption for the die on show. It says where the rolls came from, or what to do next. */
export function captionOf(state: State): string {
	const { shownDie } = state.fair;

	if (!shownDie) {
		const change = changeLine(lastChange(state));
		return change ? `${change} Backspace undoes it.` : howToEnterRolls(ownKind(state));
	}

	if (shownDie.kind === 'mystery') return shownDie.revealed ? revealLine(shownDie.seed) : ABOUT_MYSTERY;
	if (shownDie.kind === 'group') return ABOUT_EACH_GROUP;

	const [howFileWasRead = '', ...notes] = readingLines(shownDie.reading);
	return notes.length > 0 ? `${howFileWasRead} Notes are below.` : howFileWasRead;
}

/** Names the die on show. */
export function dieName(state: State): string {
	const { shownDie } = state.fair;
	if (!shownDie) return hasSeveralGroups(state) ? classDieName(state) : ownDieName(state);

	if (shownDie.kind === 'mystery') {
		return shownDie.revealed ? `Mystery die. ${seedLine(shownDie.seed)}` : 'Mystery die';
	}

	const { name } = dieOnShow(state);
	const shownName = shownDie.kind === 'file' && name === UNNAMED_DIE ? 'From a file' : excerpt(name);

	// Among several dice, index 0 stands for all of them pooled together.
	const diceCount = diceInList(shownDie).length;
	const isOneOfSeveral = diceCount > 1 && shownDie.index > 0;
	return isOneOfSeveral ? `${shownName} (${shownDie.index} of ${diceCount})` : shownName;
}

/** The label of the choice that splits a file into one die for each value of a column, or that undoes the split. */
export function splitLabel(column: string | undefined): string {
	return column === undefined ? 'No split' : `Split by ${cutShort(column, MAX_COLUMN_IN_LABEL)}`;
}

/** Tells line mode's user that a file can be split, if it can. */
export function splitOffer({ columns, by }: Split): string | undefined {
	if (columns.length === 0 || by !== undefined) return undefined;

	const answers = columns.map((column) => `split ${excerpt(column)}`);
	return `To test the rolls apart for each value of a column, type ${list(answers, 'or')}.`;
}
