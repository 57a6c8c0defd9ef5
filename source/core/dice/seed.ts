import { accept, type Parsed, refuse } from '../input/problem.ts';
import { digestOf } from './generator.ts';

export const MAX_SEED_LENGTH = 64;

/** Where a run's seeds come from: the seed the user gave, or a secret from the secure generator. */
export type SeedSource = { readonly root: string; readonly given: boolean };

export type SeedUse = 'game' | 'search' | 'lab' | 'practice' | 'mystery';

// No vowels, so no seed spells a word on a projector, and no 0, 1 or l to misread.
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const SHORT_LENGTH = 8;

/** Reads a seed, so that `Fig ` and `fig` name the same stream. */
export function parseSeed(text: string): Parsed<string> {
	// By way of upper case, so that `straße` is `STRASSE` and both forms of sigma agree.
	const seed = text.trim().normalize('NFC').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
	const length = [...seed].length;
	return length >= 1 && length <= MAX_SEED_LENGTH ? accept(seed) : refuse({ kind: 'seedLength', length });
}

/** The seed of a run's first (index 0) or later game, search, experiment or the like. */
export function seedFor(source: SeedSource, use: SeedUse, index: number): string {
	if (source.given && index === 0) return source.root;
	const digest = digestOf(source.root, use, index);
	return Array.from(
		{ length: SHORT_LENGTH },
		(_, place) => ALPHABET[digest.readUInt32LE(place * 4) % ALPHABET.length],
	).join('');
}
