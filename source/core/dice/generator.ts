import { hash } from 'node:crypto';

/** The four 32-bit words of xoshiro128++ (Blackman and Vigna). Drawing from it changes it in place. */
export type Generator = Int32Array;

/** Hashes a seed for one numbered use. The seed comes last, so no seed can pose as another use. */
export function digestOf(seed: string, use: string, index: number): Buffer {
	// By way of text, since a buffer of its own for each block would keep the collector busy.
	return Buffer.from(hash('sha256', `${use}\n${index}\n${seed}`), 'hex');
}

/** Starts the generator of one numbered block of faces or batch of trials. */
export function generatorFor(seed: string, use: string, index: number): Generator {
	const digest = digestOf(seed, use, index);
	return new Int32Array(4).map((_, at) => digest.readInt32LE(4 * at));
}

/** Draws the next unsigned 32-bit word. */
export function nextWord(generator: Generator): number {
	const s0 = generator[0] ?? 0;
	const s1 = generator[1] ?? 0;
	const s2 = (generator[2] ?? 0) ^ s0;
	const s3 = generator[3] ?? 0;
	const sum = (s0 + s3) | 0;
	const mixed = s3 ^ s1;
	generator[0] = s0 ^ mixed;
	generator[1] = s1 ^ s2;
	generator[2] = s2 ^ (s1 << 9);
	generator[3] = (mixed << 11) | (mixed >>> 21);
	return (((sum << 7) | (sum >>> 25)) + s0) >>> 0;
}

/** Draws a whole number under a limit, without bias: a word from the last, partial cycle is drawn again. */
export function nextBelow(generator: Generator, limit: number): number {
	const fair = 2 ** 32 - (2 ** 32 % limit);
	let word = nextWord(generator);
	while (word >= fair) word = nextWord(generator);
	return word % limit;
}
