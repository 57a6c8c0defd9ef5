// In a class, each group of pupils rolls a die and calls out its counts, and the teacher adds them to one die.
// The groups are not stored. They are worked out from the list of changes to that die's counts,
// so that undoing a change also mends the groups.

import { type Die, type DieKind, dieOf, pool } from '../../core/fair/die.ts';
import type { GroupCounts } from '../../core/fair/input.ts';
import { sum } from '../../core/sum.ts';
import type { State } from '../state.ts';
import { type CountChange, changeCounts, lastChange, skipAddedRolls } from './own-die.ts';

export type Group = {
	/** The group's place in the order of entry, from 1. */
	readonly number: number;
	/** The name that it was given, if any. Two groups may share one, so only the number identifies a group. */
	readonly name?: string;
	/** How often each face came up, lowest face first. */
	readonly counts: readonly number[];
	readonly rolls: number;
};

/** How the groups' totals, their numbers of rolls, compare. A total unlike the others is most often a mistyped count. */
export type RollCountComparison = {
	/** The median of the groups' totals. */
	readonly usualRolls: number;
	/** Whether more than half of the groups have exactly that total. */
	readonly mostHaveUsualRolls: boolean;
	readonly unlikeGroups: readonly Group[];
};

/** Of two totals that differ, there is no telling which is the unlike one. */
const FEWEST_GROUPS_TO_COMPARE = 3;

/** Where the totals vary anyway, one stands out only if it is this many times larger or smaller than usual. */
const UNLIKE_RATIO = 1.5;

/** The changes that made the current die's groups, oldest first. Clearing or replacing the rolls starts afresh. */
function changesInForce(state: State): CountChange[] {
	const changes: CountChange[] = [];

	// Rolls that were entered singly or as a list belong to no group, so both steps below skip them.
	let change = skipAddedRolls(lastChange(state));
	while (change && change.how !== 'clear') {
		changes.push(change);
		if (change.how === 'replace') break;
		change = change.previousSkippingRolls;
	}
	return changes.reverse();
}

/** The groups whose counts this run of the program has added to the current die, with their corrections. */
export function groupsOf(state: State): Group[] {
	const entries: GroupCounts[] = [];

	for (const { how, countsBefore, add, name, group: correctedNumber = 0 } of changesInForce(state)) {
		// `countsBefore` holds the die's counts before the change, `add` the difference, and `pool` adds counts face by face.
		if (how === 'counts') entries.push({ name, counts: add });
		if (how === 'replace') entries.push({ counts: pool([countsBefore, add]) });
		if (how !== 'correction') continue;

		// A correction changes an earlier group, and removes the group if it leaves no rolls.
		const index = correctedNumber - 1;
		const counts = pool([add, entries[index]?.counts ?? []]);
		if (sum(counts) > 0) entries[index] = { name, counts };
		else entries.splice(index, 1);
	}

	return entries.map((entry, index) => ({ ...entry, number: index + 1, rolls: sum(entry.counts) }));
}

/** A group's rolls as a die of their own, to be tested apart from the rest. */
export function dieOfGroup({ number, name, counts }: Group, kind: DieKind): Die {
	return dieOf(kind, counts, name ?? `Group ${number}`);
}

/** Gives a group new counts and a new name, as one change that can be undone. With no counts, the group is removed. */
export function correctGroup(state: State, group: Group, { counts, name }: GroupCounts): State {
	const isUnchanged = counts.join() === group.counts.join() && name === group.name;
	if (isUnchanged) return state;

	return changeCounts(state, 'correction', {
		added: counts,
		removed: group.counts,
		group: group.number,
		name,
	});
}

/** Finds the groups whose number of rolls is unlike the others'. If most groups share one number, all others are unlike. */
export function compareRollCounts(groups: readonly Group[]): RollCountComparison {
	const rollCounts = groups.map(({ rolls }) => rolls).sort((a, b) => a - b);
	const usualRolls = rollCounts[Math.floor(rollCounts.length / 2)] ?? 0;
	const mostHaveUsualRolls = rollCounts.filter((rolls) => rolls === usualRolls).length > groups.length / 2;

	const ratioAllowed = mostHaveUsualRolls ? 1 : UNLIKE_RATIO;
	const isUnlike = ({ rolls }: Group) =>
		rolls > usualRolls * ratioAllowed || rolls * ratioAllowed < usualRolls;
	const unlikeGroups = groups.length >= FEWEST_GROUPS_TO_COMPARE ? groups.filter(isUnlike) : [];

	return { usualRolls, mostHaveUsualRolls, unlikeGroups };
}
