// Finds a pattern in the dice stream by the shift-or algorithm (Baeza-Yates and Gonnet).
//
// The state is one 32-bit number. Bit i is 0 when the last i + 1 faces are the first i + 1 of the pattern.
// To take in a face, shift the state left by one and set every bit whose place in the pattern wants another
// face. A table holds the bits that each group of five faces sets, so a "fair word" (one random number
// that holds ten faces: see `dice/faces.ts`) is taken in with two look-ups.
//
// Bits past the end of the pattern accept any face. A match therefore slides up through them, and one test
// after each fair word finds it wherever it ended. The longest pattern, of sixteen faces, and nine
// places to slide fit in 32 bits.

import { Stream } from '../dice/faces.ts';

export type Matcher = {
	/** The bits of the state that each group of five faces sets. The index is the group, read as a number in base six. */
	readonly table: Int32Array;
	/** The length of the pattern. */
	readonly length: number;
	state: number;
};

/** The state of a matcher that has seen no faces: every bit is 1. */
export const UNMATCHED = -1;

/** A mask of ten bits, one for each face of a fair word. */
export const WORD_FACES_MASK = (1 << Stream.WordFaces) - 1;

// Every small piece of a job makes new matchers. Without a cache, their tables would pile up between garbage collections.
const tableCache = new Map<string, Int32Array>();
const MAX_CACHED_TABLES = 32;

/** The bits that one face sets: bit i is 1 if the pattern has another face at index i. */
function mismatchBits(pattern: string, face: string): number {
	let bits = 0;
	for (let index = 0; index < pattern.length; index++) {
		if (pattern[index] !== face) bits |= 1 << index;
	}
	return bits;
}

/** Builds the table for groups of one face, then of two, and so on up to five. */
function buildTable(pattern: string): Int32Array {
	const bitsByFace = [...'123456'].map((face) => mismatchBits(pattern, face));
	let table = Int32Array.of(0);
	while (table.length < Stream.Groups) {
		const longer = new Int32Array(table.length * 6);
		for (let group = 0; group < longer.length; group++) {
			const earlierFaces = (group / 6) | 0;
			const lastFace = group % 6;
			longer[group] = ((table[earlierFaces] ?? 0) << 1) | (bitsByFace[lastFace] ?? 0);
		}
		table = longer;
	}
	return table;
}

/** Makes a matcher for a pattern of a die's faces. */
export function createMatcher(pattern: string): Matcher {
	const table = tableCache.get(pattern) ?? buildTable(pattern);
	if (tableCache.size >= MAX_CACHED_TABLES) tableCache.clear();
	tableCache.set(pattern, table);
	return { table, length: pattern.length, state: UNMATCHED };
}

/** The position in the latest fair word, from 1 to 10, of the face that first completed the pattern, or 0 if none did. */
export function completingFace({ state, length }: Matcher): number {
	// Bit k is 1 if a match ended k faces ago, so the highest bit that is set is the earliest match.
	const matches = (~state >>> (length - 1)) & WORD_FACES_MASK;
	if (matches === 0) return 0;

	const facesAgo = 31 - Math.clz32(matches);
	return Stream.WordFaces - facesAgo;
}

/** Advances a matcher by the two groups of one fair word, and returns its `completingFace`. */
export function advanceMatcher(matcher: Matcher, firstGroup: number, secondGroup: number): number {
	const { table, state } = matcher;
	matcher.state =
		(state << Stream.WordFaces) | ((table[firstGroup] ?? 0) << Stream.GroupFaces) | (table[secondGroup] ?? 0);
	return completingFace(matcher);
}
