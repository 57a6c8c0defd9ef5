// The counting tool, which lists evenly spaced numbers from a start: either up to a maximum, or a given
// number of times.

import { accept, type Parsed, refuse } from '../input/problem.ts';
import { parseWhole } from '../input/whole-number.ts';

/** `length` numbers, `interval` apart. They are described and not listed, so a long count costs no memory. */
export type Count = { readonly start: bigint; readonly interval: bigint; readonly length: bigint };

const SHORTEST_COUNT = 2n;

/** Reads the interval of a count up to a maximum. It must be positive, or the count would never end. */
export function parseRisingInterval(text: string): Parsed<bigint> {
	const interval = parseWhole(text);
	if (interval.ok && interval.value <= 0n) return refuse({ kind: 'intervalNotPositive' });
	return interval;
}

/** Reads a maximum, and gives the count up to it. The maximum must leave room for a second number. */
export function parseCountTo(start: bigint, interval: bigint, text: string): Parsed<Count> {
	const maximum = parseWhole(text);
	if (!maximum.ok) return maximum;
	if (start + interval > maximum.value) return refuse({ kind: 'maximumTooSmall' });

	const steps = (maximum.value - start) / interval;
	return accept({ start, interval, length: steps + 1n });
}

/** Reads how many numbers to list, and gives the count of that length. */
export function parseCountTimes(start: bigint, interval: bigint, text: string): Parsed<Count> {
	const times = parseWhole(text);
	if (!times.ok) return times;
	if (times.value < SHORTEST_COUNT) return refuse({ kind: 'tooFewTimes' });
	return accept({ start, interval, length: times.value });
}

/** The number at an index of a count. The start is at index 0. */
export function numberAt({ start, interval }: Count, index: bigint): bigint {
	return start + interval * index;
}

/** Lists up to `limit` numbers of a count, beginning at an index. */
export function numbersFrom(count: Count, firstIndex: bigint, limit: number): bigint[] {
	const numbers = [];
	for (let index = firstIndex; index < count.length && numbers.length < limit; index++) {
		numbers.push(numberAt(count, index));
	}
	return numbers;
}
