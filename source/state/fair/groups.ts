// In a class, each group of pupils rolls a die and calls out its counts, and the teacher adds them to one die.
// The groups are not stored. They are read from this visit's changes, so that undoing a change also mends the list.

import { pool } from '../../core/fair/die.ts';
import { sum } from '../../core/sum.ts';
import type { State } from '../state.ts';
import { type CountChange, changeCounts, lastChange } from './own-die.ts';

export type Group = {
	/** The group's place in the order of entry, from 1. */
	readonly number: number;
	/** How often each face came up, lowest face first. */
	readonly counts: readonly number[];
	readonly rolls: number;
};

/** How a class's totals compare. A total unlike the others is most often a mistyped count. */
export type TotalsCheck = {
	/** The median of the groups' totals. */
	readonly usualRolls: number;
	/** Whether more than half of the groups have exactly that total. */
	readonly isShared: boolean;
	readonly unlikeGroups: readonly Group[];
};

/** Of two totals that differ, there is no telling which is the unlike one. */
const FEWEST_GROUPS_TO_COMPARE = 3;

/** Where the totals vary anyway, one stands out only if it is this many times larger or smaller than usual. */
const UNLIKE_RATIO = 1.5;

/** The changes that made the current die's counts, oldest first. Clearing or replacing the rolls starts afresh. */
function changesInForce(state: State): CountChange[] {
	const changes: CountChange[] = [];
	for (let change = lastChange(state); change && change.how !== 'clear'; change = change.before) {
		changes.push(change);
		if (change.how === 'replace') break;
	}
	return changes.reverse();
}

/** The groups whose counts this visit has added to the current die, with their corrections. */
export function groupsOf(state: State): Group[] {
	const countsByGroup: (readonly number[])[] = [];

	for (const { how, was, add, group = 0 } of changesInForce(state)) {
		if (how === 'counts') countsByGroup.push(add);
		if (how === 'replace') countsByGroup.push(pool([was, add]));
		if (how !== 'correction') continue;

		const index = group - 1;
		const corrected = pool([add, countsByGroup[index] ?? []]);
		if (sum(corrected) > 0) countsByGroup[index] = corrected;
		else countsByGroup.splice(index, 1);
	}

	return countsByGroup.map((counts, index) => ({ number: index + 1, counts, rolls: sum(counts) }));
}

/** Gives a group new counts, as one change that can be undone. With no counts, the group is removed. */
export function correctGroup(state: State, group: Group, counts: readonly number[]): State {
	const isUnchanged = counts.join() === group.counts.join();
	if (isUnchanged) return state;

	return changeCounts(state, 'correction', { added: counts, removed: group.counts, group: group.number });
}

/** Finds the groups whose totals are unlike the others. If most groups share one total, any other total is. */
export function checkTotals(groups: readonly Group[]): TotalsCheck {
	const totals = groups.map(({ rolls }) => rolls).sort((a, b) => a - b);
	const usualRolls = totals[Math.floor(totals.length / 2)] ?? 0;
	const isShared = totals.filter((rolls) => rolls === usualRolls).length > totals.length / 2;

	const ratioAllowed = isShared ? 1 : UNLIKE_RATIO;
	const isUnlike = ({ rolls }: Group) =>
		rolls > usualRolls * ratioAllowed || rolls * ratioAllowed < usualRolls;
	const unlikeGroups = groups.length >= FEWEST_GROUPS_TO_COMPARE ? groups.filter(isUnlike) : [];

	return { usualRolls, isShared, unlikeGroups };
}
