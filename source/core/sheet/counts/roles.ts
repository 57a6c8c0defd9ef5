// Says which parts of a table of counts are dice. A "series" is a column or a row with one cell for each face. It is a
// die unless its heading or its numbers show that it is a "working": a total, a share or the like, worked out from dice.
// In a "tally" each series is a column. In a "class sheet" each is a row, for a pupil or a group.

import { type DieKind, pool } from '../../fair/die.ts';
import { sum } from '../../sum.ts';
import { countOf, decimalOf, isBlank, isNumeric } from '../cells.ts';
import { means } from '../headings.ts';
import { FEWEST_TELLING_FACES } from '../patterns.ts';
import type { NonDieRole } from '../reading.ts';
import { type CountsTable, countsInSeries, type Series } from './table.ts';
import { agrees, type Numbers, statisticsOfDice, type Working, workingsOfDie } from './workings.ts';

/** `notCount` is the role of a series that would be a die, but for a cell that holds no count. */
export type CountRole = 'die' | 'notCount' | NonDieRole;

/** What a series is compared with. */
type Neighbours = {
	/** The counts of the dice before it. A die's mistyped cell is NaN, which `agrees` matches with any number. */
	readonly earlier: readonly Numbers[];
	/** The earlier dice added up, which is kept as they come so that a long sheet stays quick. */
	readonly total: Numbers;
	/** The same, of the dice since the last series that was a sum. It is empty if there are none. */
	readonly subtotal: Numbers;
	/** The counts of the series after it that may yet prove to be dice. */
	readonly later: readonly Numbers[];
};

/** A series is compared with only this many of the nearest dice, which bounds the time and the chance of a false match. */
const NEAREST_DICE = 8;

/** Only this many rows at the end of a class sheet can be shown by their numbers to be workings other than sums. */
const LAST_ROWS = 4;

/** How far a number can be moved by rounding it to a whole number, and to one decimal. */
const ROUNDED_TO_WHOLE = 0.5;
const ROUNDED_TO_TENTH = 0.05;

