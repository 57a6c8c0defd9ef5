import { TOTALS, waysToRoll } from '../rules/lucky.ts';
import { sum } from '../sum.ts';

export const USUAL_SIDES = 6;
export const MIN_SIDES = 2;
export const MAX_SIDES = 100;

/** How often each face came up, lowest first. With `totals`, the eleven counts are of the totals of two dice. */
export type Die = { readonly name: string; readonly counts: readonly number[]; readonly totals: boolean };

/** The name of a die that was given none. */
export const UNNAMED = 'die';

/** The face, or the total, that each count belongs to. */
export function facesOf({ counts, totals }: Die): readonly number[] {
	return totals ? TOTALS : counts.map((_, index) => index + 1);
}

/** How many equally likely outcomes give each face. */
export function waysOf({ counts, totals }: Die): number[] {
	return totals ? TOTALS.map(waysToRoll) : counts.map(() => 1);
}

/** The chance of each face if the die is fair. */
export function chancesOf(die: Die): number[] {
	const ways = waysOf(die);
	const outcomes = sum(ways);
	return ways.map((count) => count / outcomes);
}
