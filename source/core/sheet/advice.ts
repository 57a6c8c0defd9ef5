// Suggests which die some numbers came from, when they do not suit the die that the user named. Wrong advice misleads,
// so a size is named only if the highest roll is near its top, and the rolls would then show no strong bias.
// A "size" is a number of sides. A "kind" of die is a size, or `totals` for the total of two six-sided dice.

import { COMMON_SIDES, chancesOf, type DieKind, dieOf, facesOf, highestFace } from '../fair/die.ts';
import { chiSquareParts } from '../fair/pearson.ts';
import type { Extremes, RollsProblem } from '../fair/problem.ts';
import { chiSquareTail } from '../fair/tails.ts';
import { sum } from '../sum.ts';
import { faceShown, isRoll } from './cells.ts';

/** How often each whole number was seen. The index is the number itself, so it starts at 0. */
export type TimesSeen = readonly number[];

/** The sizes that may be suggested. Sizes 2 and 3 are rare, but such rolls would look biased on any larger die. */
const SIZES = [2, 3, ...COMMON_SIDES];

/** The highest roll must be at least this share of the highest face. */
const NEAR_TOP = 3 / 4;

/** Numbers that a fair die would give less often than this are taken not to be its rolls. */
export const TOO_RARE = 0.001;

/** A die is not suggested if its chance of keeping every roll within the span that was seen is less than this. */
const TOO_NARROW = 0.01;

/** The lowest and the highest of the numbers that were seen. */
export function extremesOf(seen: TimesSeen): Extremes {
	return { lowest: seen.findIndex(Boolean), highest: seen.findLastIndex(Boolean) };
}

/** Whether a fair die of some kind could well have given the numbers that were seen. */
function couldComeFrom(seen: TimesSeen, kind: DieKind): boolean {
	const { highest } = extremesOf(seen);
	const areAllRolls = seen.every((times, value) => times === 0 || isRoll(value, kind));
	if (!areAllRolls || highest < NEAR_TOP * highestFace(kind)) return false;

	const counts = facesOf(kind).map((face) => sum(seen.filter((_, value) => faceShown(value, kind) === face)));
	const die = dieOf(kind, counts);

	// Chi-square is slow to notice that the faces at either end never come, so that has a test of its own.
	// The span runs from the lowest face that came to the highest.
	const chancesInSpan = chancesOf(die).slice(counts.findIndex(Boolean), counts.findLastIndex(Boolean) + 1);
	const chanceOfStayingInSpan = sum(chancesInSpan) ** sum(counts);
	const pValue = chiSquareTail(sum(chiSquareParts(die)), counts.length - 1);
	return chanceOfStayingInSpan >= TOO_NARROW && pValue >= TOO_RARE;
}

/** The smallest size of die that is likely to have given some numbers, if there is one. */
export function likelySize(seen: TimesSeen): number | undefined {
	const smallest = SIZES.find((size) => size >= extremesOf(seen).highest);
	return smallest !== undefined && couldComeFrom(seen, smallest) ? smallest : undefined;
}

/**
 * What to say of numbers that are not rolls of the die that was `asked` for: the likely dice, or else what was seen.
 * `seen` is undefined if some value could be the roll of no die at all.
 */
export function adviceOn(
	seen: TimesSeen | undefined,
	asked: DieKind,
): Pick<RollsProblem, 'advice' | 'extremes'> {
	if (!seen) return {};

	const totals = couldComeFrom(seen, 'totals') ? 'totals' : undefined;
	const kinds = [totals, likelySize(seen)] as const;
	const advice = kinds.flatMap((kind) => (kind === undefined || kind === asked ? [] : { kind }));
	return advice.length > 0 ? { advice } : { extremes: extremesOf(seen) };
}
