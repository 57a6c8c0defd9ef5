// Patterns that the numbers of rows and groups follow, and rolls do not.

import { type DieKind, highestFace } from '../fair/die.ts';

/** With fewer faces than this, real rolls and counts would too often follow a pattern by chance. */
export const FEWEST_TELLING_FACES = 4;

/** A fair die gives 1, 2, 3, 4, 5 once in 7,776 tries, so a column that counts up this far is numbering the rows. */
export const SURELY_NUMBERING = 5;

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

/** How many rolls it takes for a fair die to follow a pattern below only about one time in a thousand, or less. */
function enoughRolls(kind: DieKind): number {
	return Math.max(8, 48 / highestFace(kind));
}

/** Whether there are enough numbers, and they never fall (1, 1, 2), repeat (1, 3, 1, 3) or restart (1, 2, 3, 1, 2). */
export function isPatterned(values: readonly number[], kind: DieKind): boolean {
	if (values.length < enoughRolls(kind)) return false;

	const firstFall = values.findIndex((value, index) => value < (values[index - 1] ?? value));
	if (firstFall < 0) return true;

	const goesRound = values.every((value, index) => value === values[index % firstFall]);
	// Real rolls of two or three sides are too often either 1 or the next number up, so this needs a larger die.
	const startsAgain =
		highestFace(kind) > 3 && everyStep(values, (value, before) => value === before + 1 || value === 1);
	return goesRound || startsAgain;
}

/** Whether numbers keep off the top third of a die's faces for longer than rolls are at all likely to. */
export function staysLow(values: readonly number[], kind: DieKind): boolean {
	const reach = Math.max(...values) / highestFace(kind);
	if (reach <= 1 / 2) return values.length >= 2 * enoughRolls(kind);
	return reach <= 2 / 3 && values.length >= 3 * enoughRolls(kind);
}
