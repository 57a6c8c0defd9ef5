import { accept, type Parsed, type RomanFault, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';

export const MAX_ROMAN = 3999;

/** A number and its numeral, with the side that was typed. */
export type Conversion = {
	readonly number: number;
	readonly numeral: string;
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
const PARTS = ['M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I'];

function worth(letter: string | undefined): number {
	return LETTER_VALUES[letter ?? ''] ?? 0;
}

/** Adds up letters, taking away each that stands before a larger one. It does not check their form. */
export function valueOfLetters(letters: string): number {
	return [...letters].reduce(
		(sum, letter, index) => sum + (worth(letter) < worth(letters[index + 1]) ? -1 : 1) * worth(letter),
		0,
	);
}

/** The working of a numeral: 1994 is M, CM, XC and IV. */
export function partsOf(number: number): string[] {
	const parts = [];
	let rest = number;
	for (const part of PARTS) {
		for (const value = valueOfLetters(part); rest >= value; rest -= value) parts.push(part);
	}
	return parts;
}

function faultOf(letters: string): RomanFault {
	const repeated = /([IXCM])\1{3}|([VLD])\2/.exec(letters);
	if (repeated) return { rule: 'repeat', letter: repeated[0].charAt(0), most: repeated[0].length - 1 };
	for (const [index, smaller] of [...letters].entries()) {
		const larger = letters.charAt(index + 1);
		if (worth(smaller) < worth(larger) && !PARTS.includes(smaller + larger)) {
			return { rule: 'subtraction', smaller, larger };
		}
	}
	return { rule: 'order' };
}

/** Whether the letters have one reading: they fall in value, but for a lone I, X or C taken away. */
function hasClearIntent(letters: string): boolean {
	return [...letters].every((letter, index) => {
		const next = worth(letters[index + 1]);
		if (worth(letter) >= next) return true;
		const fallsInto = index === 0 || worth(letters[index - 1]) >= next;
		return 'IXC'.includes(letter) && fallsInto && worth(letters[index + 2]) < worth(letter);
	});
}

function parseNumeral(letters: string): Parsed<Conversion> {
	const character = /[^IVXLCDM]/u.exec(letters)?.[0];
	if (character)
		return refuse(/\d/.test(character) ? { kind: 'romanMixed' } : { kind: 'romanLetter', character });
	const number = valueOfLetters(letters);
	const clear = hasClearIntent(letters);
	if (clear && number > MAX_ROMAN) return refuse({ kind: 'romanTooLarge' });
	const standard = clear ? partsOf(number).join('') : undefined;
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
	const text = tidy(input).replace(/[\u2160-\u217f]/g, (numeral) => numeral.normalize('NFKC'));
	if (text === '') return refuse({ kind: 'noRoman' });
	if (/^[\d+.¼½¾-]/.test(text)) return parseNumber(text);
	if (text.includes(' ')) return refuse({ kind: 'romanLetter', character: ' ' });
	return parseNumeral(text.replace(/[a-z]/g, (letter) => letter.toUpperCase()));
}
