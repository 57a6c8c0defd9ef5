// Weighs what a throw of the challenge pays against its odds, as a player can by counting. A target is what two dice
// must show to win, and its `ways` are how many of the 36 `PAIRS` of faces do so. A win gains `pays` times the bet,
// and a miss loses the bet unless a reroll of one die saves it.

import { DIE_FACES, PAIRS } from '../rules/two-dice.ts';
import { sum } from '../sum.ts';
import type { ThrowTerms } from './tables.ts';
import { missGroupsOf, type WinTarget } from './targets.ts';

/** The payout at which a bet on a target would break even in the long run. */
export function fairPayout({ ways }: WinTarget): number {
	return (PAIRS.length - ways) / ways;
}

/** What a bet of $1 gains on average, if it wins in so many of the 36 ways. A win also returns the bet. */
function gainFrom(winningWays: number, pays: number): number {
	return (winningWays * (pays + 1)) / PAIRS.length - 1;
}

/** What a bet of $1 gains on average with no reroll. It is negative if the throw pays less than its odds, and 0 if fair. */
export function averageGain({ target, pays }: ThrowTerms): number {
	return gainFrom(target.ways, pays);
}

/** What a bet of $1 gains on average if a miss is always rerolled. */
export function averageGainWithReroll({ target, pays }: ThrowTerms): number {
	// The misses come in groups, by how many faces of a reroll would save them.
	const savedWays = missGroupsOf(target).map(
		(group) => (group.ways * group.savingFaceCount) / DIE_FACES.length,
	);
	return gainFrom(target.ways + sum(savedWays), pays);
}

/** The lowest whole payout at which a bet on a target gains on average, if a miss is always rerolled. */
export function lowestGoodPayoutWithReroll(target: WinTarget): number {
	let pays = 1;
	while (averageGainWithReroll({ target, pays }) <= 0) pays++;
	return pays;
}
