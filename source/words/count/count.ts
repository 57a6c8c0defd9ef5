// Writes out a count, which is a list of evenly spaced whole numbers. A count may be far too long to hold in memory.

import { type Count, numberAt, numbersFrom } from '../../core/rules/count.ts';
import { counted, number } from '../format.ts';

export const NUMBERS_PER_CHUNK = 4096;

/** Sums a count up without listing it: `10 numbers, from 1 to 19`. */
export function countSummary(count: Count): string {
	const last = numberAt(count, count.length - 1n);
	return `${counted(count.length, 'number')}, from ${number(count.start)} to ${number(last)}`;
}

/** Writes a count as one line of numbers. The line is yielded in pieces, so that it is never held whole. */
export function* countChunks(count: Count): Generator<string> {
	for (let index = 0n; index < count.length; index += BigInt(NUMBERS_PER_CHUNK)) {
		const separator = index === 0n ? '' : ' ';
		yield separator + numbersFrom(count, index, NUMBERS_PER_CHUNK).join(' ');
	}
	yield '\n';
}

/** Introduces the count that the example values in a form's empty fields would give. */
export function exampleSummary(count: Count): string {
	return `For example, ${countSummary(count)}`;
}
