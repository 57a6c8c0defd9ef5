import { firstGroup, Stream, secondGroup } from '../dice/faces.ts';
import type { Generator } from '../dice/generator.ts';
import { type Matcher, matchWord, UNMATCHED, WORD_BITS } from './matcher.ts';
/**
 * A long pattern can be passed over a word at a time. Wherever it falls, some word's first group lies wholly or mostly
 * inside it, in one of ten places. A word's first group rises with its value, so its top bits tell whether it could be that one.
 */

/** From this length so few words could that skipping is the faster. */
export const SKIPPED_FROM = 10;

enum Marks {
	Shift = 17,
	Size = 2 ** 15,
}

/** Which words are worth a look, by their top bits: those that could lie in the pattern, and those that are dropped. */
const marks = new Uint8Array(Marks.Size);

/** The ten places are those of the group's last face in the pattern, from this one on. They are the middle ten. */
const firstPlace = ({ length }: Matcher) => (length - 6) >> 1;

/** Makes the marks those of a matcher. */
export function markWords(matcher: Matcher): void {
	const places = WORD_BITS << firstPlace(matcher);
	marks.fill(0).fill(1, Stream.WordLimit >>> Marks.Shift);
	for (const [group, ruledOut] of matcher.table.entries()) {
		const [first, last] = [group * Stream.WordsPerGroup, (group + 1) * Stream.WordsPerGroup - 1];
		if (~ruledOut & places) marks.fill(1, first >>> Marks.Shift, (last >>> Marks.Shift) + 1);
	}
}

/**
 * Rolls up to `words` words, stopping after one that is marked, and gives how many it rolled. The matcher is shown
 * only the last two, which is as far back as a match through a marked word can begin.
 */
export function skipWords(generator: Generator, matcher: Matcher, words: number): number {
	// A start of the pattern that is already past the ten places can end in the next word, marked or not.
	const isUnderWay =
		(~matcher.state & ((1 << (matcher.length - 1)) - 1)) >>> (firstPlace(matcher) + Stream.GroupFaces);
	const most = isUnderWay ? 1 : words | 0;
	let s0 = generator[0] ?? 0;
	let s1 = generator[1] ?? 0;
	let s2 = generator[2] ?? 0;
	let s3 = generator[3] ?? 0;
	let left = most;
	let before = 0;
	let last = 0;
	while (left > 0) {
		const sum = (s0 + s3) | 0;
		const word = (((sum << 7) | (sum >>> 25)) + s0) | 0;
		const shifted = s1 << 9;
		s2 ^= s0;
		s3 ^= s1;
		s1 ^= s2;
		s0 ^= s3;
		s2 ^= shifted;
		s3 = (s3 << 11) | (s3 >>> 21);
		const isMarked = marks[word >>> Marks.Shift] !== 0;
		if (isMarked && word >>> 0 >= Stream.WordLimit) continue;

		before = last;
		last = word;
		left = (left - 1) | 0;
		if (isMarked) break;
	}
	generator[0] = s0;
	generator[1] = s1;
	generator[2] = s2;
	generator[3] = s3;
	if (most - left > 1) {
		matcher.state = UNMATCHED;
		matchWord(matcher, firstGroup(before >>> 0), secondGroup(before >>> 0));
	}
	matchWord(matcher, firstGroup(last >>> 0), secondGroup(last >>> 0));
	return most - left;
}
