import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

/**
 * Turns bytes into text: UTF-8, unless a byte-order mark says UTF-16. The library's tables are large, so
 * whatever starts with the program imports this only when it has something to read.
 */
export function decode(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
	// Two bytes hold a mark, and waiting for more would hold up a typed answer. Errors reach the reader.
	return pipeline(bytes, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 2 }), () => {});
}
