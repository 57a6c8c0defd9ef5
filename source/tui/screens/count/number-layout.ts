// Sets out a count, which is a list of evenly spaced whole numbers, in rows and columns.

import { type Count, numberAt, numbersFrom } from '../../../core/rules/count.ts';

/** Short numbers are spread out to use the width, with up to the larger of these gaps between columns. */
const MIN_GAP = 2;
const MAX_GAP = 5;

const MAX_NUMBERS_PER_ROW = 10;

/**
 * A count's numbers set out in rows. There may be too many rows to list, so each is written when it is
 * asked for.
 */
type NumberLayout = {
	readonly rowCount: bigint;
	/** This is 1, unless a single number is too long for a line and has to wrap. */
	readonly linesPerRow: number;
	/** The lines of text of one row. A row past the end has none. */
	linesOf(row: bigint): string[];
};

/** The layout to use while there is no count to show. */
export const NO_NUMBERS: NumberLayout = { rowCount: 0n, linesPerRow: 1, linesOf: () => [] };

/** Sets out a count in right-aligned columns, as many as fit in the width. */
export function layOutNumbers(count: Count, width: number): NumberLayout {
	// The numbers are evenly spaced, so the longest is the first or the last.
	const firstText = String(numberAt(count, 0n));
	const lastText = String(numberAt(count, count.length - 1n));
	const numberWidth = Math.max(firstText.length, lastText.length);

	const numbersThatFit = Math.floor((width + MIN_GAP) / (numberWidth + MIN_GAP));
	const numbersPerRow = Math.max(1, Math.min(MAX_NUMBERS_PER_ROW, numbersThatFit));
	const spareWidth = Math.max(0, width - numbersPerRow * numberWidth);
	const gap = Math.max(MIN_GAP, Math.min(MAX_GAP, Math.floor(spareWidth / numbersPerRow)));

	// This cuts a row into lines no longer than the width.
	const upToOneLine = new RegExp(`.{1,${width}}`, 'g');

	function linesOf(row: bigint): string[] {
		const numbers = numbersFrom(count, row * BigInt(numbersPerRow), numbersPerRow);
		const cells = numbers.map((value) => String(value).padStart(Math.min(numberWidth, width)));
		return cells.join(' '.repeat(gap)).match(upToOneLine) ?? [];
	}

	// The division rounds up, since the last row may be only partly full.
	const rowCount = (count.length + BigInt(numbersPerRow - 1)) / BigInt(numbersPerRow);
	return { rowCount, linesPerRow: Math.ceil(numberWidth / width), linesOf };
}
