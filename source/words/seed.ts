// Writes a seed, which is the short text that decides the dice.

import { visible } from './visible.ts';

/** Text that a shell reads as a single argument without any quotes. */
const SHELL_SAFE = /^[\p{L}\p{N}_.-]+$/u;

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
 * Writes a seed so that it is safe to print and nothing of it is lost. A seed that holds a control character is quoted
 * as bash and zsh expect: `$'a\x09b'`. A seed that starts with `$'` is quoted too, or it would look quoted already.
 * Any other seed is left as it is, even if a shell would need quotes round it.
 */
export function seedText(seed: string): string {
	const needsQuotes = hasControls(seed) || seed.startsWith("$'");
	if (!needsQuotes) return seed;

	return `$'${[...seed].map(escapeForShell).join('')}'`;
}

/** Writes a seed as a shell argument, with quotes if it needs them. */
function seedArgument(seed: string): string {
	const text = seedText(seed);
	const isAlreadyQuoted = text !== seed;
	if (isAlreadyQuoted || SHELL_SAFE.test(text)) return text;

	return `'${text.replaceAll("'", "'\\''")}'`;
}

/** The option that gives the same dice again, ready to paste into a shell: `--seed fig`. */
export function seedOption(seed: string): string {
	return `--seed ${seedArgument(seed)}`;
}

/** The whole command that gives the same dice again. */
function replayCommand(seed: string): string {
	return `lucky-dice ${seedOption(seed)}`;
}

/** Gives a result's seed in few words. It shows the whole command, since a newcomer does not know where a seed goes. */
export function replayLine(seed: string): string {
	return `To replay: ${replayCommand(seed)}`;
}

/** Says how to get a result's dice again, for the help of its screen. */
export function aboutReplay(seed: string): string {
	return `To get the same dice again, quit and start the program with: ${replayCommand(seed)}`;
}

/** Says what the seeds in a printed list are for, with one of them as the example. */
export function aboutSeeds(example: string): string {
	return `A seed gives the same dice again, as in: ${replayCommand(example)}`;
}

/** The line that gives the seed of a printed result. Scripts read it, so its wording is fixed. */
export function seedLine(seed: string): string {
	return `Seed: ${seedText(seed)}`;
}
