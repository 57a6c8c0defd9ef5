// Shows dice in plain text: drawn in ASCII, or named in words when `isSpoken` says that a screen reader is in use.

import type { Dice } from '../core/rules/two-dice.ts';

/** The pips of the faces from 1 to 6. Each face is a three-by-three grid, given as its rows from the top. */
const PIPS = [
	['...', '.*.', '...'],
	['*..', '...', '..*'],
	['*..', '.*.', '..*'],
	['*.*', '...', '*.*'],
	['*.*', '.*.', '*.*'],
	['*.*', '*.*', '*.*'],
];
const GRID_INDEXES = [0, 1, 2];

const FACE_NAMES = ['one', 'two', 'three', 'four', 'five', 'six'];

/** Whether a face has a pip in a cell of its three-by-three grid. Columns and rows are counted from 0. */
export function hasPip(face: number, column: number, row: number): boolean {
	return PIPS[face - 1]?.[row]?.[column] === '*';
}

/** Draws a die in five lines of ASCII. A face of 0 is blank. */
export function asciiDie(face: number): string[] {
	const edge = '|-------|';
	const rows = GRID_INDEXES.map((row) => {
		const cells = GRID_INDEXES.map((column) => (hasPip(face, column, row) ? '*' : ' '));
		return `| ${cells.join(' ')} |`;
	});
	return [edge, ...rows, edge];
}

/** Shows a throw of two dice, with one die drawn under the other. */
export function throwLines([first, second]: Dice, isSpoken: boolean): string[] {
	if (isSpoken) return [`The dice show ${FACE_NAMES[first - 1]} and ${FACE_NAMES[second - 1]}.`];

	// The odd wording of this line is released, and scripts may read it, so it must not be tidied.
	return [
		`Random 1 = ${first} Random 2 = ${second} Total for Random numbers is = ${first + second}`,
		...asciiDie(first),
		...asciiDie(second),
	];
}

/** Shows two dice after a reroll, which kept one of them and rolled the other again. */
export function rerollLines(dice: Dice, keptIndex: 0 | 1, isSpoken: boolean): string[] {
	const kept = dice[keptIndex];
	const rerolled = dice[keptIndex === 0 ? 1 : 0];
	if (isSpoken) return [`The die shows ${FACE_NAMES[rerolled - 1]}.`];

	return [`Kept = ${kept} Rerolled = ${rerolled} Total = ${kept + rerolled}`, ...dice.flatMap(asciiDie)];
}

/** Announces a roll's total, or its name, such as `Lucky 7`. The dash is released wording, which scripts may read. */
export function youRolled(total: number | string): string {
	return `You rolled a - ${total}`;
}
