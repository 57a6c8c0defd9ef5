// Gives the two layouts of counts one form, so that the rest of the reader treats them alike. A "tally" has a row for
// each face and a column for each die. A "class sheet" is a tally turned on its side, with a row for each pupil or
// group. In both, the columns to the left of the faces are usually labels.

import { COMMON_SIDES, type DieKind, facesOf, isFace } from '../fair/die.ts';
import type { Place } from '../fair/problem.ts';
import { type Refusal, refuse } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { countOf, isFigures, isWord, wholeOf } from './cells.ts';
import type { FacesAcross, FacesDown } from './faces.ts';
import { columnNames, columnsCalled, faceNamed, groupName, isTimestamp, means } from './headings.ts';
import { countsUp } from './patterns.ts';
import type { ReadOptions, SheetNote } from './reading.ts';
import {
	cellsDown,
	hasFigures,
	isAlignedByEye,
	noteOnSkippedRow,
	placeOf,
	refuseIfMisaligned,
	type Sample,
	widestOf,
} from './rows.ts';

/** A line of cells, one for each face, that may be a die: a column of a tally, or a row of a class sheet. */
export type Series = {
	readonly name: string;
	/** Its heading, or each of its labels. There are none if the sheet does not name it. */
	readonly labels: readonly string[];
	/** Its index among the columns of a tally, or among the rows of a class sheet. */
	readonly index: number;
	readonly cells: readonly Place[];
	/** Whether it is a column of a tally that stands before the faces, and so is a label. */
	readonly isLabel: boolean;
};

/** Cells that are laid out as counts would be. Whether they are counts is for `shape.ts` to say. */
export type CountsTable = {
	readonly how: 'tally' | 'class';
	readonly faces: readonly number[];
	/** The faces as they are written. There are none if they are only assumed. */
	readonly faceCells: readonly Place[];
	/** The heading over the faces of a tally, or before those of a class sheet. */
	readonly corner: string;
	readonly series: readonly Series[];
	readonly notes: readonly SheetNote[];
	/** The names of the columns whose labels repeat, so that `--by` could pool the rows by them. */
	readonly groupColumns: readonly string[];
	/** Why the table cannot be read, even if it holds counts. */
	readonly fault?: Refusal;
};

/** The dice that a table may be of, besides the one that was asked for. */
export const COMMON_KINDS: readonly DieKind[] = ['totals', ...COMMON_SIDES];

/** Whether a table lists every face of a kind of die, and nothing else. */
export function listsAllOf({ faces }: CountsTable, kind: DieKind): boolean {
	return faces.length === facesOf(kind).length && faces.every((face) => isFace(face, kind));
}

/** Whether a table is of a kind of die. It may leave faces out, unless that makes it the table of a smaller die. */
export function suitsDie(table: CountsTable, kind: DieKind): boolean {
	const isOfOtherDie = COMMON_SIDES.some((size) => size !== kind && listsAllOf(table, size));
	return !isOfOtherDie && table.faces.every((face) => isFace(face, kind));
}

/** A row of a tally, or a column of a class sheet, that is no face's, such as a total. It has a value for each series. */
type OtherLine = { readonly label: Place; readonly values: readonly string[] };

/** Refuses a line of counts that names a face again, or that may be a missing face, mistyped. */
function strayFace(table: CountsTable, others: readonly OtherLine[], kind: DieKind): Refusal | undefined {
	const lacksFace = table.faces.length < facesOf(kind).length;
	const totals = table.series.map(({ cells }) => sum(cells.map(({ value }) => countOf(value))));

	const stray = others.find(({ label, values }) => {
		if (!values.some(isFigures)) return false;
		if (table.faces.includes(faceNamed(label.value, kind))) return true;

		const isTotal = values.some((value, index) => countOf(value) > 0 && countOf(value) === totals[index]);
		return lacksFace && !isTotal && !means(label.value, 'sum', 'statistic', 'label');
	});
	return stray && refuse({ kind: 'otherTally', faces: table.faces, stray: stray.label, die: kind });
}

function lacksLowestFace(faces: readonly number[], kind: DieKind): boolean {
	return !faces.includes(facesOf(kind)[0] ?? 1);
}

/** Makes a table of a tally. Each column but that of the faces is a series. */
export function tableOfTally(found: FacesDown, sample: Sample, kind: DieKind): CountsTable {
	const { titles, header, body, faces, column } = found;
	const headings = header?.cells ?? [];
	const names = columnNames(headings, widestOf(header ? [header, ...body] : body));

	// Some tools put the counts first, as `uniq -c` does. So the columns before the faces are taken as labels only if
	// there are counts after the faces.
	const hasCountsAfter = names.some((name, index) => {
		const cells = cellsDown(body, index);
		return index > column && !means(name, 'shares') && sum(cells.map(countOf)) > 0;
	});
	const series = names
		.map((name, index) => ({
			name,
			labels: headings[index] ? [name] : [],
			index,
			cells: body.map((row) => placeOf(row, index)),
			isLabel: index < column && hasCountsAfter && !means(name, 'counts'),
		}))
		.filter(({ index }) => index !== column);

	const firstLine = body[0]?.line ?? 0;
	const laterRows = sample.rows.filter((row) => row.line > firstLine && !body.includes(row));
	const table: CountsTable = {
		how: 'tally',
		faces,
		faceCells: body.map((row) => placeOf(row, column)),
		corner: headings[column] ?? '',
		series,
		notes: [
			...titles.map((row) => noteOnSkippedRow('title', row)),
			...laterRows.map((row) => noteOnSkippedRow('summary', row)),
		],
		groupColumns: [],
	};

	// If the lowest face is missing, the row just above the faces may be that face, mistyped.
	const rowAbove = sample.rows.filter((row) => row.line < firstLine).slice(-1);
	const suspects = lacksLowestFace(faces, kind) ? [...rowAbove, ...laterRows] : laterRows;
	const others = suspects.map((row) => ({
		label: placeOf(row, column),
		values: series.map(({ index }) => row.cells[index] ?? ''),
	}));
	const width = header?.cells.length ?? names.length;
	const isByEye = isAlignedByEye(header, sample.delimiter);
	const misfit = body.map((row) => refuseIfMisaligned(row, width, isByEye)).find(Boolean);
	return { ...table, fault: strayFace(table, others, kind) ?? misfit };
}

