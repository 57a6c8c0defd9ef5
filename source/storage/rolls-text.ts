/** Enough of a file to tell its shape from. */
const HEAD_LENGTH = 2 ** 18;

/** A file's text, of which the start has been looked at. Every line of it ends in LF. */
export type RollsText = {
	readonly head: string;
	/** Whether the head is all that there is. */
	readonly whole: boolean;
	readonly binary: boolean;
	/** The text from one of the head's lines to the end. It can be gone through once. */
	from(line: number): AsyncIterable<string>;
};

// Codes that no text holds. UTF-16 without a mark has NULs, but never three together.
const BINARY = /[\x01-\x06\x0e-\x19]|\0\0\0/;

/** Looks at the start of some text, without using it up. */
export async function lookAt(chunks: AsyncIterator<string>): Promise<RollsText> {
	let afterReturn = false;
	const evened = (chunk: string) => {
		const text = chunk.replaceAll('\0', '');
		const rest = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
		if (text !== '') afterReturn = text.endsWith('\r');
		return rest.replace(/\r\n?/g, '\n');
	};
	let start = '';
	let whole = false;
	while (!whole && start.length < HEAD_LENGTH) {
		const next = await chunks.next();
		if (next.done) whole = true;
		else start += next.value;
	}
	const head = evened(start);
	return {
		head,
		whole,
		binary: BINARY.test(start),
		async *from(line) {
			yield head.slice(head.split('\n', line - 1).reduce((length, text) => length + text.length + 1, 0));
			for (let next = await chunks.next(); !next.done; next = await chunks.next()) yield evened(next.value);
		},
	};
}
