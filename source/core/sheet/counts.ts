// Turns a table of counts into dice. A "series" is a column or a row of it with one cell for each face. Its "role" says
// whether it is a die, or something to pass over, such as a total.
// A "tally" has a row of counts for each face. A "class sheet" has a column for each face, and a row for each die.

import { type Die, type DieKind, dieOf, facesOf, MAX_ROLLS, pool, UNNAMED_DIE } from '../fair/die.ts';
import type { Place } from '../fair/problem.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { tidyWord } from '../input/tidy.ts';
import { sum } from '../sum.ts';
import { countOf, isBlank, isFigures } from './cells.ts';
import { type CountRole, countsInSeries, rolesOfCounts } from './count-roles.ts';
import { columnsCalled, isGarbled, means } from './headings.ts';
import { MAX_DICE, type Reading, type ReadOptions, type SheetNote } from './reading.ts';
import type { CountsTable, Series } from './table.ts';

/** A series with the role that it was given. */
type Part = { readonly series: Series; readonly role: CountRole };

function badCellsOf({ cells }: Series): Place[] {
	return cells.filter(({ value }) => Number.isNaN(countOf(value)));
}

/** The series that `--column` asks for: by name, by any one of their labels, or by number. */
function seriesCalled(asked: readonly string[], { series, corner }: CountsTable): Parsed<Series[]> {
	// Columns that are no series, such as that of the faces, go by `corner`, the heading over the faces.
	const names = Array.from({ length: (series.at(-1)?.index ?? 0) + 1 }, () => corner);
	for (const { index, name } of series) names[index] = name;

	const found = new Set<Series>();
	for (const name of asked) {
		const byLabel = series.filter(({ labels }) => labels.some((label) => tidyWord(label) === tidyWord(name)));
		const indexes =
			byLabel.length > 0 ? accept(byLabel.map(({ index }) => index)) : columnsCalled([name], names);
		if (!indexes.ok) return indexes;
		for (const one of series.filter(({ index }) => indexes.value.includes(index))) found.add(one);
	}
	return accept(series.filter((one) => found.has(one)));
}

/** The role of a series that was asked for by name. It is a die if it can be one at all. */
function roleWhenAsked(series: Series): CountRole {
	if (badCellsOf(series).length > 0) return 'notCount';
	if (means(series.name, 'shares')) return 'shares';
	return sum(countsInSeries(series)) > 0 ? 'die' : 'empty';
}

/** Says why a series gives no die. */
function refusalOfSeries(series: Series | undefined): Refusal {
	const [fault] = series ? badCellsOf(series) : [];
	const shown = fault ?? series?.cells[0];
	const looksLikeShare = shown && (means(series?.name ?? '', 'shares') || /^0?[.,]\d|%$/.test(shown.value));
	if (looksLikeShare) return refuse({ kind: 'sharesOnly', ...shown });
	return refuse(fault ? { kind: 'notCount', ...fault } : { kind: 'noRolls' });
}

function noteOn({ series, role }: Part): SheetNote[] {
	if (role === 'die') return [];
	if (role !== 'notCount') return [{ why: role, column: series.name }];
	return badCellsOf(series)
		.slice(0, 1)
		.map((fault) => ({ why: role, column: series.name, ...fault }));
}

/** Makes one die of all the dice that share a name. */
function pooledByName(dice: readonly Die[], kind: DieKind): Die[] {
	const names = new Set(dice.map(({ name }) => name));
	return [...names].map((name) => {
		const lists = dice.filter((die) => die.name === name).map(({ counts }) => counts);
		return dieOf(kind, pool(lists), name);
	});
}

function partsOf(table: CountsTable, { kind, columns = [] }: ReadOptions): Parsed<Part[]> {
	const asked = seriesCalled(columns, table);
	if (!asked.ok) return asked;
	if (asked.value.length > 0)
		return accept(asked.value.map((series) => ({ series, role: roleWhenAsked(series) })));

	const roles = rolesOfCounts(table, kind);
	return accept(table.series.map((series, index) => ({ series, role: roles[index] ?? 'empty' })));
}

