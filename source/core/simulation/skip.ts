// A faster search loop for long patterns, which skips most fair words without working out their faces.
// (A fair word is a random number that holds ten faces, as two groups of five: see `dice/faces.ts`.)
//
// 1. A word's first group starts at every tenth face of the stream. So wherever a long pattern falls, some first
//    group lies wholly or mostly inside it, in one of ten positions. Those positions are the "alignments".
// 2. Few of the possible groups agree with the pattern at any alignment.
// 3. A word's first group rises with the word's value, so its top 15 bits tell whether it could start with one of
//    those few. Such a word is "marked".
// 4. The matcher (see `matcher.ts`) is given only the marked words and their neighbours.
//
// As in `scan.ts`, the shape of the loop is tuned for V8. `| 0` tells V8 that a number is a 32-bit integer.

import { firstGroup, Stream, secondGroup } from '../dice/faces.ts';
import type { Generator } from '../dice/generator.ts';
import { advanceMatcher, type Matcher, UNMATCHED, WORD_FACES_MASK } from './matcher.ts';

/** From this length of pattern, so few random words are marked that skipping is faster than `scan.ts` alone. */
export const MIN_LENGTH_FOR_SKIPPING = 10;

/** This is an enum so that the bundler inlines its values. */
enum Marks {
	/** Shifting a random word right by this leaves its top 15 bits. */
	Shift = 17,
	Size = 2 ** 15,
}

/**
 * Indexed by a random word's top bits, and 1 where the word is marked. Random words that are dropped as
 * unfair are marked too, so that the loop needs only one test for all the rest.
 */
const marks = new Uint8Array(Marks.Size);

/**
 * An alignment is the index in the pattern of a group's last face. This gives the first of the ten that are
 * used, which are the middle ten, so that as much of the group as possible lies inside the pattern.
 */
function firstAlignment({ length }: Matcher): number {
	// A group lies wholly inside at the indexes 4 to length − 1. Their middle is (length + 3) / 2, and ten indexes
	// around that start 4.5 earlier.
	return (length - 6) >> 1;
}

/** Fills in the marks for a matcher's pattern. This must be done before `skipWords` is given that matcher. */
export function loadMarks(matcher: Matcher): void {
	marks.fill(0);
	marks.fill(1, Stream.WordLimit >>> Marks.Shift);

	const alignmentBits = WORD_FACES_MASK << firstAlignment(matcher);
	// In the matcher's table, bit i is 1 if the group disagrees with the pattern when its last face is at index i.
	for (const [group, mismatchBits] of matcher.table.entries()) {
		const agreesWithPattern = (~mismatchBits & alignmentBits) !== 0;
		if (!agreesWithPattern) continue;

		const lowestWord = group * Stream.WordsPerGroup;
		const highestWord = (group + 1) * Stream.WordsPerGroup - 1;
		marks.fill(1, lowestWord >>> Marks.Shift, (highestWord >>> Marks.Shift) + 1);
	}
}

/**
 * Rolls up to `wordCount` fair words, stopping after one that is marked. Returns how many it rolled.
 * The matcher is given only the last two. A pattern has at most 16 faces, so a match begins at most ten faces,
 * or one word, before its marked word.
 */
export function skipWords(generator: Generator, matcher: Matcher, wordCount: number): number {
	// Bit i is set if the latest faces match the pattern up to its index i. The matcher's own state marks that by a 0.
	const partialMatches = ~matcher.state & ((1 << (matcher.length - 1)) - 1);

	// The last word's first group ended five faces ago, at the index i − 5. If that has reached the alignments, the
	// match has had its marked word, and can end in the next word whether that is marked or not.
	const isMatchUnderWay = partialMatches >>> (firstAlignment(matcher) + Stream.GroupFaces) !== 0;
	const limit = isMatchUnderWay ? 1 : wordCount | 0;

	let s0 = generator[0] ?? 0;
	let s1 = generator[1] ?? 0;
	let s2 = generator[2] ?? 0;
	let s3 = generator[3] ?? 0;
	let wordsLeft = limit;
	// Random words stay signed in the loop, and `>>> 0` makes one unsigned where its value is needed.
	let previousWord = 0;
	let lastWord = 0;

	while (wordsLeft > 0) {
		// One step of xoshiro128++, as in `nextWord`.
		const sum = (s0 + s3) | 0;
		const randomWord = (((sum << 7) | (sum >>> 25)) + s0) | 0;
		const shifted = s1 << 9;
		s2 ^= s0;
		s3 ^= s1;
		s1 ^= s2;
		s0 ^= s3;
		s2 ^= shifted;
		s3 = (s3 << 11) | (s3 >>> 21);
		const isMarked = marks[randomWord >>> Marks.Shift] !== 0;
		// A word at or over the limit is unfair, and is dropped without being counted.
		if (isMarked && randomWord >>> 0 >= Stream.WordLimit) continue;

		previousWord = lastWord;
		lastWord = randomWord;
		wordsLeft = (wordsLeft - 1) | 0;
		if (isMarked) break;
	}

	generator[0] = s0;
	generator[1] = s1;
	generator[2] = s2;
	generator[3] = s3;

	// After a single fair word, the matcher's state still describes the faces just before it.
	const wordsRolled = limit - wordsLeft;
	if (wordsRolled > 1) {
		matcher.state = UNMATCHED;
		advanceMatcher(matcher, firstGroup(previousWord >>> 0), secondGroup(previousWord >>> 0));
	}
	advanceMatcher(matcher, firstGroup(lastWord >>> 0), secondGroup(lastWord >>> 0));
	return wordsRolled;
}
