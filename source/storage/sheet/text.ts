// Lets the start of a stream of text be looked at before all of it is read, and evens out its line endings.

import { withoutInvisibles } from '../../core/input/tidy.ts';

/** Enough of a file to tell its shape from. */
const HEAD_LENGTH = 2 ** 18;

/** A file's text, of which the start has been looked at. Every line break in it is an LF. */
export type SheetText = {
	/** The lines at the start. The last is cut short only if all those before it are blank. */
	readonly head: string;
	/** Whether the head is all that there is. */
	readonly isWhole: boolean;
	readonly isBinary: boolean;
	/** The text from a line of the head (counted from 1), or the line after it, to the end. It can be read only once. */
	from(line: number): AsyncIterable<string>;
};

/** Codes that no text holds. UTF-16 without a byte-order mark has NULs, but never three together. */
const BINARY = /[\x01-\x06\x0e-\x19]|\0\0\0/;

/**
 * The end of a chunk that must wait for the next chunk: half a CRLF, or the start of a spreadsheet's error such as
 * `#N/A`. An error that was cut in two would be taken for a comment, which also starts with `#`.
 */
const UNFINISHED = /(\r|#[^#\r\n]{0,6})$/;
const LONGEST_UNFINISHED = 7;

/** Excel may start a file by naming its delimiter. That line is no title and no heading. */
const SEPARATOR_LINE = /^"?sep=."?(?=\n)/i;

/** R's console starts each line of a list with a position, as in `[1] 3 6 2`. */
const POSITION_FROM_R = /^ *\[\d+\](?= +\d)/gm;

function fromLine(text: string, line: number): string {
	const linesBefore = text.split('\n', line - 1);
	return text.slice(linesBefore.reduce((length, before) => length + before.length + 1, 0));
}

/** Looks at the start of some text, without using it up. */
export async function peekAtText(chunks: AsyncIterator<string>): Promise<SheetText> {
	let heldEnding = '';
	// This drops invisible characters and turns line breaks into LF. It holds back an unfinished ending for its next call.
	const cleanChunk = (chunk: string, isLast: boolean) => {
		const text = heldEnding + withoutInvisibles(chunk);
		heldEnding = isLast ? '' : (UNFINISHED.exec(text.slice(-LONGEST_UNFINISHED))?.[0] ?? '');
		return text.slice(0, text.length - heldEnding.length).replace(/\r\n?/g, '\n');
	};

	let rawStart = '';
	let isWhole = false;
	while (!isWhole && rawStart.length < HEAD_LENGTH) {
		const next = await chunks.next();
		if (next.done) isWhole = true;
		else rawStart += next.value;
	}

	const start = cleanChunk(rawStart, isWhole).replace(SEPARATOR_LINE, '').replace(POSITION_FROM_R, '');
	const wholeLines = start.slice(0, start.lastIndexOf('\n') + 1);
	return {
		head: isWhole || wholeLines.trim() === '' ? start : wholeLines,
		isWhole,
		isBinary: BINARY.test(rawStart),
		async *from(line) {
			yield fromLine(start, line);
			for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
				yield cleanChunk(next.value, false);
			}
			yield cleanChunk('', true);
		},
	};
}
