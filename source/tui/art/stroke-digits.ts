/** Digits three rows tall, made of ASCII strokes like those of a calculator. They stand in where pixel letters do not fit. */
import { BOLD, type Theme, type Tone } from '../theme.ts';
import type { Size } from './geometry.ts';
import { Grid } from './grid.ts';

const ROWS = [0, 1, 2];

const DIGITS: Readonly<Record<string, readonly string[]>> = {
	0: [' _ ', '| |', '|_|'],
	1: ['   ', ' | ', ' | '],
	2: [' _ ', ' _|', '|_ '],
	3: [' _ ', ' _|', ' _|'],
	4: ['   ', '|_|', '  |'],
	5: [' _ ', '|_ ', ' _|'],
	6: [' _ ', '|_ ', '|_|'],
	7: [' _ ', '  |', '  |'],
	8: [' _ ', '|_|', '|_|'],
	9: [' _ ', '|_|', ' _|'],
	',': [' ', ' ', ','],
};

/** Any other character, such as the dollar sign, stands at its usual size in the middle row. */
function rowOf(character: string, row: number): string {
	const rows = DIGITS[character] ?? [' ', character, ' '];
	return rows[row] ?? '';
}

/** Draws a figure centred in stroke digits or, where even those do not fit, as ordinary bold text. */
export function strokeDigits(text: string, tone: Tone, size: Size, theme: Theme): string[] {
	const lines = ROWS.map((row) => [...text].map((character) => rowOf(character, row)).join(' '));
	const fits = lines.length <= size.height && lines.every((line) => line.length <= size.width);

	const grid = new Grid(size);
	grid.putCentred(fits ? lines : [text], BOLD, theme.code[tone]);
	return grid.lines();
}
