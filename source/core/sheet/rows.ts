import type { Faces } from '../fair/problem.ts';
import { type Refusal, refuse } from '../input/problem.ts';
import { isTooLong, wholeOf } from './cells.ts';
import { type Delimiter, widthOf } from './layout.ts';
import { isFace, MAX_COLUMNS, type PassedOver, type Row } from './reading.ts';

/** Cuts a row at a comment that comes after its figures. Neither `Team #2` nor a heading of `#` is one. */
function withoutComment(cells: string[]): string[] {
	const at = cells.findIndex((cell) => cell.includes('#') && /^([\d.]+\s*#|#(\s|$))/.test(cell));
	if (at < 0 || !cells.slice(0, at + 1).some((cell) => /^\d/.test(cell))) return cells;
	return [...cells.slice(0, at), cells[at]?.replace(/\s*#.*/s, '') ?? ''];
}

/** The CSV reader leaves the quotes on a cell that has a space outside them. */
function bare(field: string): string {
	const cell = field.trim();
	return cell.startsWith('"') ? cell.replace(/^"([^"]*)"$/, '$1') : cell;
}

/** The cells of a CSV record, or nothing for an empty row or a comment that a spreadsheet has quoted. */
export function cellsOfRecord(record: readonly string[], delimiter: Delimiter): string[] | undefined {
	const cells = delimiter === ' ' ? record.map(bare).filter(Boolean) : record.map(bare);
	const isComment = cells[0]?.startsWith('#') && (cells[0] !== '#' || delimiter === ' ');
	return cells.some(Boolean) && !isComment ? withoutComment(cells) : undefined;
}

/** Whether a row is labelled as the sum of those above it. Only a last row is taken at its word. */
export function isTotal({ cells }: Row): boolean {
	return /^(grand )?(totals?|sum|all):?$/i.test(cells.find(Boolean) ?? '');
}

/** The note that a row of totals was not read. */
export function passedAsTotal({ line, cells }: Row): PassedOver {
	return { why: 'total', line, value: cells.join(' ').trim() };
}

/** Refuses a row of a table that has too many cells, or too long a one. */
export function overLimit({ line, cells }: Row): Refusal | undefined {
	if (cells.length > MAX_COLUMNS && cells.slice(MAX_COLUMNS).some(Boolean)) {
		return refuse({ kind: 'tooManyColumns', line });
	}
	return cells.some(isTooLong) ? refuse({ kind: 'cellTooLong', line }) : undefined;
}

/** Refuses a row whose cells cannot be matched to the columns. Between spaces, a blank cell leaves no trace. */
export function outOfLine(row: Row, columns: number, delimiter: Delimiter): Refusal | undefined {
	const cells = widthOf(row);
	const wrong = cells > columns || (delimiter === ' ' && cells < columns);
	return wrong ? refuse({ kind: 'rowWidth', line: row.line, cells, columns }) : undefined;
}

/** The number of a column that holds only faces, if the rows are a table at all. */
export function columnOfFaces(rows: readonly Row[], faces: Faces): number | undefined {
	const [first, ...rest] = rows;
	if (!first || rest.length < 3 || rest.some((row) => widthOf(row) !== widthOf(first))) return undefined;
	const index = first.cells.findIndex((_, at) =>
		rows.every(({ cells }) => isFace(wholeOf(cells[at] ?? ''), faces)),
	);
	return index < 0 || widthOf(first) === 1 ? undefined : index + 1;
}
