// Tells a column of rolls from one that numbers a sheet's rows or its groups of pupils. Such numbering follows
// patterns that rolls seldom do.

import { type DieKind, highestFace } from '../fair/die.ts';

/** With fewer faces than this, real rolls and counts would too often follow a pattern by chance. */
export const FEWEST_TELLING_FACES = 4;

/** A fair die gives 1, 2, 3, 4, 5 once in 7,776 tries, so a column that counts up this far is numbering the rows. */
export const SURELY_NUMBERING = 5;

/** A fair six-sided die follows one of the patterns below for this many rolls only about one time in a thousand. */
const ENOUGH_ROLLS_OF_SIX_SIDES = 8;

/** Whether each number and the one before it pass a test. */
export function everyStep(
	values: readonly number[],
	holds: (value: number, before: number) => boolean,
): boolean {
	return values.slice(1).every((value, index) => holds(value, values[index] ?? Number.NaN));
}

/** Whether some numbers count up by one, from 1 as people do or from 0 as programs do. */
export function countsUp(values: readonly number[]): boolean {
	const [first] = values;
	return (first === 0 || first === 1) && everyStep(values, (value, before) => value === before + 1);
}

/** Whether numbers go through some faces several times in order, as 1, 2, 3, 1, 2, 3 or as 1, 1, 2, 2, 3, 3. */
export function repeatsInOrder(numbers: readonly number[], faces: readonly number[]): boolean {
	const times = numbers.length / faces.length;
	if (faces.length < 2 || times < 2 || !Number.isInteger(times)) return false;

	const goesRound = numbers.every((number, row) => number === faces[row % faces.length]);
	return goesRound || numbers.every((number, row) => number === faces[Math.floor(row / times)]);
}

/** How many rolls it takes for a pattern to be no accident. A smaller die falls into patterns more easily, so needs more. */
function enoughRolls(kind: DieKind): number {
	return ENOUGH_ROLLS_OF_SIX_SIDES * Math.max(1, 6 / highestFace(kind));
}

/** Whether there are enough numbers, and they never fall (1, 1, 2), repeat (1, 3, 1, 3) or restart (1, 2, 3, 1, 2). */
export function isPatterned(values: readonly number[], kind: DieKind): boolean {
	if (values.length < enoughRolls(kind)) return false;

	const firstFall = values.findIndex((value, index) => value < (values[index - 1] ?? value));
	if (firstFall < 0) return true;

	// The numbers before the first fall are one round, which the rest must repeat.
	const goesRound = values.every((value, index) => value === values[index % firstFall]);
	if (goesRound) return true;

	// Real rolls of two or three sides are too often either 1 or the next number up, so this needs a larger die.
	return highestFace(kind) > 3 && everyStep(values, (value, before) => value === before + 1 || value === 1);
}

/**
 * Whether numbers keep off a die's higher faces for longer than rolls are at all likely to. On six sides that is 16
 * numbers with none above 3, or 24 with none above 4. A fair die does either less than once in 10,000 tries.
 */
export function staysLow(values: readonly number[], kind: DieKind): boolean {
	const shareOfFacesReached = Math.max(...values) / highestFace(kind);
	if (shareOfFacesReached <= 1 / 2) return values.length >= 2 * enoughRolls(kind);
	return shareOfFacesReached <= 2 / 3 && values.length >= 3 * enoughRolls(kind);
}
