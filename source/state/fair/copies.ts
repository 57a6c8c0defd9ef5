// Several instances, or copies, of the program can run at once and share the saved rolls of the player's real dice.
// The file holds only differences to the counts. If two copies both cleared the same rolls, and both undid that, the
// rolls would come back twice. Each copy therefore reads the file's counts before it changes them.
// `state.book.savedDice` is what this copy knows of the file. `state.fair.changes` is its undo history for each die.

import type { DieKind } from '../../core/fair/die.ts';
import type { State } from '../state.ts';
import { type CountChange, changedKinds, ownKind } from './own-die.ts';
import type { SavedDice, SavedDie } from './saved.ts';

/**
 * Drops the changes made since this copy's last Clear, because another copy has now cleared the rolls they added.
 * If this copy has made no Clear, all its changes are dropped.
 */
function backToLastClear(latest: CountChange | undefined): CountChange | undefined {
	let change = latest;
	while (change && change.how !== 'clear') change = change.previous;
	return change;
}

/** Whether a die's rolls have all been cleared. `since` dates its first roll, so new rolls do not hide a Clear. */
function wasCleared(before: SavedDie | undefined, now: SavedDie | undefined): boolean {
	return before !== undefined && now?.since !== before.since;
}

/**
 * Takes the saved dice from the file. A change whose rolls another copy has cleared can no longer be undone,
 * because the undo would remove rolls that were added since.
 */
export function withSavedDice(state: State, { dice }: SavedDice): State {
	const { book, fair } = state;
	if (JSON.stringify(dice) === JSON.stringify(book.savedDice.dice)) return state;

	// `savedDice.last` is the kind of die that was changed last. It decides which die is on show, so the file's is not taken.
	const next = { ...state, book: { ...book, savedDice: { ...book.savedDice, dice } } };

	const isCleared = (kind: DieKind) => wasCleared(book.savedDice.dice[kind], dice[kind]);
	const clearedKinds = fair.savesRolls ? changedKinds(fair).filter(isCleared) : [];
	if (clearedKinds.length === 0) return next;

	const changes = { ...fair.changes };
	for (const kind of clearedKinds) changes[kind] = backToLastClear(changes[kind]);

	return { ...next, fair: { ...fair, changes, typing: undefined } };
}

/**
 * The file's saved dice, without the rolls of the current die that this copy has not shown yet.
 * Clear acts on these, so that it never removes a roll that the player has not seen.
 */
export function withoutUnseenRolls(state: State, inFile: SavedDice): SavedDice {
	const kind = ownKind(state);
	const seen = state.book.savedDice.dice[kind];
	const saved = inFile.dice[kind];
	if (!seen || !saved || wasCleared(seen, saved)) return { dice: { ...inFile.dice, [kind]: undefined } };

	const counts = saved.counts.map((count, index) => Math.min(count, seen.counts[index] ?? 0));
	return { dice: { ...inFile.dice, [kind]: { ...saved, counts } } };
}
