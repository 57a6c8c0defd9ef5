/**
 * Pixel art in a terminal. A cell is about twice as tall as it is wide, so it holds two square pixels, one above the
 * other: a half-block character colours one of them, and the cell's background colours the other.
 */
import { INVERSE, type Theme } from '../theme.ts';
import type { Size } from './geometry.ts';

// A pixel's colour is a number in the terminal's palette, from 0 to 255, or one of these two.
/** The terminal's own background. */
export const CLEAR = -1;
/** The terminal's own colour for text. */
export const TEXT_COLOUR = 256;

export const PIXELS_PER_ROW = 2;

/** The first number of each range of style codes (SGR) that sets a colour. */
type ColourCodes = { readonly normal: number; readonly bright: number; readonly extended: number };
const FOREGROUND: ColourCodes = { normal: 30, bright: 90, extended: 38 };
const BACKGROUND: ColourCodes = { normal: 40, bright: 100, extended: 48 };

const FIRST_BRIGHT_COLOUR = 8;
const FIRST_EXTENDED_COLOUR = 16;
const RESET_CODE = '0';

function colourCode(colour: number, codes: ColourCodes): string {
	if (colour === CLEAR || colour === TEXT_COLOUR) return '';
	if (colour >= FIRST_EXTENDED_COLOUR) return `${codes.extended};5;${colour}`;
	if (colour >= FIRST_BRIGHT_COLOUR) return String(codes.bright + colour - FIRST_BRIGHT_COLOUR);
	return String(codes.normal + colour);
}

/** More than the number of colours, so that each pair of colours has its own key in the cache. */
const KEY_BASE = 512;
const styleCache = new Map<number, string>();

/** The escape sequence that resets the style and then sets two colours. It is cached, since every cell asks. */
function styleSequence(
	foreground: number,
	background: number,
	inverseCode: typeof INVERSE | '' = '',
): string {
	const key = 2 * (KEY_BASE * foreground + background) + (inverseCode ? 1 : 0);
	const cached = styleCache.get(key);
	if (cached !== undefined) return cached;

	const codes = [
		RESET_CODE,
		inverseCode,
		colourCode(foreground, FOREGROUND),
		colourCode(background, BACKGROUND),
	];
	const sequence = `\x1b[${codes.filter(Boolean).join(';')}m`;
	styleCache.set(key, sequence);
	return sequence;
}

const PLAIN_STYLE = styleSequence(CLEAR, CLEAR);

/** Moves a pixel's row up, if need be, to the top half of its cell. */
export function alignedToCell(y: number): number {
	return PIXELS_PER_ROW * Math.floor(y / PIXELS_PER_ROW);
}

/** A picture in square pixels. It is given its size in cells, and everything else is in pixels. */
export class Canvas {
	readonly width: number;
	readonly height: number;
	readonly #background: number;
	/** The colour of each pixel, row by row. */
	readonly #pixels: Int16Array;

	constructor(cells: Size, background = CLEAR) {
		this.width = cells.width;
		this.height = PIXELS_PER_ROW * cells.height;
		this.#background = background;
		this.#pixels = new Int16Array(this.width * this.height).fill(background);
	}

	/** Sets a pixel, unless it is off the canvas. */
	set(x: number, y: number, colour: number): void {
		const isOnCanvas = x >= 0 && x < this.width && y >= 0 && y < this.height;
		if (isOnCanvas) this.#pixels[y * this.width + x] = colour;
	}

	/** Sets every pixel of a rectangle. */
	fill(left: number, top: number, width: number, height: number, colour: number): void {
		for (let y = top; y < top + height; y++) {
			for (let x = left; x < left + width; x++) this.set(x, y, colour);
		}
	}

	/** The picture as styled lines. ASCII has no half blocks, so there the caller must colour whole cells. */
	lines(theme: Theme): string[] {
		return Array.from({ length: this.height / PIXELS_PER_ROW }, (_, row) => this.#lineAt(row, theme));
	}

	#lineAt(row: number, theme: Theme): string {
		const start = PIXELS_PER_ROW * row * this.width;
		let line = '';
		let currentStyle = PLAIN_STYLE;

		for (let index = start; index < start + this.width; index++) {
			const upper = this.#pixels[index] ?? CLEAR;
			const lower = this.#pixels[index + this.width] ?? CLEAR;
			const { glyph, style } = this.#cellFor(upper, lower, theme);

			if (style !== currentStyle) line += style;
			currentStyle = style;
			line += glyph;
		}
		return currentStyle === PLAIN_STYLE ? line.trimEnd() : line + PLAIN_STYLE;
	}

	/**
	 * The character and style that show two pixels. In some fonts a block falls short of the top of its cell, and a
	 * hairline of the cell's background shows there. So the upper pixel's colour is the background wherever possible.
	 */
	#cellFor(upper: number, lower: number, { ascii }: Theme): { glyph: string; style: string } {
		if (upper === lower) {
			if (upper === this.#background) return { glyph: ' ', style: styleSequence(CLEAR, upper) };
			if (ascii) return { glyph: '#', style: styleSequence(upper, CLEAR) };
			return { glyph: '█', style: styleSequence(upper, upper) };
		}

		// No code makes the text colour a background, or the terminal's background a foreground.
		if (upper === TEXT_COLOUR) return { glyph: '▀', style: styleSequence(upper, lower) };
		// Inverse swaps the two colours, so the block takes the terminal's background and the rest takes `upper`.
		if (lower === CLEAR) return { glyph: '▄', style: styleSequence(upper, CLEAR, INVERSE) };

		return { glyph: '▄', style: styleSequence(lower, upper) };
	}
}