/** Whether a series with some bad cells is a die with typing slips in it, which must not be passed over. */
function hasSlips({ series, role }: Part, isFirstOfTally: boolean): boolean {
	if (role !== 'notCount') return false;

	// A tally's first column of numbers is nearly always its counts, so one bad cell of any kind is a slip there.
	const badCells = badCellsOf(series);
	if (isFirstOfTally && badCells.length === 1) return true;

	// Elsewhere, a number that is no count, such as 16.7, shows that the series was worked out from the dice.
	const hasFractions = badCells.some(({ value }) => isFigures(value));
	const figures = series.cells.filter(({ value }) => isFigures(value));
	const isMostlyNumbers = figures.length >= series.cells.length / 2;
	return isMostlyNumbers && !hasFractions;
}

/**
 * Finds a number in a tally that may be the count which a die lacks on the same row, as happens when columns are
 * lined up by hand. A column with no gaps cannot hold such a number, and nor can another die with its own heading.
 */
function strayCount(dice: readonly Series[], all: readonly Series[]): Place | undefined {
	const withGaps = all.filter(({ cells }) => !cells.every(({ value }) => isFigures(value)));
	const strays = dice.flatMap((die) => {
		const isSeparateDie = (other: Series) =>
			dice.includes(other) && die.labels.length > 0 && other.labels.length > 0;
		return withGaps
			.filter((other) => !isSeparateDie(other))
			.flatMap(({ cells }) =>
				cells.filter(({ value }, row) => countOf(value) > 0 && die.cells[row]?.value === ''),
			);
	});
	return strays[0];
}

/** Reads a table whose faces are those of the die that was asked for. */
export function readCounts(table: CountsTable, options: ReadOptions): Parsed<Reading> {
	const { kind, by } = options;
	const parts = table.fault ?? partsOf(table, options);
	if (!parts.ok) return parts;

	const first = parts.value.find(({ role }) => role === 'die' || role === 'notCount');
	const slipped = parts.value.find((part) => hasSlips(part, table.how === 'tally' && part === first));
	if (slipped) return refusalOfSeries(slipped.series);

	const kept = parts.value.filter(({ role }) => role === 'die').map(({ series }) => series);
	if (kept.length === 0) {
		const withFigures = parts.value.find(({ series }) => series.cells.some(({ value }) => isFigures(value)));
		return refusalOfSeries((first ?? withFigures)?.series);
	}
	if (kept.length > MAX_DICE) return refuse({ kind: 'tooManyDice' });

	const allSeries = parts.value.map(({ series }) => series);
	const stray = table.how === 'tally' && strayCount(kept, allSeries);
	if (stray) return refuse({ kind: 'strayCount', ...stray });

	// `--by` pools dice by name, and two names in the wrong encoding could look alike.
	const garbled = kept.find(({ name }) => by !== undefined && isGarbled(name));
	if (garbled) return refuse({ kind: 'notUtf8', line: garbled.cells[0]?.line ?? 0, value: garbled.name });

	// One series of counts is reported as a tally, whichever way it runs.
	const isAlone = table.series.length === 1;
	const cellsByFace = ({ cells }: Series) =>
		facesOf(kind).map((face) => cells[table.faces.indexOf(face)]?.value ?? '');
	const dice = kept.map((series) => {
		const name = isAlone && series.labels.length === 0 ? UNNAMED_DIE : series.name;
		return dieOf(kind, cellsByFace(series).map(countOf), name);
	});
	if (dice.some(({ counts }) => sum(counts) > MAX_ROLLS)) return refuse({ kind: 'tooManyRolls' });

	const notes = [...table.notes, ...parts.value.flatMap(noteOn)];
	if (table.faceCells.length === 0) notes.push({ why: 'inOrder' });
	const blanks = kept.flatMap(cellsByFace).filter(isBlank).length;
	if (blanks > 0) notes.push({ why: 'missingCounts', count: blanks });

	return accept({
		dice: by === undefined ? dice : pooledByName(dice, kind),
		how: isAlone ? 'tally' : table.how,
		notes,
		groupColumns: table.groupColumns,
	});
}