/** A label that ends in a number, such as `Group 3` or `#3`. */
const NUMBERED_LABEL = /^[\p{L}# ]*\d+$/u;

/** The numbers of a series. Unlike its counts, they may have decimals. */
function numbersInSeries({ cells }: Series): number[] {
	return cells.map(({ value }) => {
		const count = countOf(value);
		return Number.isNaN(count) ? decimalOf(value) : count;
	});
}

function filledCellsOf({ cells }: Series): string[] {
	return cells.map(({ value }) => value).filter((value) => !isBlank(value));
}

/** Whether some cells are tally marks that were typed with the digit 1, as in `1111 11`. */
function areStrokes(cells: readonly string[]): boolean {
	return cells.some((cell) => cell.includes('111')) && cells.every((cell) => /^[1 ]+$/.test(cell));
}

/** The role that a series has by its heading or its cells, whatever the rest of the table holds. */
function roleByLook(series: Series): NonDieRole | undefined {
	if (sum(countsInSeries(series)) === 0) return 'empty';

	const filled = filledCellsOf(series);
	if (!filled.some(isNumeric) || areStrokes(filled)) return 'text';
	if (series.isLabel) return 'labels';

	const { name } = series;
	if (means(name, 'shares')) return 'shares';
	if (means(name, 'expected')) return 'expected';
	if (means(name, 'running')) return 'running';
	return means(name, 'statistic') ? 'derived' : undefined;
}

/** The role of a series that is headed as a total, or has just one cell filled, provided that another series is a die. */
function roleBesideDice(series: Series): NonDieRole | undefined {
	if (means(series.name, 'sum')) return 'sum';

	// With only a few faces, a real die may have shown just one of them.
	const isLoneNumber = filledCellsOf(series).length === 1 && series.cells.length >= FEWEST_TELLING_FACES;
	return isLoneNumber ? 'derived' : undefined;
}

/** Whether some numbers add up several dice: those before them or, if they come first, all those after. */
function isSumOfDice(numbers: Numbers, { earlier, total, subtotal, later }: Neighbours): boolean {
	if (earlier.length === 0) return later.length > 1 && agrees(numbers, pool(later));

	// The subtotal of a single die is only a copy of it, and two dice can have the same counts.
	const isCopyOfLastDie = agrees(numbers, earlier.at(-1) ?? []);
	if (earlier.length === 1 || isCopyOfLastDie) return false;

	return agrees(numbers, total) || (subtotal.length > 0 && agrees(numbers, subtotal));
}

/** Whether the label or the place of a series shows that it is a group's, even if its counts are the expected ones. */
function belongsToGroup(series: Series, table: CountsTable): boolean {
	const isNumbered = NUMBERED_LABEL.test(series.labels.at(-1) ?? '');
	const isAboveLastRows = table.shape === 'class' && series.index < table.series.length - LAST_ROWS;
	return isNumbered || isAboveLastRows;
}

/** The workings of the nearest earlier dice, and of all of them together. */
function workingsOfEarlier(dice: readonly Numbers[], table: CountsTable, kind: DieKind): Working[] {
	if (dice.length === 0) return [];

	const sources = [...dice.slice(-NEAREST_DICE), pool(dice)];
	return sources.flatMap((counts) => workingsOfDie(counts, table.faces, kind));
}

/**
 * The workings that a tally may put before their die. Shares are left out, since of two columns of 100 rolls each
 * would pass for the shares of the other.
 */
function workingsOfLater(dice: readonly Numbers[], table: CountsTable, kind: DieKind): Working[] {
	if (table.shape !== 'tally') return [];

	return dice
		.slice(0, NEAREST_DICE)
		.flatMap((counts) => workingsOfDie(counts, table.faces, kind))
		.filter(({ role }) => role === 'running' || role === 'expected');
}

/** The role of a series whose numbers can be worked out from its neighbours. It is undefined for one that may be a die. */
function roleByNumbers(
	series: Series,
	neighbours: Neighbours,
	table: CountsTable,
	kind: DieKind,
): NonDieRole | undefined {
	// A heading such as Count or Frequency says that the series is a die, whatever its numbers match.
	if (means(series.name, 'counts')) return undefined;

	const numbers = numbersInSeries(series);
	if (isSumOfDice(numbers, neighbours)) return 'sum';
	if (belongsToGroup(series, table)) return undefined;

	// From here on, an earlier die with a mistyped cell is left out.
	const earlier = neighbours.earlier.filter((counts) => counts.every(Number.isInteger));
	const { later } = neighbours;

	// A copy of a die is a die, even where both have just the expected counts.
	if ([...earlier, ...later].some((counts) => agrees(numbers, counts))) return undefined;

	const mayBeStatistic = earlier.length > 1 && numbers.length >= FEWEST_TELLING_FACES;
	const statistics = mayBeStatistic ? statisticsOfDice(earlier) : [];
	if (statistics.some((statistic) => agrees(numbers, statistic, ROUNDED_TO_TENTH))) return 'derived';

	const workings = [...workingsOfEarlier(earlier, table, kind), ...workingsOfLater(later, table, kind)];
	return workings.find((working) => agrees(numbers, working.numbers, ROUNDED_TO_WHOLE))?.role;
}

/** The role that each series has before any numbers are compared. It is undefined for one that may be a die. */
function rolesAtFirstSight({ series }: CountsTable): (NonDieRole | undefined)[] {
	const roles = series.map((one) => roleByLook(one) ?? roleBesideDice(one));

	// If that leaves nothing to be a die, then a series that is headed Total, or has one cell filled, is the die.
	return roles.includes(undefined) ? roles : series.map(roleByLook);
}

/** Whether a series is the faces again, under their own heading (`corner`), as in two tallies side by side. */
function repeatsFaces(series: Series, table: CountsTable): boolean {
	return series.name === table.corner && agrees(countsInSeries(series), table.faces);
}

/** Gives each series of a table its role, in the order of the series. */
export function rolesOfCounts(table: CountsTable, kind: DieKind): CountRole[] {
	const firstRoles = rolesAtFirstSight(table);
	const allCounts = table.series.map(countsInSeries);
	const isLikelyDie = table.series.map(
		(series, index) =>
			!firstRoles[index] && !roleBesideDice(series) && allCounts[index]?.every(Number.isInteger),
	);

	const earlier: Numbers[] = [];
	let total: Numbers = [];
	let subtotal: Numbers = [];
	return table.series.map((series, index): CountRole => {
		const firstRole = firstRoles[index];
		if (firstRole) return firstRole;

		const later = allCounts.filter((_, other) => other > index && isLikelyDie[other]);
		const workedRole = roleByNumbers(series, { earlier, total, subtotal, later }, table, kind);
		if (workedRole === 'sum') subtotal = [];
		if (workedRole) return workedRole;
		if (repeatsFaces(series, table)) return 'numbering';

		// A die with one mistyped cell is still part of any total that follows.
		const counts = countsInSeries(series);
		const badCells = counts.filter(Number.isNaN).length;
		if (badCells <= 1) {
			earlier.push(counts);
			// `pool` takes its length from the first list, and these sums start empty.
			total = pool([counts, total]);
			subtotal = pool([counts, subtotal]);
		}
		return badCells > 0 ? 'notCount' : 'die';
	});
}
