// What the fair-die test says about the groups of pupils in a class, whose counts are entered one after another.
// A group's total is its number of rolls.

import { type DieKind, facesOf, highestFace } from '../../core/fair/die.ts';
import { sum } from '../../core/sum.ts';
import { compareRollCounts, dieOfGroup, type Group } from '../../state/fair/groups.ts';
import { counted, list, number } from '../format.ts';
import { excerpt } from '../visible.ts';
import { headlineOf } from './verdict.ts';

export const ABOUT_COUNTS = 'Type how often each number came up.';
export const ABOUT_NAMES = 'A name and a colon may come first.';
export const HOW_TO_CORRECT = 'Change the counts, or empty the field to remove the group.';

/** A sentence names no more groups than this, so that it fits on one line. */
const MOST_GROUPS_NAMED = 3;

function countsName(kind: DieKind): string {
	return `counts of ${facesOf(kind)[0]} to ${highestFace(kind)}`;
}

/** Asks for the counts of a new group. */
export function newGroupPrompt(groupNumber: number, kind: DieKind): string {
	return `Enter group ${groupNumber}'s ${countsName(kind)}:`;
}

/** Asks for a group's counts again. */
export function correctionPrompt(group: Group, kind: DieKind): string {
	return `Correct group ${group.number}'s ${countsName(kind)}:`;
}

/** A group's number, and its name if it has one: `2 (Ann and Bo)`. */
function numberAndName({ number, name }: Group): string {
	return name === undefined ? String(number) : `${number} (${excerpt(name)})`;
}

/** The first line of the verdict on one group's rolls. */
export function groupVerdictLine(group: Group, kind: DieKind): string {
	return `Group ${numberAndName(group)} alone: ${headlineOf(dieOfGroup(group, kind))}.`;
}

/** A group with its total and its counts, as a sentence. */
export function groupLine(group: Group): string {
	return `Group ${numberAndName(group)} has ${counted(group.rolls, 'roll')}: ${group.counts.join(' ')}.`;
}

/** Says which group was taken back. Its counts are given, so that they can be typed again. */
export function takenBackLine(group: Group): string {
	return `Took back group ${numberAndName(group)}: ${group.counts.join(' ')}.`;
}

/** Points out the groups whose totals are unlike the others, if there are any. */
export function unlikeRollCountsLine(groups: readonly Group[]): string | undefined {
	// `usualRolls` is the median total.
	const { usualRolls, mostHaveUsualRolls, unlikeGroups } = compareRollCounts(groups);
	const [firstGroup] = unlikeGroups;
	if (!firstGroup) return undefined;

	const usual = `${mostHaveUsualRolls ? '' : 'about '}${number(usualRolls)}`;
	if (unlikeGroups.length === 1) {
		return `Group ${numberAndName(firstGroup)} has ${counted(firstGroup.rolls, 'roll')}, but most have ${usual}.`;
	}

	const numbers = unlikeGroups.map((group) => String(group.number));
	const who =
		numbers.length > MOST_GROUPS_NAMED ? `${numbers.length} groups` : `Groups ${list(numbers, 'and')}`;
	return `${who} do not have the usual ${counted(usualRolls, 'roll')}.`;
}

/** Says how many of a die's rolls belong to no group, such as those kept from an earlier lesson. */
export function otherRollsNote(groups: readonly Group[], allRolls: number): string | undefined {
	const otherRolls = allRolls - sum(groups.map(({ rolls }) => rolls));
	return otherRolls > 0 ? `and ${counted(otherRolls, 'other roll')}` : undefined;
}
