import { type Refusal, refuse } from '../input/problem.ts';
import { isTooLong } from './cells.ts';
import { type Delimiter, widthOf } from './layout.ts';
import { MAX_COLUMNS, type Row } from './reading.ts';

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
