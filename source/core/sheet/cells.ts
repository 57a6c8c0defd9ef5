import { type DieKind, isFace } from '../fair/die.ts';
import { type Refusal, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';
import { type Delimiter, widthOf } from './layout.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS, type Row } from './reading.ts';

// A bare full stop is left out: `1. 4` numbers a roll, and is not two of them.
const WHOLE = /^\+?(\d+)(?:\.0+|,00?)?$/;
const SCIENTIFIC = /^\d(?:\.(\d+))?e\+?(\d+)$/i;

/** The whole number in a cell, written as `4`, `4.0` or `4.0e+00`, and otherwise NaN. */
export function wholeOf(cell: string): number {
	if (cell.length === 1 && cell >= '0' && cell <= '9') return cell.charCodeAt(0) - 0x30;
	const [, digits] = WHOLE.exec(cell) ?? WHOLE.exec(tidy(cell)) ?? [];
	return digits === undefined ? scientificWholeOf(cell) : Number(digits);
}

/** The whole number that a cell writes with an exponent, or NaN. `1.2e3` may have been rounded, so it is none. */
function scientificWholeOf(cell: string): number {
	const [, decimals = '', power] = SCIENTIFIC.exec(cell) ?? [];
	return decimals.length >= Number(power) && Number.isInteger(Number(cell)) ? Number(cell) : Number.NaN;
}

/** Whether a cell holds figures and nothing but what may part them. */
export function isFigures(cell: string): boolean {
	return /\p{Nd}/u.test(cell) && /^[+-]?[\d\s.,;%"'[\]]+(e[+-]?\d+)?$/i.test(tidy(cell));
}

/** Whether a cell is one of the usual marks for a value that is missing. */
export function isMissing(cell: string): boolean {
	return /^(na|\uff03?n\/a|nan|null|none|[-?\u2013\u2014])$/i.test(cell);
}

/** Whether a cell could be a heading. */
export function isWord(cell: string): boolean {
	return /\p{L}/u.test(cell) && !/^(inf|\uff03.+)$/i.test(cell) && !isMissing(cell) && !isFigures(cell);
}

/** The count in a cell, or NaN. A blank is 0. `1.000` is one in some countries and a thousand in others, so it is none. */
export function countOf(cell: string): number {
	if (cell === '' || isMissing(cell)) return 0;
	const whole = parseWhole(cell.replace(/[.,]00?$/, ''));
	return whole.ok && whole.value >= 0 ? Number(whole.value) : scientificWholeOf(cell);
}

/** Whether a number can be a roll. A ten-sided die may be marked 0 to 9. */
export function isRoll(value: number, kind: DieKind): boolean {
	return isFace(value, kind) || (value === 0 && kind === 10);
}

/** Whether a cell is over the limit, which a run of digits never is. */
export function isTooLong(cell: string): boolean {
	return cell.length > MAX_CELL_LENGTH && /\D/.test(cell) && [...cell].length > MAX_CELL_LENGTH;
}

/** Widens the `#` of a spreadsheet's error, such as `#N/A`, so that it starts no comment. `tidy` undoes that. */
export function withErrorsKept(text: string): string {
	return text.replace(/#(?=N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)/g, '\uff03');
}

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
