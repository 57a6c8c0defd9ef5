import type { DieKind } from '../../core/fair/die.ts';
import { sum } from '../../core/sum.ts';
import type { Dated } from '../records/book.ts';
/** A change to the counts of a kind of die. Changes add up in any order, so copies of the program lose none of each other's. */
export type RollsEntry = {
	readonly kind: 'rolls';
	readonly die: DieKind;
	readonly add: readonly number[];
	/** When rolls that are being put back were first kept. */
	readonly since?: string;
};

/** The rolls that are kept of each kind of die, and the kind that was changed last. */
export type KeptDice = {
	readonly dice: Readonly<
		Partial<Record<DieKind, { readonly counts: readonly number[]; readonly since: string }>>
	>;
	readonly last?: DieKind;
};

/** Enters one change. Two copies may both clear the same rolls, so a count stops at 0. */
export function withRolls({ dice }: KeptDice, { die, add, at, since = at }: Dated<RollsEntry>): KeptDice {
	const was = dice[die];
	const counts = add.map((more, face) => Math.max(0, more + (was?.counts[face] ?? 0)));
	const kept = sum(counts) > 0 ? { counts, since: was?.since ?? since } : undefined;
	return { dice: { ...dice, [die]: kept }, last: die };
}
