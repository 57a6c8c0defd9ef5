// The saved rolls of the player's real dice, which they enter to test whether the dice are fair.
// The counts are added up from the entries of the history, the file that keeps results between runs of the program.

import type { DieKind } from '../../core/fair/die.ts';
import { sum } from '../../core/sum.ts';
import type { Dated, RollsEntry } from '../records/entry.ts';

export type SavedDie = {
	/** How often each face came up, lowest face first. */
	readonly counts: readonly number[];
	/** When the first of these rolls was saved, as an ISO 8601 timestamp. */
	readonly since: string;
};

export type SavedDice = {
	/** A kind of die with no rolls is absent. */
	readonly dice: Readonly<Partial<Record<DieKind, SavedDie>>>;
	/** The kind of die whose rolls were changed most recently. */
	readonly last?: DieKind;
};

export const NO_SAVED_DICE: SavedDice = { dice: {} };

/** Applies one entry of the history to the saved dice. */
export function withRollsEntry({ dice }: SavedDice, entry: Dated<RollsEntry>): SavedDice {
	const before = dice[entry.die];

	// An entry may take away rolls that another running instance of the program has just cleared, so a count stops at 0.
	const counts = entry.add.map((added, index) => Math.max(0, (before?.counts[index] ?? 0) + added));

	// Only an undo has its own `since`, which is when the rolls that it puts back were first saved.
	const since = before?.since ?? entry.since ?? entry.at;
	const after = sum(counts) > 0 ? { counts, since } : undefined;

	return { dice: { ...dice, [entry.die]: after }, last: entry.die };
}
