import { accept, type Parsed, refuse } from './problem.ts';

export const MAX_LINE_LENGTH = 4096;
export const MAX_PASTE_LENGTH = 10_000_000;

/** Refuses a line that is over the limit. */
export function withinLineLimit(line: string): Parsed<string> {
	const over = line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
	return over ? refuse({ kind: 'lineTooLong' }) : accept(line);
}

/**
 * Splits text into lines, whatever their ending. A line over the limit is refused in its place,
 * and only its start is ever held.
 */
export async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<Parsed<string>> {
	// A character takes at most two UTF-16 units, so this much is always enough to be refused.
	const held = 2 * MAX_LINE_LENGTH + 1;
	let partial = '';
	let afterReturn = false;
	for await (const text of chunks) {
		if (text === '') continue;
		const pieces = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).split(/\r\n|\r|\n/);
		afterReturn = text.endsWith('\r');
		for (const [index, piece] of pieces.entries()) {
			partial += piece.slice(0, held - partial.length);
			if (index === pieces.length - 1) break;
			yield withinLineLimit(partial);
			partial = '';
		}
	}
	if (partial !== '') yield withinLineLimit(partial);
}

/** The values in pasted text. A tab, a line break or any other control character parts one from the next. */
export function valuesIn(text: string): string[] {
	return text.split(/[\x00-\x1f\x7f-\x9f\u2028\u2029]/).filter((value) => value.trim() !== '');
}
