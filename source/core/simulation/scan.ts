import { Stream } from '../dice/faces.ts';
import type { Generator } from '../dice/generator.ts';
import { type Matcher, matchInWord, WORD_BITS } from './matcher.ts';
import { markWords, SKIPPED_FROM, skipWords } from './skip.ts';

// The kernel reads a copy of its matcher's table. This array never moves or changes length, so V8 builds
// both facts into the loop instead of fetching them for every word.
const kernelTable = new Int32Array(Stream.Groups);
let copiedTable: Int32Array | undefined;

/**
 * The kernel: rolls up to `words` words, stopping after one that completes the pattern. Gives how many it rolled.
 *
 * It is `nextFairWord` and `matchWord` in one loop, so that the generator and the matcher stay in
 * registers.
 */
function rollWords(generator: Generator, matcher: Matcher, words: number): number {
	const endings = WORD_BITS << (matcher.length - 1);
	let state = matcher.state | 0;
	let s0 = generator[0] ?? 0;
	let s1 = generator[1] ?? 0;
	let s2 = generator[2] ?? 0;
	let s3 = generator[3] ?? 0;
	let left = words | 0;
	while (left > 0) {
		const sum = (s0 + s3) | 0;
		const word = (((sum << 7) | (sum >>> 25)) + s0) >>> 0;
		const shifted = s1 << 9;
		s2 ^= s0;
		s3 ^= s1;
		s1 ^= s2;
		s0 ^= s3;
		s2 ^= shifted;
		s3 = (s3 << 11) | (s3 >>> 21);
		if (word >= Stream.WordLimit) continue;

		left = (left - 1) | 0;
		const first = kernelTable[(word / Stream.WordsPerGroup) >>> 0] ?? 0;
		const second = kernelTable[(word % Stream.Groups) >>> 0] ?? 0;
		state = (state << Stream.WordFaces) | (first << Stream.GroupFaces) | second;
		if ((state & endings) !== endings) break;
	}
	generator[0] = s0;
	generator[1] = s1;
	generator[2] = s2;
	generator[3] = s3;
	matcher.state = state;
	return words - left;
}

// V8 compiles a long loop while it runs. If the code after the loop has never run by then, the compiled loop
// bails out on reaching it, and is entered again on every later call. In runs this short, the end comes first.
const RUN_WORDS = 256;

/** Rolls up to `words` words, and gives how many faces it took to complete the pattern, or 0. */
export function scan(generator: Generator, matcher: Matcher, words: number): number {
	const skips = matcher.length >= SKIPPED_FROM;
	if (copiedTable !== matcher.table) {
		if (skips) markWords(matcher);
		else kernelTable.set(matcher.table);
	}
	copiedTable = matcher.table;
	for (let rolled = 0; rolled < words; ) {
		const run = Math.min(RUN_WORDS, words - rolled);
		rolled += skips ? skipWords(generator, matcher, run) : rollWords(generator, matcher, run);
		const face = matchInWord(matcher);
		if (face > 0) return (rolled - 1) * Stream.WordFaces + face;
	}
	return 0;
}
