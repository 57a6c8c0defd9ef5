import { Stream } from '../dice/faces.ts';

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

export const WORD_BITS = (1 << Stream.WordFaces) - 1;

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
export function matchInWord({ state, length }: Matcher): number {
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
