// The decoding library has large tables. Code that loads at start-up therefore imports this file
// with `import()`, and only when it has something to read.
import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

// Two bytes are enough to recognise UTF-16. Waiting for more would hold up a short typed answer.
const DECODER_OPTIONS = { defaultEncoding: 'utf-8', maxBytes: 2 };

/** Decodes bytes into a stream of text. They are read as UTF-8, unless a byte-order mark says UTF-16. */
export function decode(bytes: AsyncIterable<Uint8Array>): Readable {
	// `pipeline` requires a callback. It can be empty, because errors also reach whoever reads the stream.
	return pipeline(bytes, new DecodeStream(DECODER_OPTIONS), () => {});
}
