import { accept, type Parsed, type Quantity, refuse } from './problem.ts';
import { tidy } from './tidy.ts';

export const MAX_DIGITS = 30;

const WHOLE = /^([+-]?) ?(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)$/;

function whyNotWhole(text: string) {
	if (/^[+-]?[\d.]+e[+-]?\d+$/i.test(text)) return 'exponent';
	if (/^[+-]?([\d,]*\.\d+|[\d,]+\.|\d+\/\d+|\d*[¼½¾])$/.test(text)) return 'fraction';
	return /^[+-]?\d[\d,]*$/.test(text) ? 'comma' : 'notNumber';
}

/** Reads a whole number exactly, as people write one: `+5`, ` 5 `, `1,000`, `−5`. */
export function parseWhole(input: string): Parsed<bigint> {
	const text = tidy(input);
	if (text === '' || text === '-' || text === '+') return refuse({ kind: 'noNumber' });
	const [, sign, grouped] = WHOLE.exec(text) ?? [];
	if (grouped === undefined) return refuse({ kind: whyNotWhole(text), text });
	const digits = grouped.replace(/[, ]/g, '').replace(/^0+(?=\d)/, '');
	if (digits.length > MAX_DIGITS) return refuse({ kind: 'tooManyDigits', digits: digits.length });
	return accept(sign === '-' ? -BigInt(digits) : BigInt(digits));
}

/** Reads a whole number that must lie from `min` to `max`. */
export function parseInRange(input: string, quantity: Quantity, min: number, max: number): Parsed<number> {
	const whole = parseWhole(input);
	if (!whole.ok) return whole;
	if (whole.value < min || whole.value > max) return refuse({ kind: 'outOfRange', quantity, min, max });
	return accept(Number(whole.value));
}
