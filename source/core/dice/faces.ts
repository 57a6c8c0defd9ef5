import { type Generator, generatorFor, nextWord } from './generator.ts';

/**
 * The shape of the stream. Every seed's faces depend on these numbers, so they can never change.
 *
 * A word under 71 × 6^10 holds two independent groups of five faces. Only one word in 2,300 is
 * rejected, so the branch is well predicted. This is an enum because the bundler inlines enum
 * members, and V8 turns a division by a literal into a multiplication.
 */
export enum Stream {
	GroupFaces = 5,
	WordFaces = 10,
	Groups = 6 ** 5,
	WordsPerGroup = 71 * 6 ** 5,
	WordLimit = 71 * 6 ** 10,
	BlockWords = 2 ** 16,
	BlockFaces = 10 * 2 ** 16,
}

/** Starts the generator of one block of a seed's stream. */
export function blockGenerator(seed: string, block: number): Generator {
	return generatorFor(seed, 'faces', block);
}

/** Draws words until one is fair, which is to say that it holds ten faces without bias. */
export function nextFairWord(generator: Generator): number {
	let word = nextWord(generator);
	while (word >= Stream.WordLimit) word = nextWord(generator);
	return word;
}

/** The first five faces of a fair word, as a base-6 number with the earliest face highest. */
export function firstGroup(word: number): number {
	return (word / Stream.WordsPerGroup) >>> 0;
}

/** The last five faces of a fair word, in the same form. */
export function secondGroup(word: number): number {
	return word % Stream.Groups;
}

const DIGIT_ONE = 0x31;

function writeGroup(digits: Buffer, offset: number, group: number): void {
	let rest = group;
	for (let place = Stream.GroupFaces - 1; place >= 0; place--) {
		digits[offset + place] = DIGIT_ONE + (rest % 6);
		rest = (rest / 6) | 0;
	}
}

/** Reads `count` faces of a seed's stream as digits, after skipping the first `skip`. */
export function facesAt(seed: string, skip: number, count: number): string {
	const lead = skip % Stream.WordFaces;
	const firstWord = (skip - lead) / Stream.WordFaces;
	const words = Math.ceil((lead + count) / Stream.WordFaces);
	const digits = Buffer.alloc(words * Stream.WordFaces);

	let block = Math.floor(firstWord / Stream.BlockWords);
	let generator = blockGenerator(seed, block);
	let used = firstWord % Stream.BlockWords;
	for (let skipped = 0; skipped < used; skipped++) nextFairWord(generator);

	for (let index = 0; index < words; index++, used++) {
		if (used === Stream.BlockWords) {
			generator = blockGenerator(seed, ++block);
			used = 0;
		}
		const word = nextFairWord(generator);
		writeGroup(digits, index * Stream.WordFaces, firstGroup(word));
		writeGroup(digits, index * Stream.WordFaces + Stream.GroupFaces, secondGroup(word));
	}
	return digits.toString('latin1', lead, lead + count);
}
