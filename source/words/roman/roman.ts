import { type Conversion, MAX_ROMAN, partsOf, valueOfLetters } from '../../core/rules/roman.ts';

/** Stands under the field that Enter has just emptied, so that the empty field does not look like a refusal. */
export const CONVERTED = 'Done. Type another number or numeral.';

/**
 * The full screen's refusal of a number that is too large. It is short enough for one row.
 * The usual refusal, in `words/problems.ts`, gives the reason too.
 */
export const TOO_LARGE = `Standard Roman numerals stop at ${MAX_ROMAN}.`;

/** The result of a conversion: the numeral if a number was typed, or the number if a numeral was typed. */
export function conversionText({ number, numeral, from }: Conversion): string {
	return from === 'number' ? numeral : String(number);
}

/** A conversion and its working: `1994 is MCMXCIV`, `1994 = M + CM + XC + IV`, `1994 = 1000 + 900 + 90 + 4`. */
export function romanWords(conversion: Conversion): { answer: string; working: string[] } {
	const { number, numeral, from } = conversion;
	const typed = from === 'number' ? number : numeral;
	const parts = partsOf(number);

	const working = [`${number} = ${parts.join(' + ')}`];

	// With a single part, the sum of the values would only say that the number equals itself.
	if (parts.length > 1) working.push(`${number} = ${parts.map(valueOfLetters).join(' + ')}`);

	return { answer: `${typed} is ${conversionText(conversion)}`, working };
}
