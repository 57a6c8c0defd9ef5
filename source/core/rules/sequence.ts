import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';

export const DEFAULT_FACES = 6;
export const MAX_FACES = 16;

/** Splits typed text into the good faces that begin it and the first character that is no face. */
export function readFaces(text: string): { faces: string; bad: string | undefined } {
	const [, faces = '', bad] = /^([1-6]*)(.)?/su.exec(tidy(text).replace(/[ ,-]/g, '')) ?? [];
	return { faces, bad };
}

/** Reads a pattern as a string of digits: of exactly `length` faces, or of 1 to 16 without it. */
export function parsePattern(text: string, length?: number): Parsed<string> {
	const { faces, bad } = readFaces(text);
	if (bad !== undefined) return refuse({ kind: 'badFace', character: bad });
	if (length === undefined) {
		if (faces === '') return refuse({ kind: 'noFaces' });
		if (faces.length > MAX_FACES) return refuse({ kind: 'patternTooLong', count: faces.length });
	} else if (faces.length !== length) {
		const kind = faces.length < length ? 'facesMissing' : 'facesOver';
		return refuse({ kind, count: Math.abs(faces.length - length) });
	}
	return accept(faces);
}

/** Whether a pattern is of heads and tails, and not of a die's faces. */
export function isCoins(pattern: string): boolean {
	return /^[HT]/.test(pattern);
}

/** All that the die or the coin of a pattern can show. */
export function sidesOf(pattern: string): string {
	return isCoins(pattern) ? 'HT' : '123456';
}

/** Reads a pattern that is to be studied: of faces, or of tosses of a coin. */
export function parseStudied(text: string): Parsed<string> {
	const letters = tidy(text).replace(/[ ,-]|(?<=h)eads?|(?<=t)ails?/gi, '');
	if (/^(?=.*[ht])(?=.*\d)[ht1-6]+$/i.test(letters)) return refuse({ kind: 'coinsAndFaces' });
	if (!/^[ht]/i.test(letters)) return parsePattern(text);
	const [bad] = /[^ht]/iu.exec(letters) ?? [];
	if (bad) return refuse({ kind: 'badToss', character: bad });
	return letters.length > MAX_FACES
		? refuse({ kind: 'patternTooLong', count: letters.length })
		: accept(letters.toUpperCase());
}

/** Reads a pattern that is to be set beside another, and so must be like it but not the same. */
export function parseOther(text: string, first: string): Parsed<string> {
	const parsed = parseStudied(text);
	if (parsed.ok && isCoins(parsed.value) !== isCoins(first)) return refuse({ kind: 'coinsAndFaces' });
	return parsed.ok && parsed.value === first ? refuse({ kind: 'samePatterns' }) : parsed;
}

/** Reads the second pattern of a race. Neither may contain the other, or the race could be a tie. */
export function parseRival(text: string, first: string): Parsed<string> {
	const parsed = parseOther(text, first);
	if (!parsed.ok) return parsed;
	const second = parsed.value;
	const [inner, outer] = first.length < second.length ? [first, second] : [second, first];
	return outer.includes(inner) ? refuse({ kind: 'patternInside', inner, outer }) : parsed;
}

/** The lengths at which the end of `earlier` is the start of `later`, shortest first. */
export function overlaps(earlier: string, later: string): number[] {
	const lengths = [];
	for (let length = 1; length <= later.length; length++) {
		if (earlier.endsWith(later.slice(0, length))) lengths.push(length);
	}
	return lengths;
}

/** How many faces of the pattern the latest rolls have matched. */
export function matchedFaces(rolls: string, pattern: string): number {
	return overlaps(rolls, pattern).at(-1) ?? 0;
}
