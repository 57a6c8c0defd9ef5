// Patterns: sequences to wait for while one die is rolled again and again, held as text such as `123456`.
// The odds lab also takes patterns of coin tosses, such as `HTH`.

import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';

/** The length of a pattern, unless another is chosen. */
export const DEFAULT_FACES = 6;

/** The length of the longest pattern. */
export const MAX_FACES = 16;

/** Splits typed text into the faces that begin it and the first bad character. Separators are ignored. */
export function readFaces(text: string): { faces: string; bad: string | undefined } {
	const characters = tidy(text).replace(/[ ,-]/g, '');
	const faces = /^[1-6]*/.exec(characters)?.[0] ?? '';
	const [bad] = characters.slice(faces.length);
	return { faces, bad };
}

/** Reads a pattern of a die's faces. It must have exactly `length` faces if that is given, or else 1 to 16. */
export function parsePattern(text: string, length?: number): Parsed<string> {
	const { faces, bad } = readFaces(text);
	if (bad !== undefined) return refuse({ kind: 'badFace', character: bad });

	if (length === undefined) {
		if (faces === '') return refuse({ kind: 'noFaces' });
		if (faces.length > MAX_FACES) return refuse({ kind: 'tooManyFaces', length: faces.length });
	} else {
		if (faces.length < length) return refuse({ kind: 'facesMissing', count: length - faces.length });
		if (faces.length > length) return refuse({ kind: 'facesOver', count: faces.length - length });
	}
	return accept(faces);
}

/** Whether a pattern is of heads and tails, and not of a die's faces. */
export function isCoinPattern(pattern: string): boolean {
	return /^[HT]/.test(pattern);
}

/** The sides of the die or coin that a pattern is for, one character each. */
export function sidesOf(pattern: string): string {
	return isCoinPattern(pattern) ? 'HT' : '123456';
}

function parseTosses(letters: string): Parsed<string> {
	const bad = /[^ht]/iu.exec(letters)?.[0];
	if (bad) return refuse({ kind: 'badToss', character: bad });
	if (letters.length > MAX_FACES) return refuse({ kind: 'tooManyTosses', length: letters.length });
	return accept(letters.toUpperCase());
}

/** Reads a pattern to be studied in the odds lab, which may be of either a die's faces or a coin's tosses. */
export function parseStudiedPattern(text: string): Parsed<string> {
	// This drops separators, and shortens "heads" and "tails" to their first letters.
	const symbols = tidy(text).replace(/[ ,-]|(?<=h)eads?|(?<=t)ails?/gi, '');

	const hasOnlySides = /^[ht1-6]+$/i.test(symbols);
	const hasBothKinds = /[ht]/i.test(symbols) && /\d/.test(symbols);
	if (hasOnlySides && hasBothKinds) return refuse({ kind: 'coinsAndFaces' });

	const startsWithToss = /^[ht]/i.test(symbols);
	return startsWithToss ? parseTosses(symbols) : parsePattern(text);
}

/** Reads a pattern to compare with `first`. They must differ, and be both of faces or both of tosses. */
export function parseOtherPattern(text: string, first: string): Parsed<string> {
	const second = parseStudiedPattern(text);
	if (!second.ok) return second;
	if (isCoinPattern(second.value) !== isCoinPattern(first)) return refuse({ kind: 'coinsAndFaces' });
	if (second.value === first) return refuse({ kind: 'samePatterns' });
	return second;
}

/** Reads the second pattern of a race. Neither may contain the other, or they could tie, or one could never win. */
export function parseRival(text: string, first: string): Parsed<string> {
	const parsed = parseOtherPattern(text, first);
	if (!parsed.ok) return parsed;

	const second = parsed.value;
	if (second.includes(first)) return refuse({ kind: 'patternInside', inner: first, outer: second });
	if (first.includes(second)) return refuse({ kind: 'patternInside', inner: second, outer: first });
	return parsed;
}

/** The lengths at which the end of `earlier` is the start of `later`, shortest first. */
export function overlaps(earlier: string, later: string): number[] {
	const lengths = [];
	for (let length = 1; length <= later.length; length++) {
		if (earlier.endsWith(later.slice(0, length))) lengths.push(length);
	}
	return lengths;
}

/** How many faces from the start of the pattern the latest rolls have matched. */
export function matchedFaces(rolls: string, pattern: string): number {
	return overlaps(rolls, pattern).at(-1) ?? 0;
}
