import { type Conversion, partsOf, valueOfLetters } from '../../core/rules/roman.ts';

/** The side of a conversion that was not typed. */
export function converted({ number, numeral, from }: Conversion): string {
	return from === 'number' ? numeral : String(number);
}

/** A conversion and its working: `1994 is MCMXCIV`, `1994 = M + CM + XC + IV`, `1994 = 1000 + 900 + 90 + 4`. */
export function romanWords(conversion: Conversion): { answer: string; working: string[] } {
	const { number, numeral, from } = conversion;
	const parts = partsOf(number);
	const sums = parts.length > 1 ? [parts, parts.map(valueOfLetters)] : [parts];
	return {
		answer: `${from === 'number' ? number : numeral} is ${converted(conversion)}`,
		working: sums.map((terms) => `${number} = ${terms.join(' + ')}`),
	};
}
