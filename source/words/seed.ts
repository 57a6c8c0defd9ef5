import { visible } from './visible.ts';

function hasControls(text: string): boolean {
	return visible(text) !== text;
}

/** Escapes a character as its UTF-8 bytes, because a shell's `\u` escape depends on its version and locale. */
function byteEscapes(character: string): string {
	const bytes = [...Buffer.from(character)];
	return bytes.map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
}

/** Escapes one character for use inside the shell's `$'...'` quotes. */
function escapeForShell(character: string): string {
	if (character === "'" || character === '\\') return `\\${character}`;
	return hasControls(character) ? byteEscapes(character) : character;
}

/**
 * Writes a seed so that it can be given back to `--seed`. A seed that holds a control character is quoted
 * as bash and zsh expect: `$'a\x09b'`. So is a seed that starts with `$'`, which would otherwise look quoted.
 */
export function seedText(seed: string): string {
	const needsQuotes = hasControls(seed) || seed.startsWith("$'");
	if (!needsQuotes) return seed;

	return `$'${[...seed].map(escapeForShell).join('')}'`;
}

/** The line that gives the seed of a result. */
export function seedLine(seed: string): string {
	return `Seed: ${seedText(seed)}`;
}
