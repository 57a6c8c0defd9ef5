import { withoutInvisibles } from '../../core/input/tidy.ts';
import { withErrorsKept } from '../../core/sheet/cells.ts';

/** Enough of a file to tell its shape from. */
const HEAD_LENGTH = 2 ** 18;

/** A file's text, of which the start has been looked at. Every line of it ends in LF. */
export type SheetText = {
	readonly head: string;
	/** Whether the head is all that there is. */
	readonly whole: boolean;
	readonly binary: boolean;
	/** The text from one of the head's lines to the end. It can be gone through once. */
	from(line: number): AsyncIterable<string>;
};

// Codes that no text holds. UTF-16 without a mark has NULs, but never three together.
const BINARY = /[\x01-\x06\x0e-\x19]|\0\0\0/;

/** What the next piece could give another meaning to: half a CRLF, or the start of `#N/A`. */
const UNFINISHED = /(\r|#[^#\r\n]{0,6})$/;
const LONGEST_UNFINISHED = 7;

function fromLine(text: string, line: number): string {
	return text.slice(text.split('\n', line - 1).reduce((length, { length: more }) => length + more + 1, 0));
}

/** The whole lines at the start of a text, as if they were all of it. They can be gone through again and again. */
export function startOf(text: SheetText): SheetText {
	const head = text.whole ? text.head : text.head.slice(0, text.head.lastIndexOf('\n') + 1 || undefined);
	return {
		...text,
		async *from(line) {
			yield fromLine(head, line);
		},
	};
}

/** Looks at the start of some text, without using it up. */
export async function lookAt(chunks: AsyncIterator<string>): Promise<SheetText> {
	let held = '';
	const evened = (chunk: string, isLast: boolean) => {
		const text = held + withoutInvisibles(chunk);
		held = isLast ? '' : (UNFINISHED.exec(text.slice(-LONGEST_UNFINISHED))?.[0] ?? '');
		return withErrorsKept(text.slice(0, text.length - held.length).replace(/\r\n?/g, '\n'));
	};
	let start = '';
	let whole = false;
	while (!whole && start.length < HEAD_LENGTH) {
		const next = await chunks.next();
		if (next.done) whole = true;
		else start += next.value;
	}
	const head = evened(start, whole);
	return {
		head,
		whole,
		binary: BINARY.test(start),
		async *from(line) {
			yield fromLine(head, line);
			for (let next = await chunks.next(); !next.done; next = await chunks.next())
				yield evened(next.value, false);
			yield evened('', true);
		},
	};
}
