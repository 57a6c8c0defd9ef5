import type { Dice } from '../core/rules/lucky.ts';
import { visible } from './visible.ts';

// The pips of each face on a three-by-three grid, read across.
const PIPS = ['....*....', '*.......*', '*...*...*', '*.*...*.*', '*.*.*.*.*', '*.**.**.*'];
const NAMES = ['one', 'two', 'three', 'four', 'five', 'six'];

/** Whether a face has a pip at a place on its three-by-three grid. */
export function hasPip(face: number, column: number, row: number): boolean {
	return PIPS[face - 1]?.[3 * row + column] === '*';
}

/** Draws a die in five lines of ASCII. A face of 0 is blank. */
export function asciiDie(face: number): string[] {
	const places = [0, 1, 2];
	const rows = places.map(
		(row) => `| ${places.map((column) => (hasPip(face, column, row) ? '*' : ' ')).join(' ')} |`,
	);
	return ['|-------|', ...rows, '|-------|'];
}

/** Shows a throw line by line: drawn one die under the other, or in words for a screen reader. */
export function throwLines([first, second]: Dice, spoken: boolean): string[] {
	if (spoken) return [`The dice show ${NAMES[first - 1]} and ${NAMES[second - 1]}.`];
	return [
		`Random 1 = ${first} Random 2 = ${second} Total for Random numbers is = ${first + second}`,
		...asciiDie(first),
		...asciiDie(second),
	];
}

/** Shows the die that was rolled again beside the one that was kept. */
export function rerollLines(dice: Dice, kept: 0 | 1, spoken: boolean): string[] {
	const face = dice[kept === 0 ? 1 : 0];
	if (spoken) return [`The die shows ${NAMES[face - 1]}.`];
	return [`Kept = ${dice[kept]} Rerolled = ${face} Total = ${dice[kept] + face}`, ...dice.flatMap(asciiDie)];
}

/** Spreads a pattern out, so that it reads as faces rather than as one number. */
export function spaced(pattern: string): string {
	return [...pattern].join(' ').replaceAll('H', 'heads').replaceAll('T', 'tails');
}

/** Writes a pattern in a sentence. Aloud it is spread out, or it would be read as one large number. */
export function patternText(pattern: string, spoken: boolean): string {
	return spoken ? spaced(pattern) : pattern;
}

/** Does the same for the six-face patterns that a fixed text gives as examples. */
export function withPatterns(text: string, spoken: boolean): string {
	return text.replace(/\b[1-6]{6}\b/g, (pattern) => patternText(pattern, spoken));
}

/** Names a total. */
export function youRolled(total: number | string): string {
	return `You rolled a - ${total}`;
}

/**
 * Writes a seed so that it can be given back to `--seed`. One that holds a control character, or that could be
 * mistaken for such a form, is written as bash and zsh quote it: `$'a\x09b'`.
 */
export function seedText(seed: string): string {
	if (visible(seed) === seed && !seed.startsWith("$'")) return seed;
	// Bytes, because the shell's `\u` depends on its version and locale.
	const escaped = [...seed.replace(/['\\]/g, '\\$&')].map((character) =>
		visible(character) === character
			? character
			: Buffer.from(character).toString('hex').replace(/../g, '\\x$&'),
	);
	return `$'${escaped.join('')}'`;
}

/** Shows the seed of a result. */
export function seedLine(seed: string): string {
	return `Seed: ${seedText(seed)}`;
}
