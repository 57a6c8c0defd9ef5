// The player's own dice: real dice whose rolls the player enters, to test whether they are fair.
// There is one of each kind, held as a count for each face. While rolls are being saved, the counts are those of
// `state.book`, which adds up the saved results, and every change is logged for saving. Otherwise the counts come
// from the changes of this visit (this run of the program) alone.

import {
	countsOf,
	type Die,
	type DieKind,
	dieOf,
	MAX_ROLLS,
	pool,
	USUAL_SIDES,
} from '../../core/fair/die.ts';
import { sum } from '../../core/sum.ts';
import type { RollsEntry } from '../records/entry.ts';
import { withLogged } from '../records/log.ts';
import type { State } from '../state.ts';

/** A change to the rolls of one die. Each change links to the one before it, so that all can be undone in turn. */
export type CountChange = {
	/**
	 * The face of a single roll, or what was done to many rolls: a `list` of rolls or some `counts` were added,
	 * counts came to `replace` the old ones, a group's counts got a `correction`, or the player chose to `clear` them.
	 */
	readonly how: number | 'list' | 'counts' | 'replace' | 'correction' | 'clear';
	/** For a correction, the number of the group of pupils whose counts it changed. */
	readonly group?: number;
	/** The name of the group whose counts were added or corrected, if it has one. */
	readonly name?: string;
	/** The counts before the change. */
	readonly countsBefore: readonly number[];
	/** When the rolls before the change were first saved, so that an undo can restore that date. */
	readonly since?: string;
	/** What the change added to each count. A negative number took rolls away. */
	readonly add: readonly number[];
	/** The previous change to the same die. */
	readonly previous?: CountChange;
	/**
	 * The latest earlier change that was neither a single roll nor a `list`.
	 * It lets the code that lists the groups' counts skip thousands of single rolls.
	 */
	readonly previousSkippingRolls?: CountChange;
};

/** Whether a change added a single roll. The `how` of such a change is its face, and that of any other is a word. */
export function isSingleRoll(change: CountChange | undefined): boolean {
	return typeof change?.how === 'number';
}

/** The change itself or, if it was a single roll or a `list`, the latest earlier change that was neither. */
export function skipAddedRolls(change: CountChange | undefined): CountChange | undefined {
	const isRollOrList = isSingleRoll(change) || change?.how === 'list';
	return isRollOrList ? change?.previousSkippingRolls : change;
}

/** The kinds of die that the full screen offers: a number of sides, or `totals` for the total of two six-sided dice. */
export const OWN_KINDS: readonly DieKind[] = [4, 6, 8, 10, 12, 20, 'totals'];

/** The kind of die that rolls are being entered for. Until the player picks, it is the kind that was saved last. */
export function ownKind({ fair, book }: State): DieKind {
	const lastSavedKind = fair.savesRolls ? book.savedDice.last : undefined;
	return fair.kind ?? lastSavedKind ?? USUAL_SIDES;
}

/** This visit's latest change to the die that rolls are being entered for. */
export function lastChange(state: State): CountChange | undefined {
	return state.fair.changes[ownKind(state)];
}

function ownCounts({ fair, book }: State, kind: DieKind): readonly number[] | undefined {
	if (fair.savesRolls) return book.savedDice.dice[kind]?.counts;

	// `pool` adds lists of counts face by face, which here gives the counts after the latest change.
	const change = fair.changes[kind];
	return change ? pool([change.countsBefore, change.add]) : undefined;
}

/** The player's own die of a kind, which by default is the kind that rolls are being entered for. */
export function ownDie(state: State, kind = ownKind(state)): Die {
	return dieOf(kind, ownCounts(state, kind) ?? countsOf([], kind));
}

/** The kinds of die that this visit has changed. */
export function changedKinds({ changes }: State['fair']): DieKind[] {
	return Object.keys(changes).map((key) => (key === 'totals' ? key : Number(key)));
}

/** Makes `latest` the current die's latest change, and logs the difference in its counts if rolls are being saved. */
function commitChange(
	state: State,
	latest: CountChange | undefined,
	difference: Pick<RollsEntry, 'add' | 'since'>,
): State {
	const { savesRolls, changes } = state.fair;
	const kind = ownKind(state);

	// The other fields of `fair` are dropped on purpose: a change ends any typing or correcting, and shows this die.
	const next = { ...state, fair: { savesRolls, kind, changes: { ...changes, [kind]: latest } } };

	return savesRolls ? withLogged(next, { kind: 'rolls', die: kind, ...difference }) : next;
}

/** Rolls to add and to remove, each given as a count for every face. */
type ChangeRequest = Pick<CountChange, 'group' | 'name'> & {
	readonly added?: readonly number[];
	readonly removed?: readonly number[];
};

/** Adds and removes rolls of the current die. Too many rolls are refused. */
export function changeCounts(
	state: State,
	how: CountChange['how'],
	{ added = [], removed = [], group, name }: ChangeRequest,
): State {
	const countsBefore = ownDie(state).counts;
	const add = countsBefore.map((_, index) => (added[index] ?? 0) - (removed[index] ?? 0));
	if (sum(countsBefore) + sum(add) > MAX_ROLLS) {
		return { ...state, notice: { kind: 'refused', problem: { kind: 'tooManyRolls' } } };
	}

	const since = state.book.savedDice.dice[ownKind(state)]?.since;
	const previous = lastChange(state);
	const change = {
		how,
		group,
		name,
		countsBefore,
		since,
		add,
		previous,
		previousSkippingRolls: skipAddedRolls(previous),
	};

	return commitChange(state, change, { add });
}

/** Adds one roll to the current die. */
export function withRoll(state: State, face: number): State {
	return changeCounts(state, face, { added: countsOf([face], ownKind(state)) });
}

/** Undoes the latest change to the current die, if this visit has made one. */
export function undoLastChange(state: State): State {
	const change = lastChange(state);
	if (!change) return state;

	// Subtracting from 0 avoids the -0 that negation would give.
	const add = change.add.map((count) => 0 - count);
	const { since } = change;

	return commitChange(state, change.previous, since ? { add, since } : { add });
}

function withKind(state: State, kind: DieKind | undefined): State {
	return { ...state, fair: { ...state.fair, kind } };
}

/** Starts saving rolls. The rolls entered so far are added to the saved dice, as one change for each kind. */
export function startSavingRolls(state: State): State {
	if (state.fair.savesRolls) return state;

	let next: State = { ...state, fair: { savesRolls: true, changes: {} } };
	for (const kind of changedKinds(state.fair)) {
		next = changeCounts(withKind(next, kind), 'counts', { added: ownDie(state, kind).counts });
	}

	return withKind(next, state.fair.kind);
}
