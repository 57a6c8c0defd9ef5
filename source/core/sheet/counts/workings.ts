// What a worksheet may work out from the counts of its dice, such as expected counts or percentages. These "workings"
// stand beside the dice and look like them, so the reader works them out too, and compares.
// Every list of numbers here has one number for each face, in the order in which the sheet lists the faces.

import { type DieKind, facesOf, isFace, pool } from '../../fair/die.ts';
import { waysToRoll } from '../../rules/two-dice.ts';
import { sum } from '../../sum.ts';
import { FEWEST_TELLING_FACES } from '../patterns.ts';
import type { NonDieRole } from '../reading.ts';

export type Numbers = readonly number[];

/** One thing that can be worked out, and the role that a row or a column has if it holds those numbers. */
export type Working = { readonly role: NonDieRole; readonly numbers: Numbers };

/**
 * Whether some numbers are those of a working, to within `margin`.
 * A NaN in the working, such as comes of a cell with no count, agrees with anything.
 */
export function agrees(numbers: Numbers, working: Numbers, margin = 0): boolean {
	return numbers.every((number, index) => {
		const worked = working[index] ?? Number.NaN;
		return Number.isNaN(worked) || Math.abs(number - worked) <= margin;
	});
}

/** What a worksheet may work out from one die's counts. */
export function workingsOfDie(counts: Numbers, faces: Numbers, kind: DieKind): Working[] {
	const rolls = sum(counts);
	const runningSums = counts.map((_, index) => sum(counts.slice(0, index + 1)));

	// With so few faces, a real die's counts would too often match the other workings by chance.
	if (faces.length < FEWEST_TELLING_FACES) return [{ role: 'running', numbers: runningSums }];

	// A sheet may leave out a face that never came. If its faces are not this die's, they are taken as all there are.
	const isOfThisDie = faces.every((face) => isFace(face, kind));
	const allFaces = isOfThisDie ? facesOf(kind) : faces;

	// The total of two dice has more ways to make some "faces" than others. One die has one way to make each.
	const waysOfFace = (face: number) => (isOfThisDie && kind === 'totals' ? waysToRoll(face) : 1);
	const allWays = sum(allFaces.map(waysOfFace));
	const expected = faces.map((face) => (rolls * waysOfFace(face)) / allWays);
	const gaps = counts.map((count, index) => count - (expected[index] ?? 0));

	return [
		{ role: 'running', numbers: runningSums },
		// The caller allows a margin of a half. Without the rounding, a real die whose counts are 2s and 3s would pass
		// for an expected 2.5.
		{ role: 'expected', numbers: expected.map(Math.round) },
		// A sheet may give what is expected as the ways to make each face, such as 6 for a total of 7.
		{ role: 'expected', numbers: faces.map(waysOfFace) },
		{ role: 'shares', numbers: counts.map((count) => (100 * count) / rolls) },
		{ role: 'derived', numbers: gaps },
		{ role: 'derived', numbers: gaps.map(Math.abs) },
		{ role: 'derived', numbers: gaps.map((gap) => gap ** 2) },
		// Each face times its count is the first step to the mean roll.
		{ role: 'derived', numbers: counts.map((count, index) => count * (faces[index] ?? 0)) },
	];
}

/** The mean, the highest and the lowest count of each face, among several dice. */
export function statisticsOfDice(dice: readonly Numbers[]): Numbers[] {
	const totals = pool(dice);
	const countsByFace = totals.map((_, index) => dice.map((counts) => counts[index] ?? 0));
	return [
		totals.map((total) => total / dice.length),
		countsByFace.map((counts) => Math.max(...counts)),
		countsByFace.map((counts) => Math.min(...counts)),
	];
}
