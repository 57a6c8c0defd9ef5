// In a school class, each group of pupils rolls a die and hands in a count for each face. This file is the part of
// line mode that lists those groups, tests one group's counts for bias, and corrects or removes a group.

import { type GroupCounts, parseGroupCounts } from '../core/fair/input.ts';
import { accept } from '../core/input/problem.ts';
import { tidy } from '../core/input/tidy.ts';
import { dieOfGroup, groupsOf } from '../state/fair/groups.ts';
import { lastChange, ownKind } from '../state/fair/own-die.ts';
import { changeLine } from '../words/fair/entry.ts';
import { groupLine, groupVerdictLine, unlikeRollCountsLine } from '../words/fair/groups.ts';
import { dieLines } from '../words/fair/report.ts';
import { describeProblem } from '../words/problems.ts';
import type { Dialogue } from './dialogue.ts';

/** What an answer asks to be done to one group. */
export type GroupCorrection = {
	readonly groupNumber: number;
	/** The group's new counts, as typed, perhaps after a new name. Absent if the group is to be removed. */
	readonly countsText?: string;
};

export const GROUPS_HELP =
	'Each line of counts is a group. To add a named group, put its name and a colon before the counts. Type groups to list them, group 2 to test that group alone, group 2 and new counts to correct it, or remove group 2 to remove it.';

const NO_SUCH_GROUP = 'There is no such group. Type groups to list them.';

/**
 * Matches `group 2 9 11 10`, with or without a colon, and `group 2 Ann: 9 11 10`.
 * An answer with a dot or a slash among its counts is left to be a file name.
 */
const CORRECT_ANSWER = /^group (?<group>\d+)[: ]+(?<counts>([^:]+: ?)?\d[^./\\]*)$/i;
const REMOVE_ANSWER = /^remove group (?<group>\d+)$/i;
const TEST_ANSWER = /^group (?<group>\d+)$/i;

/** Reads an answer that corrects or removes a group. Any other answer gives undefined. */
export function parseGroupCorrection(answer: string): GroupCorrection | undefined {
	const text = tidy(answer);
	const parts = (CORRECT_ANSWER.exec(text) ?? REMOVE_ANSWER.exec(text))?.groups;
	return parts && { groupNumber: Number(parts.group), countsText: parts.counts };
}

/** Reads the number in an answer that asks for one group's verdict. Any other answer gives undefined. */
export function parseGroupToTest(answer: string): number | undefined {
	const digits = TEST_ANSWER.exec(tidy(answer))?.groups?.group;
	return digits === undefined ? undefined : Number(digits);
}

/** Prints the whole verdict on one group's rolls, with its working. */
export function sayGroupReport(dialogue: Dialogue, groupNumber: number): Promise<void> {
	const { state, isSpoken } = dialogue;
	const group = groupsOf(state)[groupNumber - 1];
	if (!group) return dialogue.say(NO_SUCH_GROUP);

	return dialogue.say(...dieLines(dieOfGroup(group, ownKind(state)), isSpoken));
}

/** Lists every group with its counts and its verdict, and points out any whose number of rolls is unlike the others'. */
export function sayGroups(dialogue: Dialogue): Promise<void> {
	const groups = groupsOf(dialogue.state);
	if (groups.length === 0)
		return dialogue.say('There are no groups yet. Type add before the counts of each.');

	const kind = ownKind(dialogue.state);
	const verdicts = groups.map((group) => groupVerdictLine(group, kind));
	return dialogue.say(...groups.map(groupLine), ...verdicts, unlikeRollCountsLine(groups));
}

/**
 * Prints the verdict and the counts of the group that was just added, unless it is the only group and has no name.
 * It also points out any group whose number of rolls is unlike the others'.
 */
export async function sayLatestGroup(dialogue: Dialogue): Promise<void> {
	const groups = groupsOf(dialogue.state);
	const latest = groups.at(-1);
	if (!latest || (groups.length === 1 && latest.name === undefined)) return;

	await dialogue.say(groupVerdictLine(latest, ownKind(dialogue.state)), groupLine(latest));

	const unlikeRollCounts = unlikeRollCountsLine(groups);
	if (unlikeRollCounts)
		await dialogue.say(`${unlikeRollCounts} To correct one, type group, its number and its counts.`);
}

/** Corrects or removes a group, and says so. Gives false, once it has said why, if nothing was changed. */
export async function applyGroupCorrection(
	dialogue: Dialogue,
	{ groupNumber, countsText }: GroupCorrection,
): Promise<boolean> {
	const group = groupsOf(dialogue.state)[groupNumber - 1];
	if (!group) {
		await dialogue.say(NO_SUCH_GROUP);
		return false;
	}

	// A group is removed by correcting it to have no counts.
	const typed =
		countsText === undefined
			? accept<GroupCounts>({ counts: [] })
			: parseGroupCounts(countsText, ownKind(dialogue.state));
	if (!typed.ok) {
		await dialogue.say(describeProblem(typed.problem));
		return false;
	}

	const corrected = { ...typed.value, name: typed.value.name ?? group.name };
	const changeBefore = lastChange(dialogue.state);
	const state = await dialogue.dispatch({ type: 'fair/correct', group, corrected });
	const change = lastChange(state);
	// No change is recorded if the group already had these counts and this name.
	if (change === changeBefore) {
		await dialogue.say(groupLine(group));
		return false;
	}

	await dialogue.say(changeLine(change), unlikeRollCountsLine(groupsOf(state)));
	return true;
}
