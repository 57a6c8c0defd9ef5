// Describes the challenge's tables, and lists a run's throws (its track) in plain text. A table here is a set of
// rules: a cash goal, some rerolls and twelve throws. A twist is any table but the classic.

import type { Run } from '../../core/challenge/run.ts';
import { type ChallengeTable, hasMixedTargets, isTwist } from '../../core/challenge/tables.ts';
import type { WinTarget } from '../../core/challenge/targets.ts';
import { STARTING_CASH } from '../../core/rules/lucky.ts';
import { PAIRS } from '../../core/rules/two-dice.ts';
import { capitalised, counted, dollars } from '../format.ts';
import { tableLines } from '../table.ts';

/** A table's title, such as `Sixes`. */
export function tableTitle({ name }: ChallengeTable): string {
	return capitalised(name);
}

/** Says what a run on a table must do. */
export function tableAim({ goal, throws }: ChallengeTable): string {
	return `Turn ${dollars(STARTING_CASH)} into ${dollars(goal)} within ${throws.length} throws.`;
}

/** Gives a table's goal and rerolls in a few words. */
export function tableTerms({ goal, rerolls }: ChallengeTable): string {
	const rerollsText = rerolls === 0 ? 'no rerolls' : counted(rerolls, 'reroll');
	return `${dollars(STARTING_CASH)} into ${dollars(goal)}, with ${rerollsText}`;
}

/** Says when a table has a daily run. */
export function tableOccasion(table: ChallengeTable): string {
	if (!isTwist(table)) return 'Every day';
	return table.weekday ? `Every ${table.weekday}` : 'For practice';
}

/** Says how many of the ways in which two dice can fall meet a target, and so win a throw: `11 ways in 36`. */
export function waysText({ ways }: WinTarget): string {
	return `${counted(ways, 'way')} in ${PAIRS.length}`;
}

/** Lists the throws that a run has still to settle. Where all have the same target, the payouts say everything. */
export function remainingThrowsLines({ table, track, position }: Run, isSpoken: boolean): string[] {
	const firstNumber = position.throwsMade + 1;
	const remaining = track.slice(position.throwsMade);

	if (!hasMixedTargets(table)) {
		return [`Throws ${firstNumber} to ${track.length} pay: ${remaining.map(({ pays }) => pays).join(' ')}`];
	}
	if (isSpoken) {
		return remaining.map(
			({ target, pays }, index) =>
				`Throw ${firstNumber + index} needs ${target.phrase}, ${counted(target.ways, 'way')}, and pays ${pays}.`,
		);
	}

	const rows = remaining.map(({ target, pays }, index) => [
		String(firstNumber + index),
		target.label,
		String(target.ways),
		`${pays}x`,
	]);
	return tableLines([['Throw', 'Needs', `Ways in ${PAIRS.length}`, 'Pays'], ...rows], 'rlrr');
}
