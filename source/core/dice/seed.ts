import { accept, type Parsed, refuse } from '../input/problem.ts';
import { digestOf } from './generator.ts';

export const MAX_SEED_LENGTH = 64;

/** Where all the seeds of one visit (one run of the program) come from. */
export type SeedSource = {
	/** The seed that the user gave, or else a secret from the system's secure generator. */
	readonly root: string;
	/** Whether the user gave the root. */
	readonly given: boolean;
};

export type SeedUse = 'game' | 'search' | 'lab' | 'practice' | 'mystery';

// No vowels, so that no seed spells a word on a projector, and no 0, 1 or l to misread.
const SEED_ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const DERIVED_SEED_LENGTH = 8;

/**
 * Lower-cases by way of upper case, so that `straße` matches `STRASSE` and both forms of sigma agree.
 * The first lower-casing turns the capital `ẞ` into `ß`, so that it ends as `ss` too.
 */
function foldCase(text: string): string {
	return text.toLowerCase().toUpperCase().toLowerCase();
}

/** Reads a seed into its standard form, so that `Fig ` and `fig` name the same dice stream. */
export function parseSeed(text: string): Parsed<string> {
	// Changing case can split a letter from its accent, as in `ǰ`, so the text is normalised again afterwards.
	const seed = foldCase(text.trim().normalize('NFC')).normalize('NFC');
	const length = [...seed].length;
	if (length === 0 || length > MAX_SEED_LENGTH) return refuse({ kind: 'seedLength', length });
	return accept(seed);
}

/**
 * The seed of a visit's game, search or other use, where `index` counts that use from 0. A seed that the
 * user gave serves unchanged for the first of each use. Every other seed is a short hash of the root.
 */
export function seedFor(source: SeedSource, use: SeedUse, index: number): string {
	if (source.given && index === 0) return source.root;

	const digest = digestOf(source.root, use, index);
	const characters = Array.from({ length: DERIVED_SEED_LENGTH }, (_, position) => {
		const value = digest.readUInt32LE(position * Uint32Array.BYTES_PER_ELEMENT);
		return SEED_ALPHABET[value % SEED_ALPHABET.length];
	});
	return characters.join('');
}
