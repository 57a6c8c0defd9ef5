/**
 * A form is one way to draw a die at rest: as a cube in pixels, as a box of ASCII characters, or as a chip such as
 * `[4]`. This file lists the forms and draws rows of dice in a form that the caller has chosen.
 * A cell of the terminal is one pixel wide, and `PIXELS_PER_ROW` pixels high.
 */
import { asciiDie } from '../../words/dice.ts';
import { BOLD, type Theme } from '../theme.ts';
import { Canvas, CLEAR, PIXELS_PER_ROW } from './canvas.ts';
import { drawCoin } from './coin.ts';
import { drawCube } from './cube.ts';
import { DIE_SIZES, type DieSize, spanOf } from './die-size.ts';
import { type Coordinates, centredStart, type Size } from './geometry.ts';
import { Grid } from './grid.ts';
import { paletteOf } from './palette.ts';
import type { Rotation } from './rotation.ts';

/** A die or a coin to show. */
export type ShownFace = {
	/** A die's number, a coin's letter, or 0 for an empty slot that is still to be filled. */
	readonly face: number | string;
	/** Whether it is highlighted, as a match, a winner or the next slot to fill is. */
	readonly lit?: boolean;
	/** How it is turned, if it is not lying square. Only a die that is drawn in pixels can show this. */
	readonly rotation?: Rotation;
};

export const EMPTY_SLOT = 0;

/** The cells that one die takes in a form. The width includes the gap after the die. */
export type DieForm = Size & {
	readonly gap: number;
	/** Absent for a form that is drawn in characters. */
	readonly cube?: DieSize;
};

export const ASCII_DIE: DieForm = { width: 10, height: 5, gap: 1 };
/** The last resort, for when nothing else fits. */
export const CHIP: DieForm = { width: 4, height: 1, gap: 1 };

/** The gap between cubes has one column for every so many pixels of their edge. */
const EDGE_PER_COLUMN_OF_GAP = 10;

/** The form of one size of cube. Its span is the pixels that it takes each way: its face and its visible sides. */
function cubeForm(cube: DieSize): DieForm {
	const gap = Math.ceil(cube.edge / EDGE_PER_COLUMN_OF_GAP);
	// One more pixel keeps a die from touching the die below.
	const height = Math.ceil((spanOf(cube) + 1) / PIXELS_PER_ROW);
	return { width: spanOf(cube) + gap, height, gap, cube };
}

/** The forms that a theme can draw, from the largest down. */
export function formsOf({ ascii }: Theme): DieForm[] {
	if (ascii) return [ASCII_DIE, CHIP];
	return [...DIE_SIZES.map(cubeForm).reverse(), CHIP];
}

/** How many dice fit side by side in a width. The last needs no gap after it. */
export function diceAcross(form: DieForm, width: number): number {
	return Math.floor((width + form.gap) / form.width);
}

/** The column at which a centred row of dice starts. */
export function rowStart(form: DieForm, count: number, width: number): number {
	return centredStart(width, count * form.width - form.gap);
}

/** The style codes of a die that is drawn in characters. */
export function textStyleOf({ lit }: ShownFace, { code }: Theme): string {
	return lit && code.good ? `${BOLD};${code.good}` : BOLD;
}

function textOf({ face }: ShownFace, form: DieForm): string[] {
	const isCoin = typeof face === 'string';
	if (form === ASCII_DIE) {
		return isCoin ? ['  .---.', ' /     \\', `|   ${face}   |`, ' \\     /', "  '---'"] : asciiDie(face);
	}
	if (isCoin) return [`(${face})`];
	return face === EMPTY_SLOT ? ['[ ]'] : [`[${face}]`];
}

/** A die and its top left cell. */
type PlacedDie = ShownFace & Coordinates;

function linesInCharacters(dice: readonly PlacedDie[], form: DieForm, size: Size, theme: Theme): string[] {
	const grid = new Grid(size);
	for (const die of dice) {
		const style = die.face === EMPTY_SLOT ? theme.code.muted : textStyleOf(die, theme);
		for (const [row, line] of textOf(die, form).entries()) grid.put(die.x, die.y + row, line, style);
	}
	return grid.lines();
}

/** Draws the outline of a square, without its corners. */
function drawEmptySlot(canvas: Canvas, left: number, top: number, edge: number, colour: number): void {
	canvas.fill(left + 1, top, edge - 2, edge, colour);
	canvas.fill(left, top + 1, edge, edge - 2, colour);
	canvas.fill(left + 1, top + 1, edge - 2, edge - 2, CLEAR);
}

function linesInPixels(dice: readonly PlacedDie[], dieSize: DieSize, size: Size, theme: Theme): string[] {
	const canvas = new Canvas(size);
	const palette = paletteOf(theme);

	for (const { face, lit, rotation, x: left, y } of dice) {
		const top = PIXELS_PER_ROW * y;
		const paint = lit ? palette.lucky : palette.plain;
		const outline = lit ? palette.tones.accent : palette.tones.muted;

		if (typeof face === 'string') drawCoin(canvas, face, { size: dieSize, left, top, paint });
		else if (face === EMPTY_SLOT) drawEmptySlot(canvas, left, top, dieSize.edge, outline);
		else drawCube(canvas, { face, size: dieSize, left, top, paint, rotation });
	}
	return canvas.lines(theme);
}

/** Draws rows of dice in one form, centred as a block. The first row must be the longest. */
export function linesInForm(
	rows: readonly (readonly ShownFace[])[],
	form: DieForm,
	size: Size,
	theme: Theme,
): string[] {
	const left = rowStart(form, rows[0]?.length ?? 0, size.width);
	const top = Math.max(0, centredStart(size.height, rows.length * form.height));
	const placed = rows.flatMap((dice, row) =>
		dice.map((die, column) => ({ ...die, x: left + column * form.width, y: top + row * form.height })),
	);

	if (form.cube) return linesInPixels(placed, form.cube, size, theme);
	return linesInCharacters(placed, form, size, theme);
}
