// The dice stream: the endless sequence of faces that a seed gives. It is cut into numbered blocks, each
// with its own generator, so that threads can read different parts at once.
//
// A random word is 32 bits from a generator. A "fair word" is a random word under 71 × 6^10, and holds ten
// unbiased faces as two independent "groups" of five. Other random words are dropped. That limit is the largest
// multiple of 6^10 under 2^32, so each list of ten faces comes from exactly 71 fair words.

import { type Generator, generatorFor, nextWord } from './generator.ts';

/**
 * The layout of the stream. Every seed's faces depend on these numbers, so they can never change.
 *
 * This is an enum because the bundler inlines enum members, and V8 turns a division by a literal into a
 * multiplication.
 */
export enum Stream {
	/** The faces in a group. */
	GroupFaces = 5,
	/** The faces in a fair word. */
	WordFaces = 10,
	/** How many different groups there are. */
	Groups = 6 ** 5,
	/** How many fair words share each first group. */
	WordsPerGroup = 71 * 6 ** 5,
	/** Random words from here up are dropped. That is only 1 in 2,300, so the branch is well predicted. */
	WordLimit = 71 * 6 ** 10,
	/** The fair words in a block. */
	BlockWords = 2 ** 16,
	/** The faces in a block. */
	BlockFaces = 10 * 2 ** 16,
}

/** Starts the generator of one block of a seed's stream. */
export function blockGenerator(seed: string, block: number): Generator {
	return generatorFor(seed, 'faces', block);
}

/** Draws random words until one is fair, and returns it. */
export function nextFairWord(generator: Generator): number {
	let randomWord = nextWord(generator);
	while (randomWord >= Stream.WordLimit) randomWord = nextWord(generator);
	return randomWord;
}

/** The first five faces of a fair word, as a base-6 number whose highest digit is the earliest face less 1. */
export function firstGroup(fairWord: number): number {
	return (fairWord / Stream.WordsPerGroup) >>> 0;
}

/** The last five faces of a fair word, in the same form as `firstGroup`. */
export function secondGroup(fairWord: number): number {
	return fairWord % Stream.Groups;
}

const CHAR_CODE_OF_ONE = 0x31;

/** Writes a group's five faces into a buffer as the characters `1` to `6`. */
function writeGroup(digits: Buffer, offset: number, group: number): void {
	let rest = group;
	for (let index = Stream.GroupFaces - 1; index >= 0; index--) {
		digits[offset + index] = CHAR_CODE_OF_ONE + (rest % 6);
		rest = (rest / 6) | 0;
	}
}

/** Reads `count` faces of a seed's stream as a string of digits, after skipping the first `skip` faces. */
export function facesAt(seed: string, skip: number, count: number): string {
	// Whole fair words are decoded, and the unwanted faces at both ends are cut off afterwards.
	const leadingFaces = skip % Stream.WordFaces;
	const firstWordIndex = (skip - leadingFaces) / Stream.WordFaces;
	const wordCount = Math.ceil((leadingFaces + count) / Stream.WordFaces);
	const digits = Buffer.alloc(wordCount * Stream.WordFaces);

	// A block can only be read from its start.
	let block = Math.floor(firstWordIndex / Stream.BlockWords);
	let generator = blockGenerator(seed, block);
	let indexInBlock = firstWordIndex % Stream.BlockWords;
	for (let skipped = 0; skipped < indexInBlock; skipped++) nextFairWord(generator);

	for (let index = 0; index < wordCount; index++) {
		if (indexInBlock === Stream.BlockWords) {
			block++;
			generator = blockGenerator(seed, block);
			indexInBlock = 0;
		}
		const fairWord = nextFairWord(generator);
		indexInBlock++;
		writeGroup(digits, index * Stream.WordFaces, firstGroup(fairWord));
		writeGroup(digits, index * Stream.WordFaces + Stream.GroupFaces, secondGroup(fairWord));
	}
	return digits.toString('latin1', leadingFaces, leadingFaces + count);
}
