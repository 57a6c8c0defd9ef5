/**
 * Large text, drawn in a bitmap font. Each dot of the font is magnified to a square of pixels.
 * A pixel is half a terminal cell: one column wide, and half a row tall.
 */
import { BOLD, type Theme, type Tone } from '../theme.ts';
import { alignedToCell, Canvas, PIXELS_PER_ROW } from './canvas.ts';
import { FONTS, type Font, SMALL_FONT } from './fonts.ts';
import { type Coordinates, centredStart, type Size } from './geometry.ts';
import { Grid } from './grid.ts';
import { paletteOf } from './palette.ts';

/** One way to draw a particular text. The width and height are those of the whole text, in pixels. */
export type Lettering = Size & {
	readonly font: Font;
	/** How many pixels wide each dot of the font is. */
	readonly scale: number;
	/** The smallest step that can be drawn, in pixels: 1, or 2 in ASCII, which has no half blocks. */
	readonly finestStep: number;
};

const SCALES = [1, 2, 3, 4];
/** The space between two letters, in dots. */
const LETTER_GAP = 1;
/** The pixels that large text leaves free on each side. */
export const TEXT_MARGIN = 1;
const INK = '#';
const LEFT_AND_RIGHT = [-1, 1];

function glyphRows(font: Font, character: string): string[] {
	return font.glyphs[character]?.split(' ') ?? [];
}

/** The dots from the start of one letter to the start of the next. */
function advanceOf(rows: readonly string[]): number {
	return (rows[0]?.length ?? 0) + LETTER_GAP;
}

function widthInDots(text: string, font: Font): number {
	const advances = [...text].map((character) => advanceOf(glyphRows(font, character)));
	return advances.reduce((sum, advance) => sum + advance, 0) - LETTER_GAP;
}

function scalesFor(font: Font, { ascii }: Theme): number[] {
	// ASCII has no half blocks, so there a dot must fill whole cells.
	if (ascii) return SCALES.filter((scale) => scale % PIXELS_PER_ROW === 0);
	return SCALES.filter((scale) => scale <= font.largestScale);
}

/** Every way to draw a text in large letters, from the tallest down. A font that lacks a character is left out. */
export function letteringsFor(text: string, theme: Theme): Lettering[] {
	const fonts = FONTS.filter((font) => [...text].every((character) => character in font.glyphs));
	const finestStep = theme.ascii ? PIXELS_PER_ROW : 1;

	const letterings = fonts.flatMap((font) => {
		const dots = widthInDots(text, font);
		return scalesFor(font, theme).map((scale) => ({
			font,
			scale,
			finestStep,
			width: dots * scale,
			height: font.height * scale,
		}));
	});
	return letterings.sort((a, b) => b.height - a.height);
}

function drawGlyph(
	canvas: Canvas,
	rows: readonly string[],
	{ font, scale, finestStep }: Lettering,
	corner: Coordinates,
	colour: number,
): void {
	const hasInk = (column: number, row: number) => rows[row]?.[column] === INK;

	for (const [row, dots] of rows.entries()) {
		for (let column = 0; column < dots.length; column++) {
			if (!hasInk(column, row)) continue;

			const x = corner.x + column * scale;
			const y = corner.y + row * scale;
			canvas.fill(x, y, scale, scale, colour);

			// Two dots that meet only at a corner are joined by a slope, except in the small font, whose holes it would fill.
			if (font === SMALL_FONT) continue;
			for (const side of LEFT_AND_RIGHT) {
				const meetsAtCorner =
					hasInk(column + side, row + 1) && !hasInk(column + side, row) && !hasInk(column, row + 1);
				if (!meetsAtCorner) continue;

				for (let step = finestStep; step < scale; step += finestStep) {
					canvas.fill(x + side * step, y + step, scale, scale, colour);
				}
			}
		}
	}
}

/** Draws text from its top left corner. */
export function drawLetters(
	canvas: Canvas,
	text: string,
	lettering: Lettering,
	corner: Coordinates,
	colour: number,
): void {
	let x = corner.x;
	for (const character of text) {
		const rows = glyphRows(lettering.font, character);
		drawGlyph(canvas, rows, lettering, { x, y: corner.y }, colour);
		x += advanceOf(rows) * lettering.scale;
	}
}

/** The lettering of `text` in the largest font and scale at which the longer of the two texts fits `size`, in cells. */
function chooseLettering(text: string, longest: string, size: Size, theme: Theme): Lettering | undefined {
	const textToFit = longest.length > text.length ? longest : text;
	const largest = letteringsFor(textToFit, theme).find(
		({ width, height }) => width + 2 * TEXT_MARGIN <= size.width && height <= PIXELS_PER_ROW * size.height,
	);
	if (!largest) return undefined;

	return letteringsFor(text, theme).find(
		({ font, scale }) => font === largest.font && scale === largest.scale,
	);
}

/** Whether a text can be drawn in large letters within a size. */
export function fitsLargeText(text: string, size: Size, theme: Theme): boolean {
	return chooseLettering(text, text, size, theme) !== undefined;
}

/**
 * Draws text centred, at the largest size at which `longest` would fit, so that a running counter keeps one size.
 * Where no large letters fit, it is ordinary bold text.
 */
export function largeText(text: string, longest: string, tone: Tone, size: Size, theme: Theme): string[] {
	const lettering = chooseLettering(text, longest, size, theme);
	if (!lettering) {
		const grid = new Grid(size);
		grid.putCentred([text], BOLD, theme.code[tone]);
		return grid.lines();
	}

	const canvas = new Canvas(size);
	const x = centredStart(canvas.width, lettering.width);
	const y = alignedToCell(centredStart(canvas.height, lettering.height));
	drawLetters(canvas, text, lettering, { x, y }, paletteOf(theme).tones[tone]);
	return canvas.lines(theme);
}
