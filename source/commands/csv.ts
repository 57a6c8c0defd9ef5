import type { Experiment } from '../core/simulation/experiment.ts';
import { type Batch, MAX_BATCH } from '../core/simulation/trials.ts';

const HEADERS = { sequence: 'trial,rolls', race: 'trial,rolls,winner', game: 'trial,rolls,reachedGoal' };

// Eight digits of trial, sixteen of rolls, sixteen faces and their separators.
const LONGEST_ROW = 43;
const ZERO = 0x30;

/** How a row ends for a miss and for a hit. */
function endings(experiment: Experiment): [string, string] {
	switch (experiment.kind) {
		case 'sequence':
			return ['\n', '\n'];
		case 'race':
			return [`,${experiment.second}\n`, `,${experiment.first}\n`];
		case 'game':
			return [',0\n', ',1\n'];
	}
}

/** Writes a whole number's digits, and gives the offset after them. */
function putNumber(bytes: Buffer, offset: number, value: number): number {
	let end = offset + 1;
	for (let power = 10; power <= value; power *= 10) end++;
	for (let at = end - 1, rest = value; at >= offset; at--) {
		const tens = Math.floor(rest / 10);
		bytes[at] = ZERO + rest - 10 * tens;
		rest = tens;
	}
	return end;
}

function putText(bytes: Buffer, offset: number, text: string): number {
	for (let index = 0; index < text.length; index++) bytes[offset + index] = text.charCodeAt(index);
	return offset + text.length;
}

/**
 * Writes trials as CSV under a header, a batch to a piece. Millions of small strings would swell the heap,
 * so every piece is a view of one buffer, and is good only until the next is asked for.
 */
export async function* csvChunks(batches: AsyncIterable<Batch>): AsyncGenerator<Uint8Array> {
	const bytes = Buffer.alloc((MAX_BATCH + 1) * LONGEST_ROW);
	let trial = 0;
	for await (const { experiment, rolls, hits } of batches) {
		const [miss, hit] = endings(experiment);
		let end = trial === 0 ? putText(bytes, 0, `${HEADERS[experiment.kind]}\n`) : 0;
		for (let index = 0; index < rolls.length; index++) {
			end = putText(bytes, putNumber(bytes, end, ++trial), ',');
			end = putText(bytes, putNumber(bytes, end, rolls[index] ?? 0), hits[index] ? hit : miss);
		}
		yield bytes.subarray(0, end);
	}
}

/** Writes throws of two dice as CSV in the same way, given their faces in pairs. */
export function* throwsCsv(pieces: Iterable<string>): Generator<Uint8Array> {
	let bytes = Buffer.alloc(0);
	let trial = 0;
	for (const faces of pieces) {
		// No piece is longer than the first, and no row of two faces is over 16 bytes.
		if (trial === 0) bytes = Buffer.alloc(LONGEST_ROW + 8 * faces.length);
		let end = trial === 0 ? putText(bytes, 0, 'trial,first,second,total\n') : 0;
		for (let at = 0; at < faces.length; at += 2) {
			const [first, second] = [faces.charCodeAt(at) - ZERO, faces.charCodeAt(at + 1) - ZERO];
			end = putText(bytes, putNumber(bytes, end, ++trial), ',');
			end = putText(bytes, putNumber(bytes, end, first), ',');
			end = putText(bytes, putNumber(bytes, end, second), ',');
			end = putText(bytes, putNumber(bytes, end, first + second), '\n');
		}
		yield bytes.subarray(0, end);
	}
}
