// Converts between numbers and Roman numerals. Only standard numerals are accepted. Any other is refused
// with the rule that it breaks, and with its standard form if its value is clear.

import { accept, type Parsed, type RomanFault, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';

export const MAX_ROMAN = 3999;

export type Conversion = {
	readonly number: number;
	readonly numeral: string;
	/** Which of the two was typed. */
	readonly from: 'number' | 'numeral';
};

export const LETTER_VALUES: Readonly<Record<string, number>> = {
	I: 1,
	V: 5,
	X: 10,
	L: 50,
	C: 100,
	D: 500,
	M: 1000,
};

/** The parts that standard numerals are built from, largest first. */
const STANDARD_PARTS = ['M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I'];
const SUBTRACTABLE_LETTERS = 'IXC';

/** Four of I, X, C or M in a row, or two of V, L or D. */
const TOO_MANY_REPEATS = /([IXCM])\1{3}|([VLD])\2/;

/** Unicode has single characters for some numerals, such as twelve. */
const UNICODE_NUMERALS = /[\u2160-\u217f]/g;

/** The value of the letter at an index, or 0 beyond either end. */
function valueAt(letters: string, index: number): number {
	return LETTER_VALUES[letters.charAt(index)] ?? 0;
}

function isSubtracted(letters: string, index: number): boolean {
	return valueAt(letters, index) < valueAt(letters, index + 1);
}

/** Adds up letters, subtracting each that stands before a larger one. It does not check their form. */
export function valueOfLetters(letters: string): number {
	let total = 0;
	for (let index = 0; index < letters.length; index++) {
		const value = valueAt(letters, index);
		total += isSubtracted(letters, index) ? -value : value;
	}
	return total;
}

/** The parts of a number's standard numeral: 1994 is M, CM, XC and IV. */
export function partsOf(number: number): string[] {
	const parts = [];
	let rest = number;
	for (const part of STANDARD_PARTS) {
		const value = valueOfLetters(part);
		while (rest >= value) {
			parts.push(part);
			rest -= value;
		}
	}
	return parts;
}

/** Finds the rule that a numeral breaks, given that it is not standard. */
function faultOf(letters: string): RomanFault {
	const repeats = TOO_MANY_REPEATS.exec(letters)?.[0];
	if (repeats) return { rule: 'repeat', letter: repeats.charAt(0), most: repeats.length - 1 };

	for (const [index, letter] of [...letters].entries()) {
		const nextLetter = letters.charAt(index + 1);
		if (isSubtracted(letters, index) && !STANDARD_PARTS.includes(letter + nextLetter)) {
			return { rule: 'subtraction', smaller: letter, larger: nextLetter };
		}
	}
	return { rule: 'order' };
}

/**
 * Whether it is safe to say which number the letters were meant to be. IIII and IC are clear. IIX could be
 * 8 or 10. VL is doubtful too, since V, L and D are never subtracted.
 */
function hasClearValue(letters: string): boolean {
	return [...letters].every((letter, index) => {
		if (!isSubtracted(letters, index)) return true;

		// This letter and the next are a pair, which must fit into the falling order of the letters around it.
		const fitsLetterBefore = index === 0 || valueAt(letters, index - 1) >= valueAt(letters, index + 1);
		const fitsLetterAfter = valueAt(letters, index + 2) < valueAt(letters, index);
		return SUBTRACTABLE_LETTERS.includes(letter) && fitsLetterBefore && fitsLetterAfter;
	});
}

function parseNumeral(letters: string): Parsed<Conversion> {
	const badCharacter = /[^IVXLCDM]/u.exec(letters)?.[0];
	if (badCharacter) {
		const isDigit = /\d/.test(badCharacter);
		return refuse(isDigit ? { kind: 'romanMixed' } : { kind: 'romanLetter', character: badCharacter });
	}

	const number = valueOfLetters(letters);
	const isClear = hasClearValue(letters);
	if (isClear && number > MAX_ROMAN) return refuse({ kind: 'romanTooLarge' });

	const standard = isClear ? partsOf(number).join('') : undefined;
	if (standard === letters) return accept({ number, numeral: letters, from: 'numeral' });
	return refuse({ kind: 'romanForm', text: letters, fault: faultOf(letters), standard });
}

function parseNumber(text: string): Parsed<Conversion> {
	const whole = parseWhole(text);
	if (!whole.ok) return whole.problem.kind === 'fraction' ? refuse({ kind: 'romanFraction' }) : whole;
	if (whole.value === 0n) return refuse({ kind: 'romanZero' });
	if (whole.value < 0n) return refuse({ kind: 'romanNegative' });
	if (whole.value > MAX_ROMAN) return refuse({ kind: 'romanTooLarge' });

	const number = Number(whole.value);
	return accept({ number, numeral: partsOf(number).join(''), from: 'number' });
}

/** Converts a number to its numeral, or a standard numeral to its number. */
export function parseRoman(input: string): Parsed<Conversion> {
	const text = tidy(input).replace(UNICODE_NUMERALS, (numeral) => numeral.normalize('NFKC'));
	if (text === '') return refuse({ kind: 'noRoman' });

	const startsLikeNumber = /^[\d+.¼½¾-]/.test(text);
	if (startsLikeNumber) return parseNumber(text);
	if (text.includes(' ')) return refuse({ kind: 'romanLetter', character: ' ' });

	// Only ASCII letters change case, so that a dotless i does not pass for I.
	return parseNumeral(text.replace(/[a-z]/g, (letter) => letter.toUpperCase()));
}
