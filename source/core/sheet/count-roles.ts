// Says which parts of a table of counts are dice. A "series" is a column or a row with one cell for each face. It is a
// die unless its heading or its numbers show that it is a "working": a total, a share or the like, worked out from dice.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// Every list of numbers here is in the order of the table's faces.

import { type DieKind, facesOf, isFace, pool } from '../fair/die.ts';
import { waysToRoll } from '../rules/two-dice.ts';
import { sum } from '../sum.ts';
import { countOf, decimalOf, isBlank, isFigures } from './cells.ts';
import { means } from './headings.ts';
import { FEWEST_TELLING_FACES } from './patterns.ts';
import type { NonDieRole } from './reading.ts';
import type { CountsTable, Series } from './table.ts';

/** `notCount` is the role of a series that would be a die, but for a cell that holds no count. */
export type CountRole = 'die' | 'notCount' | NonDieRole;

type Numbers = readonly number[];

/** Something that a sheet may work out from its dice, and the role of a series that has those numbers. */
type Working = { readonly role: NonDieRole; readonly numbers: Numbers };

/** A series is compared with only this many of the nearest dice, which bounds the time and the chance of a false match. */
const NEAREST_DICE = 8;

/** Only this many rows at the end of a class sheet may be workings other than sums. */
const LAST_ROWS = 4;

/** The counts of a series, with NaN for a cell that holds none. */
export function countsInSeries({ cells }: Series): number[] {
	return cells.map(({ value }) => countOf(value));
}

function numbersInSeries({ cells }: Series): number[] {
	return cells.map(({ value }) => (Number.isNaN(countOf(value)) ? decimalOf(value) : countOf(value)));
}

/** Whether some numbers are those of a working, to within `margin`. A NaN in the working agrees with anything. */
function agrees(numbers: Numbers, working: Numbers, margin: number): boolean {
	return numbers.every((number, index) => {
		const worked = working[index] ?? Number.NaN;
		return Number.isNaN(worked) || Math.abs(number - worked) <= margin;
	});
}

/** What a worksheet may work out from one die's counts. */
function workingsOfDie(counts: Numbers, faces: Numbers, kind: DieKind): Working[] {
	const rolls = sum(counts);
	const running = counts.map((_, index) => sum(counts.slice(0, index + 1)));
	if (faces.length < FEWEST_TELLING_FACES) return [{ role: 'running', numbers: running }];

	const allFaces = faces.every((face) => isFace(face, kind)) ? facesOf(kind) : faces;
	const waysOfFace = (face: number) => (allFaces === facesOf('totals') ? waysToRoll(face) : 1);
	const outcomes = sum(allFaces.map(waysOfFace));
	const expected = faces.map((face) => (rolls * waysOfFace(face)) / outcomes);
	const gaps = counts.map((count, index) => count - (expected[index] ?? 0));
	return [
		{ role: 'running', numbers: running },
		// These are rounded first, or a real die of 2s and 3s would be within the margin of 2.5.
		{ role: 'expected', numbers: expected.map(Math.round) },
		{ role: 'expected', numbers: faces.map(waysOfFace) },
		{ role: 'shares', numbers: counts.map((count) => (100 * count) / rolls) },
		{ role: 'derived', numbers: gaps },
		{ role: 'derived', numbers: gaps.map(Math.abs) },
		{ role: 'derived', numbers: gaps.map((gap) => gap ** 2) },
		{ role: 'derived', numbers: counts.map((count, index) => count * (faces[index] ?? 0)) },
	];
}

/** The mean, the highest and the lowest count of each face, among several dice. */
function statisticsOf(dice: readonly Numbers[]): Numbers[] {
	const byFace = pool(dice).map((_, index) => dice.map((counts) => counts[index] ?? 0));
	return [
		byFace.map((counts) => sum(counts) / counts.length),
		byFace.map((counts) => Math.max(...counts)),
		byFace.map((counts) => Math.min(...counts)),
	];
}

/** Whether some cells are tally marks that were typed with the digit 1, as in `1111 11`. */
function isStrokes(cells: readonly string[]): boolean {
	return cells.some((cell) => cell.includes('111')) && cells.every((cell) => /^[1 ]+$/.test(cell));
}

/** The role that the look of a series gives it, whatever the rest of the table holds. */
function roleByLook(series: Series): NonDieRole | undefined {
	const { name, cells, isLabel } = series;
	const filled = cells.filter(({ value }) => !isBlank(value));
	if (sum(countsInSeries(series)) === 0) return 'empty';
	if (!filled.some(({ value }) => isFigures(value))) return 'text';
	if (isStrokes(filled.map(({ value }) => value))) return 'text';
	if (isLabel) return 'labels';
	if (means(name, 'shares')) return 'shares';
	if (means(name, 'expected')) return 'expected';
	if (means(name, 'running')) return 'running';
	return means(name, 'statistic') ? 'derived' : undefined;
}

