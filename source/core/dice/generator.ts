// The seeded random number generator behind every die: xoshiro128++, by Blackman and Vigna.
// Each draw gives a "random word", which is 32 random bits.

import { hash } from 'node:crypto';

/** A generator's state, which is four 32-bit integers. Drawing changes it in place. */
export type Generator = Int32Array;

const STATE_LENGTH = 4;
const RANDOM_WORD_VALUES = 2 ** 32;

/**
 * Hashes a seed together with what it is used for, such as `faces`, and an index within that use.
 * The seed comes last in the hashed text, so no seed can imitate another use or index.
 */
export function digestOf(seed: string, use: string, index: number): Buffer {
	// Asking `hash` for a buffer would allocate new memory on each call, and keep the garbage collector busy.
	const hexDigest = hash('sha256', `${use}\n${index}\n${seed}`);
	return Buffer.from(hexDigest, 'hex');
}

/** Starts an independent generator for one use of a seed, such as a numbered block of faces or batch of trials. */
export function generatorFor(seed: string, use: string, index: number): Generator {
	const digest = digestOf(seed, use, index);
	return new Int32Array(STATE_LENGTH).map((_, part) =>
		digest.readInt32LE(part * Int32Array.BYTES_PER_ELEMENT),
	);
}

/** Draws the next random word, as an unsigned number. `s0` to `s3` are the algorithm's own names for its state. */
export function nextWord(generator: Generator): number {
	const s0 = generator[0] ?? 0;
	const s1 = generator[1] ?? 0;
	const s2XorS0 = (generator[2] ?? 0) ^ s0;
	const s3 = generator[3] ?? 0;
	const sum = (s0 + s3) | 0;
	const s3XorS1 = s3 ^ s1;

	generator[0] = s0 ^ s3XorS1;
	generator[1] = s1 ^ s2XorS0;
	generator[2] = s2XorS0 ^ (s1 << 9);
	// A pair of shifts that add up to 32 is a rotation: left by 11 bits here, and by 7 below.
	generator[3] = (s3XorS1 << 11) | (s3XorS1 >>> 21);
	return (((sum << 7) | (sum >>> 25)) + s0) >>> 0;
}

/** Draws a whole number from 0 to `limit` - 1, each equally likely. */
export function nextBelow(generator: Generator, limit: number): number {
	// Random words past the last multiple of the limit would favour small results, so they are drawn again.
	const unbiasedValues = RANDOM_WORD_VALUES - (RANDOM_WORD_VALUES % limit);
	let randomWord = nextWord(generator);
	while (randomWord >= unbiasedValues) randomWord = nextWord(generator);
	return randomWord % limit;
}
