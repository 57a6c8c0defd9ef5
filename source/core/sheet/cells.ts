// What one cell of a sheet holds. Each function that gives a number gives NaN if the cell holds no such number.

import { type DieKind, highestFace, isFace } from '../fair/die.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';

const CODE_OF_ZERO = 0x30;

/**
 * A whole number, such as `4`, `4.0` or `4,00`. It does not match `1.`, which numbers a roll in `1. 4`.
 * Nor does it match `1,000`, which may be a thousand.
 */
const WHOLE = /^\+?(\d+)(?:\.0+|,00?)?$/;

/** A number with an exponent, such as `1e+05` from R, or `2,10E+05` from a spreadsheet whose commas are decimal. */
const WITH_EXPONENT = /^\d([.,]\d+)?e\+?\d+$/i;

/** What a spreadsheet writes in a cell whose formula failed. It is a value, although a comment starts with `#` too. */
export const SPREADSHEET_ERROR = /#(?:N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)/;

const STARTS_WITH_ERROR = new RegExp(`^${SPREADSHEET_ERROR.source}`);

/** Whether some text starts with a spreadsheet's error, such as `#N/A`. */
export function startsWithError(text: string): boolean {
	return STARTS_WITH_ERROR.test(text);
}

/** The number in a cell, whole or not, with a decimal point or a decimal comma. */
export function decimalOf(cell: string): number {
	return cell === '' ? Number.NaN : Number(tidy(cell).replace(',', '.'));
}

/** The whole number in a cell. */
export function wholeOf(cell: string): number {
	// Nearly every roll is one digit, so that case is kept clear of regular expressions.
	if (cell.length === 1 && cell >= '0' && cell <= '9') return cell.charCodeAt(0) - CODE_OF_ZERO;

	const match = WHOLE.exec(cell) ?? WHOLE.exec(tidy(cell));
	if (match) return Number(match[1]);

	const value = WITH_EXPONENT.test(cell) ? decimalOf(cell) : Number.NaN;
	return Number.isInteger(value) ? value : Number.NaN;
}

/**
 * The count in a cell, where a blank is 0. Unlike `wholeOf`, it reads `1,000` as a thousand.
 * `1.000` gives NaN, because it means 1 in some countries and 1000 in others.
 */
export function countOf(cell: string): number {
	if (isBlank(cell)) return 0;
	if (/^\d+$/.test(cell) || WITH_EXPONENT.test(cell)) return wholeOf(cell);

	// A fraction of one or two zeros, as in `12.0` or `12,00`, is dropped.
	const whole = parseWhole(cell.replace(/[.,]00?$/, ''));
	return whole.ok && whole.value >= 0 ? Number(whole.value) : Number.NaN;
}

/** Whether a cell holds digits, and nothing but the signs and marks that go with them. */
export function isNumeric(cell: string): boolean {
	return /\p{Nd}/u.test(cell) && /^[+-]?[\d\s.,;%"'[\]]+(e[+-]?\d+)?$/i.test(tidy(cell));
}

/** Whether a cell is empty, or has one of the usual marks for a missing value. */
export function isBlank(cell: string): boolean {
	return /^(|na|#?n\/a|nan|null|none|[-?\u2013\u2014])$/i.test(cell);
}

/** Whether a cell could be a heading or a name. `Inf` and a spreadsheet's errors could not. */
export function isWord(cell: string): boolean {
	if (!/\p{L}/u.test(cell) || /^inf$/i.test(cell)) return false;
	return !startsWithError(cell) && !isBlank(cell) && !isNumeric(cell);
}

/**
 * Splits a cell that lists several rolls, as an online form's answer `3, 5, 1` does. A cell with fewer than three
 * values is left whole, because `2,5` may be a decimal.
 */
export function valuesInCell(cell: string): string[] {
	const values = cell.split(/[\s,;]+/).filter(Boolean);
	return values.length > 2 && isNumeric(values[0] ?? '') ? values : [cell];
}

/** The face that a number stands for. Ten-sided dice show 10 as 0, and percentile dice show 100 as 00. */
export function faceShown(value: number, kind: DieKind): number {
	const isHighestShownAsZero = kind === 10 || kind === 100;
	return value === 0 && isHighestShownAsZero ? highestFace(kind) : value;
}

/** Whether a number can be a roll of a kind of die. */
export function isRoll(value: number, kind: DieKind): boolean {
	return isFace(faceShown(value, kind), kind);
}
