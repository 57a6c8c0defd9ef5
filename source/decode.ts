import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

// UTF-8, unless a byte-order mark says UTF-16. Two bytes hold a mark, and waiting for more would hold up a typed answer.
const OPTIONS = { defaultEncoding: 'utf-8', maxBytes: 2 };

/** Turns bytes into text. The library's tables are large, so what starts with the program imports this only to read. */
export function decode(bytes: AsyncIterable<Uint8Array>): Readable {
	// Errors reach the reader.
	return pipeline(bytes, new DecodeStream(OPTIONS), () => {});
}
