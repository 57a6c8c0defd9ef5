// Takes many rolls at once into the fair-die test: counts for each face, pasted text, or the path of a file.
// Counts are applied straight away. Text and files can be long, so a job reads them and reports back.
// A group is one set of counts among several, as when each group of pupils in a class calls out its own.
// To correct a group, the player brings its counts back into the form's field and changes them.
// The player's "own" die is the one that typed rolls and counts are added to.

import {
	type GroupCounts,
	parseRollsInput,
	type RollsInput,
	type RollsSource,
} from '../../core/fair/input.ts';
import { accept, type Parsed } from '../../core/input/problem.ts';
import { tidy } from '../../core/input/tidy.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { draftOf } from '../draft.ts';
import { defineField, type Form, formScreen, withFormText } from '../forms/form.ts';
import { type Job, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { groupInField, stopCorrecting } from './correcting.ts';
import { correctGroup, type Group, groupsOf } from './groups.ts';
import { changeCounts, ownDie, ownKind } from './own-die.ts';
import { type Split, showDie } from './shown-die.ts';

/** A screen from which rolls can be read. */
export type ScreenThatReads = {
	/**
	 * The id of the job that is reading rolls, and what it reads. Absent when nothing is being read. `split` is given
	 * when a file is read again to be divided into several dice.
	 */
	readonly pendingRead?: { readonly id: number; readonly source: RollsSource; readonly split?: Split };
};

/** Shows the same screen afresh, with no read under way. */
function resetScreen(state: State): State {
	const isFormOpen = state.screen.kind === 'fairForm';
	return { ...state, screen: isFormOpen ? formScreen('fairForm') : { kind: 'fair' } };
}

/** Empties the form once its input has been used. An open form stays open, ready for the next group's counts. */
function clearInput(state: State): State {
	return resetScreen(stopCorrecting(withFormText(state, 'fairForm', {})));
}

/** Starts a job to read text or a file, unless one is being read already. */
export function startReading(state: State, source: RollsSource, split?: Split): State {
	const { screen } = state;
	if (screen.kind !== 'fair' && screen.kind !== 'fairForm') return state;
	if (screen.pendingRead) return { ...state, notice: { kind: 'stillReading' } };

	return withJob(state, (id) => ({ ...screen, pendingRead: { id, source, split } }));
}

function finishCorrecting(state: State, group: Group, corrected: GroupCounts): State {
	return correctGroup(clearInput(state), group, corrected);
}

/** The read that the screen on show is waiting for, if there is one. */
function readUnderWay({ screen }: State): ScreenThatReads['pendingRead'] {
	return 'pendingRead' in screen ? screen.pendingRead : undefined;
}

/**
 * Applies counts, or starts a job to read text or a file. Counts are added to the player's own die, or with `replaces`
 * they take the place of its rolls. While a group is being corrected, they replace only that group's counts.
 */
export function takeInput(
	state: State,
	input: Parsed<RollsInput>,
	{ replaces = false }: { replaces?: boolean } = {},
): State {
	if (!input.ok) return { ...state, notice: { kind: 'refused', problem: input.problem } };

	const entered = input.value;
	if (!('counts' in entered)) return startReading(state, entered);
	if (readUnderWay(state)) return { ...state, notice: { kind: 'stillReading' } };

	const groupBeingCorrected = groupInField(state);
	if (groupBeingCorrected) return finishCorrecting(state, groupBeingCorrected, entered);

	const cleared = clearInput(state);
	if (!replaces) return changeCounts(cleared, 'counts', { added: entered.counts, name: entered.name });

	return changeCounts(cleared, 'replace', { added: entered.counts, removed: ownDie(state).counts });
}

/** Whether the input was a bare list of rolls, of which nothing was skipped. A 0 read as a 10 was not skipped. */
function isPlainList({ shape, notes }: Reading): boolean {
	// `runs` is a list whose digits have no separators.
	const isList = shape === 'list' || shape === 'runs';
	return isList && notes.every(({ why }) => why === 'zeroIsHighest');
}

/**
 * Takes what the job has read. A plain list that was typed or pasted joins the player's own rolls.
 * A file or a table is shown by itself, so that different dice are never pooled without the player seeing it.
 */
export function takeReading(state: State, source: RollsSource, parsed: Parsed<Reading>): State {
	if (!parsed.ok) return { ...resetScreen(state), notice: { kind: 'refused', problem: parsed.problem } };

	const reading = parsed.value;
	const cleared = clearInput(state);
	if ('text' in source && isPlainList(reading)) {
		return changeCounts(cleared, 'list', { added: reading.dice[0]?.counts });
	}

	// `groupColumns` lists the columns that could split the file into several dice. A reading that is already split
	// lists none, so the list from the first reading is handed on.
	const split = readUnderWay(state)?.split ?? { columns: reading.groupColumns ?? [] };
	const shown = showDie(cleared, { kind: 'file', source, split, reading, index: 0 });

	return { ...shown, screen: { kind: 'fair' } };
}

/** The job that reads a screen's text or file, if a read is under way. */
export function jobOfPendingRead({ pendingRead }: ScreenThatReads, state: State): Job | undefined {
	if (!pendingRead) return undefined;

	const { id, source, split } = pendingRead;
	return {
		id,
		async run({ readRolls }, signal, report) {
			const parsed = await readRolls(source, ownKind(state), signal, split?.by);
			report({ type: 'fair/read', source, reading: parsed });
		},
	};
}

/** An empty field is valid and has no value, so that Enter on it can close the form or remove a group. */
const COUNTS_OR_PATH_FIELD = defineField('rolls', '', (text, { die }): Parsed<RollsInput | undefined> => {
	if (tidy(text) === '') return accept(undefined);
	return parseRollsInput(text, die, 'counts');
});

/** The form that asks for counts or the path of a file. */
export const FAIR_FORM: Form = {
	fields: [COUNTS_OR_PATH_FIELD],
	submit(state) {
		const input = COUNTS_OR_PATH_FIELD.read(draftOf(state, 'fairForm'));
		if (input.ok && input.value) return takeInput(state, accept(input.value));

		// A form is submitted only when its text is valid, so from here on the field is empty.
		const emptiedGroup = groupInField(state);
		if (emptiedGroup) return finishCorrecting(state, emptiedGroup, { counts: [] });

		// Once there are groups, Enter on the empty field is probably a double press. If it closed the form,
		// the next group's counts would be typed as single rolls.
		if (groupsOf(state).length > 0) return state;

		return { ...stopCorrecting(state), screen: { kind: 'fair' } };
	},
	paste: (state, text) => takeInput(state, parseRollsInput(text, ownKind(state), 'counts')),
};
