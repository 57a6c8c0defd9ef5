import { tidy, tidyWord } from '../input/tidy.ts';
import { MAX_CELL_LENGTH } from './reading.ts';

// A bare full stop is left out: `1. 4` numbers a roll, and is not two of them.
const WHOLE = /^\+?(\d+)(?:\.0+|,00?)?$/;
const SCIENTIFIC = /^\d(?:\.(\d+))?e\+?(\d+)$/i;

/** The whole number in a cell, written as `4`, `4.0` or `4.0e+00`, and otherwise NaN. */
export function wholeOf(cell: string): number {
	if (cell.length === 1 && cell >= '0' && cell <= '9') return Number(cell);
	const [, digits] = WHOLE.exec(cell) ?? WHOLE.exec(tidy(cell)) ?? [];
	return digits === undefined ? scientificWholeOf(cell) : Number(digits);
}

/** The whole number that a cell writes with an exponent, or NaN. `1.2e3` may have been rounded, so it is none. */
export function scientificWholeOf(cell: string): number {
	const [, decimals = '', power] = SCIENTIFIC.exec(cell) ?? [];
	return decimals.length >= Number(power) && Number.isInteger(Number(cell)) ? Number(cell) : Number.NaN;
}

/** Whether a cell holds figures and nothing but what may part them. */
export function isFigures(cell: string): boolean {
	return /\p{Nd}/u.test(cell) && /^[+-]?[\d\s.,;%"'[\]]+(e[+-]?\d+)?$/i.test(tidy(cell));
}

/** Whether a cell could be a heading. The usual marks of a missing value are not. */
export function isWord(cell: string): boolean {
	return /\p{L}/u.test(cell) && !/^(na|n\/a|nan|null|inf|\uff03.+)$/i.test(cell) && !isFigures(cell);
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

/** Widens the `#` of a spreadsheet's error, such as `#N/A`, so that it starts no comment. `tidy` undoes that. */
export function withErrorsKept(text: string): string {
	return text.replace(/#(?=N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)/g, '\uff03');
}
