// Turns a table of counts into dice. A "series" is a column or a row of it with one cell for each face. Its "role" says
// whether it is a die, or something to pass over, such as a total.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.
// A table's `shape` says which of the two it is. A series' `labels` are its heading, or the cells that name its row.

import { type Die, type DieKind, dieOf, facesOf, MAX_ROLLS, pool, UNNAMED_DIE } from '../../fair/die.ts';
import type { ValueAtLine } from '../../fair/problem.ts';
import { accept, type Parsed, type Refusal, refuse } from '../../input/problem.ts';
import { tidyWord } from '../../input/tidy.ts';
import { sum } from '../../sum.ts';
import { countOf, isBlank, isNumeric } from '../cells.ts';
import { means } from '../headings.ts';
import { columnsCalled, isGarbled } from '../names.ts';
import { MAX_DICE, type Reading, type ReadOptions, type SheetNote } from '../reading.ts';
import { type CountRole, rolesOfCounts } from './roles.ts';
import { type CountsTable, countsInSeries, hasAssumedFaces, type Series } from './table.ts';

type SeriesWithRole = Series & { readonly role: CountRole };

/** A share as it is usually written, such as `0.17` or `17%`. */
const SHARE = /^0?[.,]\d|%$/;

/** The cells of a series that hold no count. A blank cell is a count of 0, and so is not bad. */
function badCellsOf({ cells }: Series): ValueAtLine[] {
	return cells.filter(({ value }) => Number.isNaN(countOf(value)));
}

/** The cells of a series that hold a number of any kind, whether or not it is a count. */
function numberCellsOf({ cells }: Series): ValueAtLine[] {
	return cells.filter(({ value }) => isNumeric(value));
}

/** The indexes of the series that one value of `--column` asks for: by any of their labels, by name, or by number. */
function indexesCalled(asked: string, { series, corner }: CountsTable): Parsed<number[]> {
	const byLabel = series.filter(({ labels }) => labels.some((label) => tidyWord(label) === tidyWord(asked)));
	if (byLabel.length > 0) return accept(byLabel.map(({ index }) => index));

	// The column of a tally's faces is no series, but it keeps its number. Its name is `corner`, the heading over it.
	const names = Array.from({ length: (series.at(-1)?.index ?? 0) + 1 }, () => corner);
	for (const { index, name } of series) names[index] = name;

	return columnsCalled([asked], names);
}

/** The role of a series that `--column` asked for. It is a die if it can be one at all. */
function roleWhenAsked(series: Series): CountRole {
	if (badCellsOf(series).length > 0) return 'notCount';
	if (means(series.name, 'shares')) return 'shares';
	return sum(countsInSeries(series)) > 0 ? 'die' : 'empty';
}

/** The series to read, with their roles: those that `--column` asks for, or else all of them. */
function seriesToRead(table: CountsTable, { kind, columns = [] }: ReadOptions): Parsed<SeriesWithRole[]> {
	const askedIndexes: number[] = [];
	for (const name of columns) {
		const indexes = indexesCalled(name, table);
		if (!indexes.ok) return indexes;
		askedIndexes.push(...indexes.value);
	}

	const asked = table.series.filter(({ index }) => askedIndexes.includes(index));
	if (asked.length > 0) return accept(asked.map((series) => ({ ...series, role: roleWhenAsked(series) })));

	const roles = rolesOfCounts(table, kind);
	return accept(table.series.map((series, index) => ({ ...series, role: roles[index] ?? 'empty' })));
}

/** Says why a series gives no die. */
function refusalOfSeries(series: Series): Refusal {
	const [badCell] = badCellsOf(series);
	const example = badCell ?? series.cells[0];
	if (example && (means(series.name, 'shares') || SHARE.test(example.value))) {
		return refuse({ kind: 'sharesOnly', ...example });
	}
	return refuse(badCell ? { kind: 'notCount', ...badCell } : { kind: 'noRolls' });
}

/** Whether a series with some bad cells is a die with typing slips in it, which must not be passed over. */
function hasSlips(series: SeriesWithRole, isFirstOfTally: boolean): boolean {
	if (series.role !== 'notCount') return false;

	// A tally's first column of numbers is nearly always its counts, so one bad cell of any kind is a slip there.
	const badCells = badCellsOf(series);
	if (isFirstOfTally && badCells.length === 1) return true;

	// Elsewhere, a number that is no count, such as 16.7, shows that the series was worked out from the dice.
	const hasFractions = badCells.some(({ value }) => isNumeric(value));
	const isMostlyNumbers = numberCellsOf(series).length >= series.cells.length / 2;
	return isMostlyNumbers && !hasFractions;
}

