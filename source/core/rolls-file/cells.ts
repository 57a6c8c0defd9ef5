import { tidy, tidyWord } from '../input/tidy.ts';
import { MAX_CELL_LENGTH } from './reading.ts';

const WHOLE = /^\+?(\d+)(?:\.0*|,00?)?$/;

/** The whole number in a cell, written as `4` or `4.0`, and otherwise NaN. */
export function wholeOf(cell: string): number {
	return Number((WHOLE.exec(cell) ?? WHOLE.exec(tidy(cell)))?.[1]);
}

/** Whether a cell holds figures and nothing but what may part them. */
export function isFigures(cell: string): boolean {
	return /\d/.test(cell) && /^[+-]?[\d\s.,;%"'[\]]+$/.test(cell);
}

/** Whether a cell could be a heading. The usual marks of a missing value are not. */
export function isWord(cell: string): boolean {
	return /\p{L}/u.test(cell) && !/^(na|n\/a|nan|null)$/i.test(cell);
}

/** Whether a cell is over the limit, which a run of digits never is. */
export function isTooLong(cell: string): boolean {
	return cell.length > MAX_CELL_LENGTH && /\D/.test(cell) && [...cell].length > MAX_CELL_LENGTH;
}

/** Whether a heading says that its column numbers the rows. */
export function namesNumbering(heading: string): boolean {
	return /^((throw|trial|turn|row|index|id)|(\w+ ?)?(#|no\.?|nr\.?)|(roll|throw|trial)[ _]?number)$/i.test(
		heading,
	);
}

/** The names of so many columns. One with no heading goes by its number. */
export function columnNames(headings: readonly string[], width: number): string[] {
	return Array.from({ length: width }, (_, index) => tidy(headings[index] ?? '') || `column ${index + 1}`);
}

/** The columns that have a name, in either case, or else the one that has that number. */
export function columnsCalled(asked: string, names: readonly string[]): number[] {
	const all = [...names.keys()];
	const named = all.filter((index) => names[index]?.toLowerCase() === tidyWord(asked));
	return named.length > 0 ? named : all.filter((index) => index + 1 === wholeOf(asked));
}

/** Cuts a row at a comment that follows a number or stands alone. A cell such as `#N/A` is no comment. */
export function withoutComment(cells: readonly string[]): readonly string[] {
	const at = cells.findIndex((cell) => cell.includes('#') && /^([\d.]+\s*#|#(\s|$))/.test(cell));
	return at < 0 ? cells : [...cells.slice(0, at), cells[at]?.replace(/\s*#.*/s, '') ?? ''];
}
