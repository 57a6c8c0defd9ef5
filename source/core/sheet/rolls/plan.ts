// Works out, from the first rows of a sheet of rolls, how all of it is to be counted: as a list, in which every number
// is a roll of one die, or as a table, in which each column has a role. `by` is the column that `--by` groups rolls by.
// The role `die` is for a column of rolls. Any other role says why a column holds none, as `labels` and `sum` do.
// `options.columns` names the only columns to read, if the user chose some.

import { UNNAMED_DIE } from '../../fair/die.ts';
import { accept, type Parsed, refuse } from '../../input/problem.ts';
import { isNumeric, isWord } from '../cells.ts';
import { layoutOf } from '../layout.ts';
import { columnNames, columnsCalled } from '../names.ts';
import { MAX_COLUMNS, type ReadOptions } from '../reading.ts';
import {
	cellsDown,
	filledWidthOf,
	isAlignedByEye,
	isRemark,
	type Row,
	refuseIfOverLimit,
	type Sample,
	widestOf,
} from '../rows.ts';
import { doubtAboutRolls } from './doubts.ts';
import { footerOfList, isCalledSummary } from './footer.ts';
import { groupColumnsOf, type RollRole, rolesOfRolls } from './roles.ts';

export type PlannedColumn = {
	readonly index: number;
	readonly name: string;
	readonly role: RollRole;
	/** Whether it writes a whole number as `4.0`. */
	readonly hasDecimals: boolean;
};

export type RollsPlan = {
	readonly titles: readonly Row[];
	/** The number of the line at which counting starts: the one after the header, or else after the titles. */
	readonly firstLine: number;
	/** The name of the one die, if the sheet is a list in which every number is a roll. A table has none. */
	readonly listName?: string;
	/** The remarks under a list. A table finds its own as it is counted. */
	readonly footer: readonly Row[];
	/** How many columns a table has. */
	readonly width: number;
	/** Whether the columns are lined up with spaces or extra tabs, so that every row must have all its cells. */
	readonly isAlignedByEye: boolean;
	/** Whether its first column holds numbers, and not names. */
	readonly startsWithNumbers: boolean;
	/** The columns to read: those that were asked for, or else all but that of `by`. */
	readonly columns: readonly PlannedColumn[];
	readonly by?: PlannedColumn;
	/** The names of the columns that `--by` could group the rolls by. */
	readonly groupColumns: readonly string[];
};

/** Whether a row looks like the header again: it starts with the same word, has several cells, and has no numbers. */
function repeatsHeader(row: Row, header: Row | undefined): boolean {
	const firstHeading = header?.cells[0] ?? '';
	return isWord(firstHeading) && row.cells[0] === firstHeading && isRemark(row) && filledWidthOf(row) > 1;
}

/** Plans the counting of a sheet that holds rolls. */
export function planRolls(sample: Sample, options: ReadOptions): Parsed<RollsPlan> {
	const { titles, header, body } = layoutOf(sample);
	const above = header ? [...titles, header] : titles;
	const fault = above.map(refuseIfOverLimit).find(Boolean);
	if (fault) return fault;

	const secondHeader = body.find((row) => repeatsHeader(row, header));
	if (secondHeader) return refuse({ kind: 'secondTable', line: secondHeader.line });

	// A header can end in empty cells, which `filledWidth` leaves out and `width` takes in.
	const filledWidth = Math.max(1, widestOf(header ? [header] : body));
	const width = Math.min(MAX_COLUMNS, Math.max(filledWidth, header?.cells.length ?? 0));
	const names = columnNames(header?.cells ?? [], width);
	const askedIndexes = columnsCalled(options.columns ?? [], names);
	if (!askedIndexes.ok) return askedIndexes;
	const byIndexes = columnsCalled(options.by === undefined ? [] : [options.by], names);
	if (!byIndexes.ok) return byIndexes;
	const [byIndex] = byIndexes.value;

	// The column of `by` is left blank, so that it has no say in the roles of the others.
	const rowsOfRolls = body.filter((row) => !isCalledSummary(row));
	const sampledColumns = names.map((name, index) => ({
		name,
		isUnheaded: header?.cells[index] === '',
		cells: index === byIndex ? [] : cellsDown(rowsOfRolls, index),
	}));
	const roles = rolesOfRolls(sampledColumns, options.kind);

	// Columns that the user chose are taken as dice, whatever they look like.
	const doubt = options.columns ? undefined : doubtAboutRolls(sampledColumns, roles, options);
	if (doubt) return doubt;

	const allColumns = sampledColumns.map(({ name, cells }, index): PlannedColumn => {
		const role = options.columns ? 'die' : (roles[index] ?? 'die');
		return { index, name, role, hasDecimals: /[.,]/.test(cells.find(isNumeric) ?? '') };
	});
	const chosenColumns = options.columns
		? askedIndexes.value.flatMap((index) => allColumns[index] ?? [])
		: allColumns;

	const footer = sample.isWhole ? footerOfList(body, options.kind) : [];

	// The sheet is a table if a header or an option shows that its columns matter. Without either, it is a table only
	// if its rows are equally wide and one column holds labels. A sheet with a second table at its side, which has been
	// blanked out, must be read by columns too. Anything else is a list.
	const hasEqualWidths =
		body.length > 1 && body.every((row) => filledWidthOf(row) === filledWidth || footer.includes(row));
	// A `derived` column is worked out from other columns, so it is no label.
	const hasLabels = hasEqualWidths && roles.some((role) => role !== 'die' && role !== 'derived');
	const hasColumns = header || options.columns || byIndex !== undefined || hasLabels;
	const isTable = (filledWidth > 1 && hasColumns) || sample.sideColumns.length > 0;
	const firstCells = cellsDown(body, 0);
	const listName = header ? names[0] : UNNAMED_DIE;

	return accept({
		titles,
		firstLine: (above.at(-1)?.line ?? 0) + 1,
		listName: isTable ? undefined : listName,
		footer: isTable ? [] : footer,
		width,
		isAlignedByEye: isAlignedByEye(header, sample.delimiter),
		startsWithNumbers: firstCells.filter(isNumeric).length > firstCells.filter(isWord).length,
		columns: chosenColumns.filter(({ index }) => index !== byIndex),
		by: byIndex === undefined ? undefined : allColumns[byIndex],
		groupColumns: byIndex === undefined ? groupColumnsOf(sampledColumns, roles) : [],
	});
}
