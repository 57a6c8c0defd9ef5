import { type Count, numberAt, numbersFrom } from '../../core/rules/count.ts';
import { counted, number } from '../format.ts';

export const NUMBERS_PER_CHUNK = 4096;

/** Sums a count up without listing it. */
export function countSummary(count: Count): string {
	const last = numberAt(count, count.length - 1n);
	return `${counted(count.length, 'number')}, from ${number(count.start)} to ${number(last)}`;
}

/** Writes a count as one line, a piece at a time, so that it is never held whole. */
export function* countChunks(count: Count): Generator<string> {
	for (let from = 0n; from < count.length; from += BigInt(NUMBERS_PER_CHUNK)) {
		yield (from === 0n ? '' : ' ') + numbersFrom(count, from, NUMBERS_PER_CHUNK).join(' ');
	}
	yield '\n';
}