/** The columns that name the rows of a class sheet. A time, a total or an index is used only if there is nothing better. */
function labelColumnsOf({ header, body, columns }: FacesAcross): number[] {
	const before = Array.from({ length: columns[0] ?? 0 }, (_, column) => column);
	const filled = before.filter((column) => cellsDown(body, column).some(Boolean));
	const telling = filled.filter((column) => {
		const cells = cellsDown(body, column);
		const isIndex = !header?.cells[column] && countsUp(cells.map(wholeOf));
		return !isIndex && !cells.some(isTimestamp) && !means(header?.cells[column] ?? '', 'sum');
	});
	return telling.length > 0 ? telling : filled.slice(-1);
}

/** The labels that each row of a class sheet has in a column. Merged cells give theirs only in their first row. */
function labelsDown({ body, columns }: FacesAcross, column: number): string[] {
	let above = '';
	return body.map(({ cells }) => {
		// In a sheet of Class and Pupil, a row with a pupil and no class belongs to the class above. A row of totals does not.
		const laterLabels = cells.slice(column + 1, columns[0]).filter(Boolean);
		const isMerged = laterLabels.length > 0 && !laterLabels.some((label) => means(label, 'sum', 'statistic'));
		above = cells[column] || (isMerged ? above : '');
		return above;
	});
}

/** Each row of a class sheet as a series, named by its labels in `labelColumns`. */
function seriesOfRows(found: FacesAcross, labelColumns: readonly number[]): Series[] {
	const { header, body, columns } = found;
	const namesByColumn = labelColumns.map((column) =>
		labelsDown(found, column).map((label) => label && groupName(header?.cells[column] ?? '', label)),
	);

	return body.map((row, index) => {
		const chosen = namesByColumn.map((names) => names[index] ?? '').filter(Boolean);
		// A row of totals may have its label in a column that names no other row.
		const labels = chosen.length > 0 ? chosen : row.cells.slice(0, columns[0]).filter(isWord).slice(0, 1);
		const cells = columns.map((column) => placeOf(row, column));
		return { name: labels.join(' ') || `line ${row.line}`, labels, index, cells, isLabel: false };
	});
}

/**
 * Whether some labels put rows into groups: there are several, with two rows or more to a label on average.
 * Where only a few repeat, they are names that happen to be the same.
 */
function formsGroups(cells: readonly string[]): boolean {
	const labels = cells.filter((cell) => cell !== '' && !means(cell, 'sum', 'statistic'));
	const groups = new Set(labels).size;
	return groups > 1 && 2 * groups <= labels.length;
}

/** Makes a table of a class sheet. Each row is a series, named by all its labels, or by the column `by` alone. */
export function tableOfClass(found: FacesAcross, sample: Sample, { kind, by }: ReadOptions): CountsTable {
	const { titles, header, body, faces, columns, isAssumed } = found;
	const firstFace = columns[0] ?? 0;
	const names = columnNames(header?.cells ?? [], header?.cells.length ?? firstFace);
	const asked = by === undefined ? undefined : columnsCalled([by], names);
	const labelColumns = asked?.ok ? asked.value.slice(0, 1) : labelColumnsOf(found);

	const otherColumns = [...names.keys()].filter((column) => !columns.includes(column));
	const skippedColumns = otherColumns
		.filter((column) => !labelColumns.includes(column) && cellsDown(body, column).some(Boolean))
		.map((column) => names[column] ?? '')
		.map((name): SheetNote => ({ why: means(name, 'sum') ? 'sum' : 'labels', column: name }));
	const groupings =
		by === undefined ? labelColumns.filter((column) => formsGroups(labelsDown(found, column))) : [];
	const table: CountsTable = {
		how: 'class',
		faces,
		faceCells: header && !isAssumed ? columns.map((column) => placeOf(header, column)) : [],
		corner: header?.cells[firstFace - 1] ?? '',
		series: seriesOfRows(found, labelColumns),
		notes: [...titles.map((row) => noteOnSkippedRow('title', row)), ...skippedColumns],
		groupColumns: groupings.map((column) => names[column] ?? ''),
	};
	if (asked?.ok === false) return { ...table, fault: asked };
	if (!header) return table;

	// If the lowest face is missing, the column before the faces may be that face, mistyped, unless it numbers the rows.
	const numbersBeforeFaces = cellsDown(body, firstFace - 1).filter(isFigures);
	const mayStartEarlier = lacksLowestFace(faces, kind) && !countsUp(numbersBeforeFaces.map(wholeOf));
	const others = otherColumns
		.filter((column) => column >= (mayStartEarlier ? firstFace - 1 : firstFace))
		.map((column) => ({ label: placeOf(header, column), values: cellsDown(body, column) }));
	const isByEye = isAlignedByEye(header, sample.delimiter);
	const misfits = body.filter(hasFigures).map((row) => refuseIfMisaligned(row, names.length, isByEye));
	return { ...table, fault: strayFace(table, others, kind) ?? misfits.find(Boolean) };
}
