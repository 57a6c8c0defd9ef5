// Advice on the size of a die is a claim too, so it needs evidence. A size is named only if the highest roll is
// near its top, and the rolls would then show no strong bias.

import { COMMON_SIDES, chancesOf, type DieKind, dieOf, facesOf, highestFace } from '../fair/die.ts';
import { chiSquareParts } from '../fair/pearson.ts';
import type { Extremes, RollsProblem } from '../fair/problem.ts';
import { chiSquareTail } from '../fair/tails.ts';
import { sum } from '../sum.ts';
import { faceShown, isRoll } from './cells.ts';

/** How often each whole number was seen. The index is the number itself, so it starts at 0. */
export type TimesSeen = readonly number[];

/** Coins and three-sided dice are rare, but their rolls would look biased on any larger die. */
const SIZES = [2, 3, ...COMMON_SIDES];

/** The highest roll must be at least this share of the highest face. */
const NEAR_TOP = 3 / 4;

/** Rolls that a fair die gives less often than this are not taken to be that die's. */
export const TOO_RARE = 0.001;

/** The lowest and the highest of the numbers that were seen. */
export function extremesOf(seen: TimesSeen): Extremes {
	return { lowest: seen.findIndex(Boolean), highest: seen.findLastIndex(Boolean) };
}

function isLikelyOf(seen: TimesSeen, kind: DieKind): boolean {
	const { highest } = extremesOf(seen);
	const areAllRolls = seen.every((times, value) => times === 0 || isRoll(value, kind));
	if (!areAllRolls || highest < NEAR_TOP * highestFace(kind)) return false;

	const counts = facesOf(kind).map((face) => sum(seen.filter((_, value) => faceShown(value, kind) === face)));
	const die = dieOf(kind, counts);

	// Chi-square is slow to notice that the faces at either end never come, so that is asked by itself.
	const chancesInSpan = chancesOf(die).slice(counts.findIndex(Boolean), counts.findLastIndex(Boolean) + 1);
	const chanceOfSpan = sum(chancesInSpan) ** sum(counts);
	const chanceOfBias = chiSquareTail(sum(chiSquareParts(die)), counts.length - 1);
	return chanceOfSpan >= 10 * TOO_RARE && chanceOfBias >= TOO_RARE;
}

/** The smallest size of die that is likely to have given some numbers, if there is one. */
export function likelySize(seen: TimesSeen): number | undefined {
	const smallest = SIZES.find((size) => size >= extremesOf(seen).highest);
	return smallest !== undefined && isLikelyOf(seen, smallest) ? smallest : undefined;
}

/** What to say of numbers that are not rolls of the die that was `asked` for: the likely dice, or else what was seen. */
export function adviceOn(
	seen: TimesSeen | undefined,
	asked: DieKind,
): Pick<RollsProblem, 'advice' | 'extremes'> {
	if (!seen) return {};

	const totals = isLikelyOf(seen, 'totals') ? 'totals' : undefined;
	const kinds = [totals, likelySize(seen)] as const;
	const advice = kinds.flatMap((kind) => (kind === undefined || kind === asked ? [] : { kind }));
	return advice.length > 0 ? { advice } : { extremes: extremesOf(seen) };
}
