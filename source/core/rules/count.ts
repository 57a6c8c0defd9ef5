import { accept, type Parsed, refuse } from '../input/problem.ts';
import { parseWhole } from '../input/whole-number.ts';

/** A run of evenly spaced numbers. It is described rather than listed, so its length costs nothing. */
export type Count = { readonly start: bigint; readonly interval: bigint; readonly length: bigint };

/** Reads the interval of a count to a maximum, which would never end unless it rose. */
export function parseRisingInterval(text: string): Parsed<bigint> {
	const interval = parseWhole(text);
	return interval.ok && interval.value <= 0n ? refuse({ kind: 'intervalNotPositive' }) : interval;
}

/** Reads a maximum, and gives the count up to it. */
export function parseCountTo(start: bigint, interval: bigint, text: string): Parsed<Count> {
	const maximum = parseWhole(text);
	if (!maximum.ok) return maximum;
	if (start + interval > maximum.value) return refuse({ kind: 'maximumTooSmall' });
	return accept({ start, interval, length: (maximum.value - start) / interval + 1n });
}

/** Reads how many numbers to give, and gives that count. */
export function parseCountTimes(start: bigint, interval: bigint, text: string): Parsed<Count> {
	const times = parseWhole(text);
	if (!times.ok) return times;
	return times.value < 2n
		? refuse({ kind: 'tooFewTimes' })
		: accept({ start, interval, length: times.value });
}

/** The number at a place in a count, counted from 0. */
export function numberAt({ start, interval }: Count, index: bigint): bigint {
	return start + interval * index;
}

/** Up to `most` numbers of a count, from a place in it. */
export function numbersFrom(count: Count, from: bigint, most: number): bigint[] {
	const numbers = [];
	for (let index = from; index < count.length && numbers.length < most; index++) {
		numbers.push(numberAt(count, index));
	}
	return numbers;
}
