// Several copies of the program can run at once and share the saved rolls. The history holds only differences, so a
// copy that acted on counts which are out of date would clear rolls twice, and then put them back twice.
// Each copy therefore takes the file's counts before it changes them.

import type { DieKind } from '../../core/fair/die.ts';
import type { State } from '../state.ts';
import { type CountChange, changedKinds, ownKind } from './own-die.ts';
import type { SavedDice, SavedDie } from './saved.ts';

/** This visit's changes without those since its last Clear, whose rolls another copy has now cleared. */
function backToLastClear(latest: CountChange | undefined): CountChange | undefined {
	let change = latest;
	while (change && change.how !== 'clear') change = change.before;
	return change;
}

/** Whether a die's rolls have all been cleared. It may have been given new ones since, which then have a new date. */
function wasCleared(before: SavedDie | undefined, now: SavedDie | undefined): boolean {
	return before !== undefined && now?.since !== before.since;
}

/** Takes the saved dice from the file. A change whose rolls are gone can no longer be undone, or others' rolls would go. */
export function withSavedDice(state: State, { dice }: SavedDice): State {
	const { book, fair } = state;
	if (JSON.stringify(dice) === JSON.stringify(book.savedDice.dice)) return state;

	// `last` stays as it is, since it decides which die is on show.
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
