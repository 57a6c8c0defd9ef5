// Patterns that the numbers of rows and groups follow, and rolls do not.

import { type DieKind, highestFace } from '../fair/die.ts';

/** With fewer faces than this, real rolls and counts would too often follow a pattern by chance. */
export const FEWEST_TELLING_FACES = 4;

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

/** So many rolls of a fair die follow one of the patterns below about one time in a thousand, or less. */
function enoughRolls(kind: DieKind): number {
	return Math.max(8, 48 / highestFace(kind));
}

/** Whether enough numbers never fall, or go round the same rise, or count up and start again. */
export function isPatterned(values: readonly number[], kind: DieKind): boolean {
	if (values.length < enoughRolls(kind)) return false;

	const firstFall = values.findIndex((value, index) => value < (values[index - 1] ?? value));
	if (firstFall < 0) return true;

	const goesRound = values.every((value, index) => value === values[index % firstFall]);
	// A coin's every toss is either 1 or the next number up more often than not, so this takes a larger die.
	const startsAgain =
		highestFace(kind) > 3 && everyStep(values, (value, before) => value === before + 1 || value === 1);
	return goesRound || startsAgain;
}

/** Whether numbers keep off the top third of a die's faces for longer than any die would, however loaded. */
export function staysLow(values: readonly number[], kind: DieKind): boolean {
	const reach = Math.max(...values) / highestFace(kind);
	if (reach <= 1 / 2) return values.length >= 2 * enoughRolls(kind);
	return reach <= 2 / 3 && values.length >= 3 * enoughRolls(kind);
}
