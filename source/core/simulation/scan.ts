import { Stream } from '../dice/faces.ts';
import type { Generator } from '../dice/generator.ts';

/**
 * A shift-or matcher (Baeza-Yates and Gonnet) that takes five faces a step.
 *
 * Bit i of `state` is 0 when the last i + 1 faces begin the pattern. Bits past the pattern's end
 * accept any face, so a match slides up through them, and one test finds it anywhere in a word.
 * Sixteen faces and nine places to slide fit in 32 bits.
 */
export type Matcher = { readonly table: Int32Array; readonly length: number; state: number };

/** The state of a matcher that has seen no faces. */
export const UNMATCHED = -1;

const WORD_BITS = (1 << Stream.WordFaces) - 1;

// Every stretch and batch needs its tables again, and discarded ones would pile up between collections.
const tables = new Map<string, Int32Array>();
const MOST_TABLES = 32;

/** For each group of five faces, the bits that it rules out. */
function tableFor(pattern: string): Int32Array {
	const ruledOut = [...'123456'].map((face) =>
		[...pattern].reduce((bits, wanted, index) => (wanted === face ? bits : bits | (1 << index)), 0),
	);
	let table = Int32Array.of(0);
	while (table.length < Stream.Groups) {
		const longer = new Int32Array(table.length * 6);
		for (let group = 0; group < longer.length; group++) {
			longer[group] = ((table[(group / 6) | 0] ?? 0) << 1) | (ruledOut[group % 6] ?? 0);
		}
		table = longer;
	}
	return table;
}

/** Prepares a matcher for a pattern. */
export function createMatcher(pattern: string): Matcher {
	const table = tables.get(pattern) ?? tableFor(pattern);
	if (tables.size >= MOST_TABLES) tables.clear();
	tables.set(pattern, table);
	return { table, length: pattern.length, state: UNMATCHED };
}

/** Which face of the latest word (1 to 10) first completed the pattern, or 0 if none did. */
function matchInWord({ state, length }: Matcher): number {
	const matches = (~state >>> (length - 1)) & WORD_BITS;
	return matches === 0 ? 0 : Math.clz32(matches) - (31 - Stream.WordFaces);
}

/** Shows a matcher the two groups of one word. Gives the face that completed the pattern, or 0. */
export function matchWord(matcher: Matcher, first: number, second: number): number {
	const { table, state } = matcher;
	matcher.state =
		(state << Stream.WordFaces) | ((table[first] ?? 0) << Stream.GroupFaces) | (table[second] ?? 0);
	return matchInWord(matcher);
}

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
	if (copiedTable !== matcher.table) kernelTable.set(matcher.table);
	copiedTable = matcher.table;
	for (let rolled = 0; rolled < words; ) {
		rolled += rollWords(generator, matcher, Math.min(RUN_WORDS, words - rolled));
		const face = matchInWord(matcher);
		if (face > 0) return (rolled - 1) * Stream.WordFaces + face;
	}
	return 0;
}
