// Writes the output of `simulate --csv`. Millions of small strings would swell the heap, so the rows are
// written as ASCII bytes straight into one reused buffer. Each piece that a generator here yields is a view
// of that buffer, and is valid only until the next piece is requested.
import type { Experiment } from '../core/simulation/experiment.ts';
import { type Batch, MAX_BATCH } from '../core/simulation/trials.ts';

const TRIAL_HEADERS = {
	sequence: 'trial,rolls\n',
	race: 'trial,rolls,winner\n',
	game: 'trial,rolls,reachedGoal\n',
};
const THROW_HEADER = 'trial,first,second,total\n';

/** Room for 8 digits of trial, 16 digits of rolls, a winner of 16 faces, two commas and a newline. */
const MAX_TRIAL_ROW_BYTES = 43;

/** Room for 8 digits of trial, two faces, 2 digits of total, three commas and a newline. */
const MAX_THROW_ROW_BYTES = 16;

const FACES_PER_THROW = 2;

/** The character code of the digit 0. */
const ZERO_CODE = 0x30;

/** The text that ends a CSV row, after its number of rolls. A hit is a race that the first pattern won, or a goal reached. */
function rowEndings(experiment: Experiment): { afterMiss: string; afterHit: string } {
	switch (experiment.kind) {
		case 'sequence':
			return { afterMiss: '\n', afterHit: '\n' };
		case 'race':
			return { afterMiss: `,${experiment.second}\n`, afterHit: `,${experiment.first}\n` };
		case 'game':
			return { afterMiss: ',0\n', afterHit: ',1\n' };
	}
}

/** Writes the digits of a whole number at `offset`, and returns the offset after them. */
function putNumber(buffer: Buffer, offset: number, value: number): number {
	let end = offset + 1;
	for (let power = 10; power <= value; power *= 10) end++;

	// The digits are written from last to first.
	let remaining = value;
	for (let index = end - 1; index >= offset; index--) {
		const tens = Math.floor(remaining / 10);
		const digit = remaining - 10 * tens;
		buffer[index] = ZERO_CODE + digit;
		remaining = tens;
	}
	return end;
}

/** Writes ASCII text at `offset`, and returns the offset after it. */
function putText(buffer: Buffer, offset: number, text: string): number {
	for (let index = 0; index < text.length; index++) {
		buffer[offset + index] = text.charCodeAt(index);
	}
	return offset + text.length;
}

/** Yields the CSV of a simulation, with a row for each trial and a piece for each batch of trials. */
export async function* trialsCsv(batches: AsyncIterable<Batch>): AsyncGenerator<Uint8Array> {
	// The extra row is for the header.
	const buffer = Buffer.alloc((MAX_BATCH + 1) * MAX_TRIAL_ROW_BYTES);
	let trial = 0;

	for await (const { experiment, rolls, hits } of batches) {
		const { afterMiss, afterHit } = rowEndings(experiment);
		let end = 0;
		if (trial === 0) end = putText(buffer, end, TRIAL_HEADERS[experiment.kind]);

		for (let index = 0; index < rolls.length; index++) {
			trial++;
			end = putNumber(buffer, end, trial);
			end = putText(buffer, end, ',');
			end = putNumber(buffer, end, rolls[index] ?? 0);
			end = putText(buffer, end, hits[index] ? afterHit : afterMiss);
		}
		yield buffer.subarray(0, end);
	}
}

/** Yields the CSV of throws of two dice. Each block is a string of digits, in which every pair is one throw. */
export function* throwsCsv(blocks: Iterable<string>): Generator<Uint8Array> {
	let buffer = Buffer.alloc(0);
	let trial = 0;

	for (const faces of blocks) {
		let end = 0;
		if (trial === 0) {
			// No block is longer than the first, so a buffer of this size fits them all.
			const throwCount = faces.length / FACES_PER_THROW;
			buffer = Buffer.alloc(THROW_HEADER.length + throwCount * MAX_THROW_ROW_BYTES);
			end = putText(buffer, end, THROW_HEADER);
		}

		for (let index = 0; index < faces.length; index += FACES_PER_THROW) {
			const first = faces.charCodeAt(index) - ZERO_CODE;
			const second = faces.charCodeAt(index + 1) - ZERO_CODE;

			trial++;
			end = putNumber(buffer, end, trial);
			end = putText(buffer, end, ',');
			end = putNumber(buffer, end, first);
			end = putText(buffer, end, ',');
			end = putNumber(buffer, end, second);
			end = putText(buffer, end, ',');
			end = putNumber(buffer, end, first + second);
			end = putText(buffer, end, '\n');
		}
		yield buffer.subarray(0, end);
	}
}
