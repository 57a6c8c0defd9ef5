import { accept, type Parsed, refuse } from './problem.ts';

export const MAX_LINE_LENGTH = 4096;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Tells the encoding from a byte-order mark. Without one it is UTF-8. */
export function markedEncoding([first, second]: Uint8Array): Encoding {
	if (first === 0xff && second === 0xfe) return 'utf-16le';
	return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Unmarked UTF-16 shows in the zero half of its first letter. */
function likelyEncoding(head: Uint8Array): Encoding {
	if ((head[0] === 0) === (head[1] === 0)) return markedEncoding(head);
	return head[0] === 0 ? 'utf-16be' : 'utf-16le';
}

async function* decode(chunks: AsyncIterable<Uint8Array>, encodingOf: typeof markedEncoding) {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let head = Buffer.alloc(0);
	for await (const chunk of chunks) {
		if (decoder) {
			yield decoder.decode(chunk, { stream: true });
			continue;
		}
		head = Buffer.concat([head, chunk]);
		if (head.length < 2) continue;
		decoder = new TextDecoder(encodingOf(head));
		yield decoder.decode(head, { stream: true });
	}
	yield decoder ? decoder.decode() : head.toString();
}

/** Refuses a line that is over the limit. */
export function withinLineLimit(line: string): Parsed<string> {
	const over = line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
	return over ? refuse({ kind: 'lineTooLong' }) : accept(line);
}

/**
 * Splits bytes into lines, whatever their encoding and line ending. A line over the limit is
 * refused in its place, and only its start is ever held.
 */
export async function* readLines(
	chunks: AsyncIterable<Uint8Array>,
	encodingOf = likelyEncoding,
): AsyncGenerator<Parsed<string>> {
	// A character takes at most two UTF-16 units, so this much is always enough to be refused.
	const held = 2 * MAX_LINE_LENGTH + 1;
	let partial = '';
	let afterReturn = false;
	for await (const text of decode(chunks, encodingOf)) {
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