/** What a series is compared with: the dice before it, and the series after it that may yet prove to be dice. */
type Neighbours = {
	readonly earlier: readonly Numbers[];
	/** The earlier dice added up, which is kept as they come so that a long sheet stays quick. */
	readonly total: Numbers;
	/** The same, of the dice since the last sum. */
	readonly subtotal: Numbers;
	readonly later: readonly Numbers[];
};

/** The role of a series that can be worked out from its neighbours. */
function roleByNumbers(
	series: Series,
	{ earlier, total, subtotal, later }: Neighbours,
	table: CountsTable,
	kind: DieKind,
) {
	const numbers = numbersInSeries(series);
	const isSumOfSeveral = (sums: Numbers) =>
		sums.length > 0 && agrees(numbers, sums, 0) && !agrees(numbers, earlier.at(-1) ?? [], 0);
	const isTotalAfter = earlier.length > 1 && [total, subtotal].some(isSumOfSeveral);
	const isTotalBefore = earlier.length === 0 && later.length > 1 && agrees(numbers, pool(later), 0);
	if (isTotalAfter || isTotalBefore) return 'sum';

	// A numbered row is a group's, even if its counts happen to be the expected ones.
	const isNumbered = /^[\p{L}# ]*\d+$/u.test(series.labels.at(-1) ?? '');
	const isAmongLastRows = series.index >= table.series.length - LAST_ROWS;
	if (isNumbered || (table.how === 'class' && !isAmongLastRows)) return undefined;

	// A copy of a die is a die, even where both have just the expected counts.
	const sources = earlier.filter((counts) => counts.every(Number.isInteger));
	if ([...sources, ...later].some((counts) => agrees(numbers, counts, 0))) return undefined;

	const hasStatistics = sources.length > 1 && numbers.length >= FEWEST_TELLING_FACES;
	if (hasStatistics && statisticsOf(sources).some((row) => agrees(numbers, row, 0.05))) return 'derived';

	const workingsOf = (counts: Numbers) => workingsOfDie(counts, table.faces, kind);
	const fromEarlier = sources.length > 0 ? [...sources.slice(-NEAREST_DICE), pool(sources)] : [];
	// A working may also stand before its die. Shares are left out here, as the counts would pass for their shares too.
	const fromLater = (table.how === 'tally' ? later.slice(0, NEAREST_DICE) : [])
		.flatMap(workingsOf)
		.filter(({ role }) => role === 'running' || role === 'expected');
	const workings = [...fromEarlier.flatMap(workingsOf), ...fromLater];
	// The margin is for a working that was rounded to whole numbers.
	return workings.find((working) => agrees(numbers, working.numbers, 0.5))?.role;
}

/** The role of a series that is headed as a total, or has just one cell filled. With no other die, it is one itself. */
function roleBesideDice({ name, cells }: Series): NonDieRole | undefined {
	if (means(name, 'sum')) return 'sum';

	const filled = cells.filter(({ value }) => !isBlank(value));
	return filled.length === 1 && cells.length >= FEWEST_TELLING_FACES ? 'derived' : undefined;
}

/** Gives each series of a table its role, in the order of the series. */
export function rolesOfCounts(table: CountsTable, kind: DieKind): CountRole[] {
	const looks = table.series.map(roleByLook);
	const counts = table.series.map(countsInSeries);
	const isPlain = table.series.map((series, index) => !looks[index] && !roleBesideDice(series));
	const isSound = counts.map((list, index) => isPlain[index] && list.every(Number.isInteger));

	const earlier: Numbers[] = [];
	let total: Numbers = [];
	let subtotal: Numbers = [];
	return table.series.map((series, index): CountRole => {
		const described = looks[index] ?? (isPlain.includes(true) ? roleBesideDice(series) : undefined);
		if (described) return described;

		const later = counts.filter((_, other) => other > index && isSound[other]);
		const isCalledCounts = means(series.name, 'counts');
		const worked = isCalledCounts
			? undefined
			: roleByNumbers(series, { earlier, total, subtotal, later }, table, kind);
		if (worked === 'sum') subtotal = [];
		if (worked) return worked;

		// Two tallies side by side list the faces twice.
		const listsFaces = series.name === table.corner && agrees(counts[index] ?? [], table.faces, 0);
		if (listsFaces) return 'numbering';

		// A die with a slip in it is still part of any total that follows.
		const own = counts[index] ?? [];
		if (own.filter(Number.isNaN).length <= 1) {
			earlier.push(own);
			total = pool([own, total]);
			subtotal = pool([own, subtotal]);
		}
		return own.some(Number.isNaN) ? 'notCount' : 'die';
	});
}
