// Writes a pattern, which is a string of die faces such as `123456` or of coin tosses such as `HTH`.

const SIX_FACE_PATTERN = /\b[1-6]{6}\b/g;

/** Spreads a pattern out, so that it reads as separate faces or tosses: `1 2 3`, or `heads tails`. */
export function spacedFaces(pattern: string): string {
	return [...pattern].join(' ').replaceAll('H', 'heads').replaceAll('T', 'tails');
}

/** Writes a pattern in a sentence. For a screen reader (`isSpoken`) it is spread out, or it would be one large number. */
export function patternText(pattern: string, isSpoken: boolean): string {
	return isSpoken ? spacedFaces(pattern) : pattern;
}

/** For a screen reader, spreads out each six-face pattern that a fixed text gives as an example. */
export function spellOutPatternsIfSpoken(text: string, isSpoken: boolean): string {
	return text.replace(SIX_FACE_PATTERN, (pattern) => patternText(pattern, isSpoken));
}
