import { accept, type Parsed, type Quantity, refuse } from './problem.ts';
import { tidy } from './tidy.ts';

/** The longest number that is read. The limit keeps a stray paste from being taken for a number. */
export const MAX_DIGITS = 30;

/** An optional sign, and then digits that are plain (`1000`) or in thousands (`1,000` or `1 000`). */
const WHOLE_NUMBER = /^([+-]?) ?(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)$/;

/** Such as `1e6`. */
const WITH_EXPONENT = /^[+-]?[\d.]+e[+-]?\d+$/i;
/** Such as `1.5`, `1.`, `3/2` or `1½`. */
const WITH_FRACTION = /^[+-]?([\d,]*\.\d+|[\d,]+\.|\d+\/\d+|\d*[¼½¾])$/;
/** Such as `1,5`. */
const WITH_ANY_COMMAS = /^[+-]?\d[\d,]*$/;

function whyNotWhole(text: string): 'exponent' | 'fraction' | 'comma' | 'notNumber' {
	if (WITH_EXPONENT.test(text)) return 'exponent';
	if (WITH_FRACTION.test(text)) return 'fraction';
	if (WITH_ANY_COMMAS.test(text)) return 'comma';
	return 'notNumber';
}

/** Reads a whole number exactly, as people write one: `+5`, ` 5 `, `1,000`, `−5`. */
export function parseWhole(input: string): Parsed<bigint> {
	const text = tidy(input);
	if (text === '' || text === '-' || text === '+') return refuse({ kind: 'noNumber' });

	const match = WHOLE_NUMBER.exec(text);
	if (!match) return refuse({ kind: whyNotWhole(text), text });

	const [, sign, groupedDigits = ''] = match;
	const digits = groupedDigits.replace(/[, ]/g, '');
	const significantDigits = digits.replace(/^0+(?=\d)/, '');
	if (significantDigits.length > MAX_DIGITS) {
		return refuse({ kind: 'tooManyDigits', digits: significantDigits.length });
	}

	const magnitude = BigInt(significantDigits);
	return accept(sign === '-' ? -magnitude : magnitude);
}

/** Reads a whole number that must lie from `min` to `max`. `quantity` names the number in a refusal. */
export function parseInRange(input: string, quantity: Quantity, min: number, max: number): Parsed<number> {
	const whole = parseWhole(input);
	if (!whole.ok) return whole;
	if (whole.value < min || whole.value > max) return refuse({ kind: 'outOfRange', quantity, min, max });
	return accept(Number(whole.value));
}
