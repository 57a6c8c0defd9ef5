import { type Die, type DieKind, dieOf, expectedOf, facesOf, highestFace, pool } from '../fair/die.ts';
import { sum } from '../sum.ts';
import { HEADINGS } from './headings.ts';
import type { Describes } from './reading.ts';

/** A fair die gives 1, 2, 3, 4, 5 once in 7,776 tries, so a column that does is numbering the rows. */
const SURELY_NUMBERING = 5;

/** Whether some numbers go 1, 2, 3 and so on. */
export function countsUp(values: readonly number[]): boolean {
	return values.every((value, at) => value === at + 1);
}

/** So many rolls of a fair die follow a pattern below about one time in a thousand, or less. */
const enoughOf = (kind: DieKind) => Math.max(8, 48 / highestFace(kind));

/** Whether enough numbers never fall, or go round and round the same rise. */
export function isPatterned(values: readonly number[], kind: DieKind): boolean {
	const period = values.findIndex((value, at) => value < (values[at - 1] ?? value));
	return (
		values.length >= enoughOf(kind) &&
		(period < 0 || values.every((value, at) => value === values[at % period]))
	);
}

/** Says why a column beside rolls only describes them, if it does. `pattern` is a guess from its numbers alone. */
export function describesRolls(
	name: string,
	values: readonly number[],
	kind: DieKind,
): Describes | undefined {
	if (countsUp(values) && (HEADINGS.labels.test(name) || values.length >= SURELY_NUMBERING))
		return 'numbering';
	if (HEADINGS.counts.test(name)) return 'counts';
	// Some such words may as well name the rolls, or whose they are.
	if (HEADINGS.labels.test(name) && !/^(throw|trial|turn|table|set|class|student|player)$/i.test(name))
		return 'labels';
	// No die, however loaded, keeps off the top third of its faces for so long.
	const top = Math.max(...values) / highestFace(kind);
	const staysLow = top <= 2 / 3 && values.length >= (top <= 1 / 2 ? 2 : 3) * enoughOf(kind);
	return staysLow || isPatterned(values, kind) ? 'pattern' : undefined;
}

/** What a sheet may work out from a list of counts, each list in the order of the faces. */
function workingOf(counts: readonly number[], kind: DieKind): number[][] {
	const expected = expectedOf(dieOf(kind, counts));
	const rolls = sum(counts);
	const gaps = counts.map((count, at) => Math.abs(count - (expected[at] ?? 0)));
	return [
		expected,
		gaps,
		gaps.map((gap) => gap ** 2),
		counts.map((_, at) => sum(counts.slice(0, at + 1))),
		counts.map((count) => (100 * count) / rolls),
		facesOf(kind).map((face, at) => face * (counts[at] ?? 0)),
	];
}

/**
 * Whether some counts can be worked out from the dice before them, to the nearest whole number. NaN stands for a face
 * that is left out. Among many dice one would agree with some working by chance, so that is asked only if it `mayBeWorking`.
 */
export function isDerived(
	counts: readonly number[],
	before: readonly Die[],
	kind: DieKind,
	mayBeWorking: boolean,
): boolean {
	const lists = before.map((die) => die.counts);
	const total = pool(lists);
	const isNear = (other: readonly number[], gap = 0.5) =>
		!counts.some((count, at) => Math.abs(count - (other[at] ?? -1)) > gap);
	if (lists.length > 1 && isNear(total)) return true;
	if (!mayBeWorking || counts.length < 4 || lists.some((list) => isNear(list))) return false;
	const mean = total.map((count) => count / lists.length);
	return (
		isNear(mean, 0) ||
		[...lists.slice(-2), total].some((list) => workingOf(list, kind).some((row) => isNear(row)))
	);
}
