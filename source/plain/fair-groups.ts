// A class's groups in line mode: listing them, and putting one right.

import { facesOf } from '../core/fair/die.ts';
import { parseCounts } from '../core/fair/input.ts';
import { accept } from '../core/input/problem.ts';
import { groupsOf } from '../state/fair/groups.ts';
import { lastChange, ownKind } from '../state/fair/own-die.ts';
import { changeLine } from '../words/fair/entry.ts';
import { groupLine, unlikeTotalsLine } from '../words/fair/groups.ts';
import { describeProblem } from '../words/problems.ts';
import type { Dialogue } from './dialogue.ts';

/** What an answer asks to be done to one group. */
export type GroupCorrection = {
	readonly groupNumber: number;
	/** The group's new counts, as typed. Absent if the group is to be removed. */
	readonly countsText?: string;
};

export const GROUPS_HELP =
	'Each line of counts is a group. groups lists them, group 2 before counts corrects that group, and remove group 2 removes it.';

/** Matches `group 2 9 11 10`, with or without a colon. An answer with a dot or a slash is left to be a file name. */
const CORRECT_ANSWER = /^group (?<group>\d+)[: ]+(?<counts>\d[^./\\]*)$/;
const REMOVE_ANSWER = /^remove group (?<group>\d+)$/;

/** Reads an answer that corrects or removes a group. Any other answer gives undefined. */
export function parseGroupCorrection(typedWord: string): GroupCorrection | undefined {
	const parts = (CORRECT_ANSWER.exec(typedWord) ?? REMOVE_ANSWER.exec(typedWord))?.groups;
	return parts && { groupNumber: Number(parts.group), countsText: parts.counts };
}

/** Lists every group with its counts, and points out totals unlike the others. */
export function sayGroups(dialogue: Dialogue): Promise<void> {
	const groups = groupsOf(dialogue.state);
	if (groups.length === 0)
		return dialogue.say('There are no groups yet. Type add before the counts of each.');

	return dialogue.say(...groups.map(groupLine), unlikeTotalsLine(groups));
}

/** Numbers the group that was just added, once there are several, and points out totals unlike the others. */
export async function sayLatestGroup(dialogue: Dialogue): Promise<void> {
	const groups = groupsOf(dialogue.state);
	const latest = groups.at(-1);
	if (!latest || groups.length === 1) return;

	await dialogue.say(groupLine(latest));

	const unlikeTotals = unlikeTotalsLine(groups);
	if (unlikeTotals)
		await dialogue.say(`${unlikeTotals} To correct one, type group, its number and its counts.`);
}

/** Corrects or removes a group, and says so. Gives false, once it has said why, if nothing was changed. */
export async function applyGroupCorrection(
	dialogue: Dialogue,
	{ groupNumber, countsText }: GroupCorrection,
): Promise<boolean> {
	const group = groupsOf(dialogue.state)[groupNumber - 1];
	if (!group) {
		await dialogue.say('There is no such group. Type groups to list them.');
		return false;
	}

	const faceCount = facesOf(ownKind(dialogue.state)).length;
	const counts = countsText === undefined ? accept([]) : parseCounts(countsText, faceCount);
	if (!counts.ok) {
		await dialogue.say(describeProblem(counts.problem));
		return false;
	}

	const changeBefore = lastChange(dialogue.state);
	const state = await dialogue.dispatch({ type: 'fair/correct', group, counts: counts.value });
	const change = lastChange(state);
	if (change === changeBefore) {
		await dialogue.say(groupLine(group));
		return false;
	}

	await dialogue.say(changeLine(change), unlikeTotalsLine(groupsOf(state)));
	return true;
}
