import type { Theme } from '../theme.ts';
import type { Size } from './grid.ts';

/** A pixel is one of the terminal's colours by number, or one of these. */
export const CLEAR = -1;
export const TEXT_COLOUR = 256;

function codeOf(colour: number, base: 30 | 40): string {
	if (colour === CLEAR || colour === TEXT_COLOUR) return '';
	return colour >= 16 ? `${base + 8};5;${colour}` : String(base + (colour < 8 ? colour : colour + 52));
}

const openings = new Map<number, string>();

function opening(front: number, behind: number, inverse = ''): string {
	const key = 1024 * front + 2 * behind + inverse.length;
	let codes = openings.get(key);
	if (codes === undefined) {
		codes = `\x1b[${['0', inverse, codeOf(front, 30), codeOf(behind, 40)].filter(Boolean).join(';')}m`;
		openings.set(key, codes);
	}
	return codes;
}

/** A picture in square pixels, two to a cell. */
export class Canvas {
	readonly width: number;
	readonly height: number;
	readonly #ground: number;
	readonly #pixels: Int16Array;

	constructor({ width, height }: Size, ground = CLEAR) {
		this.width = width;
		this.height = 2 * height;
		this.#ground = ground;
		this.#pixels = new Int16Array(2 * width * height).fill(ground);
	}

	/** Sets a pixel, unless it is off the canvas. */
	set(x: number, y: number, colour: number): void {
		if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.#pixels[y * this.width + x] = colour;
	}

	fill(left: number, top: number, width: number, height: number, colour: number): void {
		for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.set(x, y, colour);
	}

	/** In ASCII a cell is all or nothing, so draw there only in pairs of rows. */
	lines({ ascii }: Theme): string[] {
		return Array.from({ length: this.height / 2 }, (_, row) => this.#line(row, ascii ? '#' : '█'));
	}

	/**
	 * In some fonts a block falls short of the top of its cell, and a hairline of the background shows there.
	 * So wherever it can be, the upper pixel's colour is the background.
	 */
	#cell(upper: number, lower: number, full: string): [glyph: string, codes: string] {
		if (upper === lower && upper === this.#ground) return [' ', opening(CLEAR, upper)];
		if (upper === lower) return [full, opening(upper, full === '#' ? CLEAR : upper)];
		if (upper === TEXT_COLOUR) return ['▀', opening(upper, lower)];
		return ['▄', lower === CLEAR ? opening(upper, CLEAR, '7') : opening(lower, upper)];
	}

	#line(row: number, full: string): string {
		const plain = opening(CLEAR, CLEAR);
		let line = '';
		let open = plain;
		for (let at = 2 * row * this.width, end = at + this.width; at < end; at++) {
			const upper = this.#pixels[at] ?? CLEAR;
			const lower = this.#pixels[at + this.width] ?? CLEAR;
			const [glyph, codes] = this.#cell(upper, lower, full);
			if (codes !== open) line += codes;
			open = codes;
			line += glyph;
		}
		return open === plain ? line.trimEnd() : line + plain;
	}
}
