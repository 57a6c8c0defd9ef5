import { countsOf, type Die, type DieKind, dieOf, pool, USUAL_SIDES } from '../../core/fair/die.ts';
import { MAX_ROLLS } from '../../core/fair/input.ts';
import { sum } from '../../core/sum.ts';
import { withLogged } from '../records/log.ts';
import type { State } from '../state.ts';
import type { Fair } from './fair.ts';
/** A change to the player's own rolls. Each holds the one before it, so that all can be taken back. */
export type Change = {
	/** A face that was entered, or what was done to many rolls at once. */
	readonly how: number | 'list' | 'counts' | 'replace' | 'clear' | 'text';
	/** The counts before it, when those were first kept, and what it added to each. */
	readonly was: readonly number[];
	readonly since?: string;
	readonly add: readonly number[];
	readonly before?: Change;
};

/** The kinds of die that the full screen offers. */
export const OWN_KINDS: readonly DieKind[] = [4, 6, 8, 10, 12, 20, 'totals'];

/** The kind of die that rolls are being entered for. Until one is picked, it is the one that was kept last. */
export function ownKind({ fair, book }: State): DieKind {
	return fair.kind ?? ((fair.savesRolls && book.kept.last) || USUAL_SIDES);
}

/** This run's latest change to the rolls of that kind. */
export function lastChange(state: State): Change | undefined {
	return state.fair.changes[ownKind(state)];
}

/** The player's own die of a kind. An unsaved one is only this run's changes. */
export function ownDie(state: State, kind = ownKind(state)): Die {
	const change = state.fair.changes[kind];
	const counts = !state.fair.savesRolls
		? change && pool([change.was, change.add])
		: state.book.kept.dice[kind]?.counts;
	return dieOf(kind, counts ?? countsOf([], kind));
}

/** The kinds of die that this run has changed. */
export function changedKinds({ changes }: Fair): DieKind[] {
	return Object.keys(changes).map((key) => (key === 'totals' ? key : Number(key)));
}

function withChange(state: State, last: Change | undefined, add: readonly number[], since?: string): State {
	const { savesRolls, changes } = state.fair;
	const kind = ownKind(state);
	const next = { ...state, fair: { savesRolls, kind, changes: { ...changes, [kind]: last } } };
	return !savesRolls ? next : withLogged(next, { kind: 'rolls', die: kind, add, ...(since && { since }) });
}

/** Adds some counts to the player's own rolls, having first taken some away. */
export function changed(
	state: State,
	how: Change['how'],
	more: readonly number[],
	fewer: readonly number[] = [],
): State {
	const was = ownDie(state).counts;
	const add = was.map((_, at) => (more[at] ?? 0) - (fewer[at] ?? 0));
	if (sum(was) + sum(add) > MAX_ROLLS)
		return { ...state, notice: { kind: 'refused', problem: { kind: 'tooManyRolls' } } };
	const since = state.book.kept.dice[ownKind(state)]?.since;
	return withChange(state, { how, was, since, add, before: lastChange(state) }, add);
}

/** Adds one roll. */
export function withRoll(state: State, face: number): State {
	return changed(state, face, countsOf([face], ownKind(state)));
}

/** Takes back the last change. */
export function takenBack(state: State): State {
	const last = lastChange(state);
	const add = last?.add.map((count) => 0 - count);
	return add ? withChange(state, last?.before, add, last?.since) : state;
}

/** Takes up the kept dice, and adds the unsaved rolls to them. */
export function kept(state: State): State {
	const { savesRolls, kind } = state.fair;
	const picking = (from: State, kind?: DieKind) => ({ ...from, fair: { ...from.fair, kind } });
	let next: State = { ...state, fair: { savesRolls: true, changes: {} } };
	for (const each of changedKinds(state.fair))
		next = changed(picking(next, each), 'counts', ownDie(state, each).counts);
	return !savesRolls ? picking(next, kind) : state;
}
