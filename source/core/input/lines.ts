import { accept, type Parsed, refuse } from './problem.ts';

/** The most characters in one typed or piped line. */
export const MAX_LINE_LENGTH = 4096;

/** The most characters in one paste of rolls. */
export const MAX_PASTE_LENGTH = 10_000_000;

/** A character takes at most two UTF-16 units, so a line cut to this many units is still over the limit. */
const MAX_HELD_UNITS = 2 * MAX_LINE_LENGTH + 1;

/** Accepts a line, unless it has too many characters. */
export function withinLineLimit(line: string): Parsed<string> {
	// `length` counts UTF-16 units, which is quick. Only a line that fails that test has its characters counted.
	const isTooLong = line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
	return isTooLong ? refuse({ kind: 'lineTooLong' }) : accept(line);
}

/**
 * Splits a stream of text into lines that end in LF, CRLF or CR. A line over the limit yields a refusal
 * instead, and only its start is ever held in memory.
 */
export async function* readLines(texts: AsyncIterable<string>): AsyncGenerator<Parsed<string>> {
	let line = '';
	let isAfterCarriageReturn = false;

	for await (const text of texts) {
		if (text === '') continue;

		// A CRLF may arrive in two halves, and its CR has already ended the line.
		const startsInsideCrlf = isAfterCarriageReturn && text.startsWith('\n');
		const pieces = (startsInsideCrlf ? text.slice(1) : text).split(/\r\n|\r|\n/);
		isAfterCarriageReturn = text.endsWith('\r');

		for (const [index, piece] of pieces.entries()) {
			line += piece.slice(0, MAX_HELD_UNITS - line.length);
			const isLineEnded = index < pieces.length - 1;
			if (isLineEnded) {
				yield withinLineLimit(line);
				line = '';
			}
		}
	}
	if (line !== '') yield withinLineLimit(line);
}

/** Splits pasted text into values at tabs, line breaks and other control characters. Blank values are dropped. */
export function valuesIn(text: string): string[] {
	return text.split(/[\x00-\x1f\x7f-\x9f\u2028\u2029]/).filter((value) => value.trim() !== '');
}