/** Picks the series that are dice. The table is refused if there is none, or if one has a slip in it. */
function pickDice(all: readonly SeriesWithRole[], { shape }: CountsTable): Parsed<Series[]> {
	const firstLikeDie = all.find(({ role }) => role === 'die' || role === 'notCount');
	const slipped = all.find((series) => hasSlips(series, shape === 'tally' && series === firstLikeDie));
	if (slipped) return refusalOfSeries(slipped);

	const dice = all.filter(({ role }) => role === 'die');
	if (dice.length > MAX_DICE) return refuse({ kind: 'tooManyDice' });
	if (dice.length > 0) return accept(dice);

	const mostLikeDie = firstLikeDie ?? all.find((series) => numberCellsOf(series).length > 0);
	return mostLikeDie ? refusalOfSeries(mostLikeDie) : refuse({ kind: 'noRolls' });
}

/**
 * Finds a number in a tally that may be the count which a die lacks on the same row, as happens when columns are
 * lined up by hand. A column with no gaps cannot hold such a number, and nor can another die with its own heading.
 */
function strayCount(dice: readonly Series[], all: readonly Series[]): ValueAtLine | undefined {
	const withGaps = all.filter((series) => numberCellsOf(series).length < series.cells.length);
	const isHeadedDie = (series: Series) => dice.includes(series) && series.labels.length > 0;

	for (const die of dice) {
		for (const other of withGaps) {
			if (isHeadedDie(die) && isHeadedDie(other)) continue;

			const stray = other.cells.find(({ value }, row) => countOf(value) > 0 && die.cells[row]?.value === '');
			if (stray) return stray;
		}
	}
	return undefined;
}

/** The cells of a series in the order of the die's faces, with a blank for a face that the table leaves out. */
function cellsByFace({ cells }: Series, table: CountsTable, kind: DieKind): string[] {
	return facesOf(kind).map((face) => cells[table.faces.indexOf(face)]?.value ?? '');
}

/** Makes one die of all the dice that share a name. */
function pooledByName(dice: readonly Die[], kind: DieKind): Die[] {
	const names = new Set(dice.map(({ name }) => name));
	return [...names].map((name) => {
		const lists = dice.filter((die) => die.name === name).map(({ counts }) => counts);
		return dieOf(kind, pool(lists), name);
	});
}

/** The note that says why a series was passed over. A die has none. */
function notesOnSeries(series: SeriesWithRole): SheetNote[] {
	const { role, name } = series;
	if (role === 'die') return [];
	if (role !== 'notCount') return [{ why: role, column: name }];

	const [badCell] = badCellsOf(series);
	return badCell ? [{ why: role, column: name, ...badCell }] : [];
}

/** Reads a table whose faces are those of the die that was asked for. */
export function readCounts(table: CountsTable, options: ReadOptions): Parsed<Reading> {
	const { kind, by } = options;
	if (table.fault) return table.fault;

	const all = seriesToRead(table, options);
	if (!all.ok) return all;

	const picked = pickDice(all.value, table);
	if (!picked.ok) return picked;

	const stray = table.shape === 'tally' ? strayCount(picked.value, all.value) : undefined;
	if (stray) return refuse({ kind: 'strayCount', ...stray });

	// `--by` pools dice by name, and two names in the wrong encoding could look alike.
	const garbled = by === undefined ? undefined : picked.value.find(({ name }) => isGarbled(name));
	if (garbled) return refuse({ kind: 'notUtf8', line: garbled.cells[0]?.line ?? 0, value: garbled.name });

	const hasOneSeries = table.series.length === 1;
	const dice = picked.value.map((series) => {
		const name = hasOneSeries && series.labels.length === 0 ? UNNAMED_DIE : series.name;
		return dieOf(kind, cellsByFace(series, table, kind).map(countOf), name);
	});
	if (dice.some(({ counts }) => sum(counts) > MAX_ROLLS)) return refuse({ kind: 'tooManyRolls' });

	const notes = [...table.notes, ...all.value.flatMap(notesOnSeries)];
	if (hasAssumedFaces(table)) notes.push({ why: 'inOrder' });

	const blanks = picked.value.flatMap((series) => cellsByFace(series, table, kind)).filter(isBlank);
	if (blanks.length > 0) notes.push({ why: 'missingCounts', count: blanks.length });

	return accept({
		dice: by === undefined ? dice : pooledByName(dice, kind),
		// One series of counts is reported as a tally, whichever way it runs.
		shape: hasOneSeries ? 'tally' : table.shape,
		notes,
		groupColumns: table.groupColumns,
	});
}
