// In the fair-die test, each group of pupils in a class calls out its counts, which are typed into a form of one field.
// This file puts mistakes right: it undoes the last group, or brings any group's counts back into the field.

import { withFormText } from '../forms/form.ts';
import type { Direction, State } from '../state.ts';
import { compareRollCounts, type Group, groupsOf } from './groups.ts';
import { lastChange, undoLastChange } from './own-die.ts';

/** A group whose counts are in the field, to be corrected. */
export type Correcting = {
	readonly groupNumber: number;
	/** What the field held before, which comes back afterwards. */
	readonly textSetAside: string;
};

/** The text in the form's one field. */
export function fieldText(state: State): string {
	return state.drafts.fairForm?.rolls ?? '';
}

/** The group whose counts are in the field, if there is one. */
export function groupInField(state: State): Group | undefined {
	const { correcting } = state.fair;
	return correcting && groupsOf(state)[correcting.groupNumber - 1];
}

/** Abandons a correction. The field gets back the text that it held before, and no group changes. */
export function stopCorrecting(state: State): State {
	const { correcting } = state.fair;
	if (!correcting) return state;

	const restored = withFormText(state, 'fairForm', { rolls: correcting.textSetAside });
	return { ...restored, fair: { ...state.fair, correcting: undefined } };
}

function bringIntoField(state: State, group: Group): State {
	const textSetAside = state.fair.correcting?.textSetAside ?? fieldText(state);
	const label = group.name === undefined ? '' : `${group.name}: `;
	const filled = withFormText(state, 'fairForm', { rolls: label + group.counts.join(' ') });

	return { ...filled, fair: { ...state.fair, correcting: { groupNumber: group.number, textSetAside } } };
}

/**
 * Brings the previous or the next group into the field. Groups are numbered from 1, and stepping back stops there.
 * After the last group comes the place for a new one, so stepping on to it ends the correction.
 */
export function stepThroughGroups(state: State, by: Direction): State {
	const groups = groupsOf(state);
	const currentNumber = state.fair.correcting?.groupNumber ?? groups.length + 1;
	const group = groups[Math.max(1, currentNumber + by) - 1];

	return group ? bringIntoField(state, group) : stopCorrecting(state);
}

/** Brings into the field the next group whose number of rolls is unlike the others'. It wraps round at the end. */
export function jumpToUnlikeGroup(state: State): State {
	const { unlikeGroups } = compareRollCounts(groupsOf(state));
	const currentNumber = state.fair.correcting?.groupNumber ?? 0;
	const group = unlikeGroups.find(({ number }) => number > currentNumber) ?? unlikeGroups[0];

	return group ? bringIntoField(state, group) : state;
}

/**
 * Whether the field is empty, no group is being corrected, and the last change is of a kind that the form makes:
 * it added a group's `counts`, made a `correction` to them, or added a `list` of rolls.
 */
export function canTakeBackInForm(state: State): boolean {
	const how = lastChange(state)?.how;
	const isMadeByForm = how === 'counts' || how === 'correction' || how === 'list';
	return isMadeByForm && fieldText(state) === '' && !state.fair.correcting;
}

/** Undoes the last change. A group that this removes is remembered, so that its counts can be shown and typed again. */
export function takeBackInForm(state: State): State {
	if (!canTakeBackInForm(state)) return state;

	const takenBack = lastChange(state)?.how === 'counts' ? groupsOf(state).at(-1) : undefined;
	const undone = undoLastChange(state);
	return { ...undone, fair: { ...undone.fair, takenBack } };
}
