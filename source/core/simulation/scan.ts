// The kernel: the inner loop that rolls a die until a pattern appears, where a search spends nearly all its
// time. It works on "fair words", which are random numbers that each hold ten faces (see `dice/faces.ts`).
// A "matcher" keeps one bit of state for each length of partial match, and has a table of the bits that each group
// of five faces sets (see `matcher.ts`).
// Its shape is tuned for V8, so run the benchmark after any change.
// `| 0` and `>>> 0` tell V8 that a number is a 32-bit integer.

import { Stream } from '../dice/faces.ts';
import type { Generator } from '../dice/generator.ts';
import { completingFace, type Matcher, WORD_FACES_MASK } from './matcher.ts';
import { loadMarks, MIN_LENGTH_FOR_SKIPPING, skipWords } from './skip.ts';

// The kernel reads a copy of its matcher's table. This array never moves or changes length, so V8 builds
// both facts into the loop instead of fetching them for every fair word.
const kernelTable = new Int32Array(Stream.Groups);

/** The table of the matcher that the kernel, or the skipping loop, was last set up for. */
let loadedTable: Int32Array | undefined;

/**
 * Rolls up to `wordCount` fair words, stopping after one that completes the pattern. Returns how many it rolled.
 *
 * This is `nextFairWord` and `advanceMatcher` written out in one loop, so that the states of the generator
 * and the matcher stay in registers.
 */
function rollWords(generator: Generator, matcher: Matcher, wordCount: number): number {
	// A 0 among these bits of the state means that the pattern ended within the latest fair word.
	const matchBits = WORD_FACES_MASK << (matcher.length - 1);
	let state = matcher.state | 0;
	let s0 = generator[0] ?? 0;
	let s1 = generator[1] ?? 0;
	let s2 = generator[2] ?? 0;
	let s3 = generator[3] ?? 0;
	let wordsLeft = wordCount | 0;

	while (wordsLeft > 0) {
		// One step of xoshiro128++, as in `nextWord`.
		const sum = (s0 + s3) | 0;
		const randomWord = (((sum << 7) | (sum >>> 25)) + s0) >>> 0;
		const shifted = s1 << 9;
		s2 ^= s0;
		s3 ^= s1;
		s1 ^= s2;
		s0 ^= s3;
		s2 ^= shifted;
		s3 = (s3 << 11) | (s3 >>> 21);

		// Only a word under the limit, which is 71 × 6¹⁰, is fair.
		if (randomWord >= Stream.WordLimit) continue;

		wordsLeft = (wordsLeft - 1) | 0;

		// The word holds two groups of five faces. Written as (first × 71 + unused) × 6⁵ + second, its quotient by
		// 71 × 6⁵ is the first group, and its remainder by 6⁵ is the second.
		const firstGroupBits = kernelTable[(randomWord / Stream.WordsPerGroup) >>> 0] ?? 0;
		const secondGroupBits = kernelTable[(randomWord % Stream.Groups) >>> 0] ?? 0;
		state = (state << Stream.WordFaces) | (firstGroupBits << Stream.GroupFaces) | secondGroupBits;
		if ((state & matchBits) !== matchBits) break;
	}

	generator[0] = s0;
	generator[1] = s1;
	generator[2] = s2;
	generator[3] = s3;
	matcher.state = state;
	return wordCount - wordsLeft;
}

// The kernel is called for only a few words at a time. In a long first call, V8 would compile the loop before the
// code after it had ever run. Every later call would then fall back to slow code at the loop's end.
const WORDS_PER_CALL = 256;

/** Rolls up to `wordCount` fair words. Returns how many faces it took to complete the pattern, or 0 if it did not appear. */
export function scan(generator: Generator, matcher: Matcher, wordCount: number): number {
	// A long pattern has a faster loop, which skips the words that cannot be part of a match.
	const isSkipping = matcher.length >= MIN_LENGTH_FOR_SKIPPING;
	if (loadedTable !== matcher.table) {
		if (isSkipping) loadMarks(matcher);
		else kernelTable.set(matcher.table);
	}
	loadedTable = matcher.table;

	let wordsRolled = 0;
	while (wordsRolled < wordCount) {
		const limit = Math.min(WORDS_PER_CALL, wordCount - wordsRolled);
		wordsRolled += isSkipping ? skipWords(generator, matcher, limit) : rollWords(generator, matcher, limit);
		// The position is counted from 1, and is 0 if the latest word did not complete the pattern.
		const positionInWord = completingFace(matcher);
		if (positionInWord > 0) return (wordsRolled - 1) * Stream.WordFaces + positionInWord;
	}
	return 0;
}
