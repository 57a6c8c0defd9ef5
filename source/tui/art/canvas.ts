import type { DiePart, Skin, Theme } from '../theme.ts';

type Pixel = { readonly skin: Skin; readonly part: DiePart };

/** A picture of dice in square pixels, two to a cell. Pips are holes, so it reads without colour too. */
export class Canvas {
	readonly #pixels: (Pixel | undefined)[][];

	constructor(width: number, rows: number) {
		this.#pixels = Array.from({ length: 2 * rows }, () => new Array(width).fill(undefined));
	}

	/** Sets a pixel, unless it is off the canvas. */
	set(x: number, y: number, pixel: Pixel): void {
		const row = this.#pixels[y];
		if (row && x >= 0 && x < row.length) row[x] = pixel;
	}

	lines(theme: Theme): string[] {
		return Array.from({ length: this.#pixels.length / 2 }, (_, row) => {
			const lower = this.#pixels[2 * row + 1] ?? [];
			const cells = (this.#pixels[2 * row] ?? []).map((upper, x) => cellOf(upper, lower[x]));
			let line = '';
			let run = '';
			for (const [x, { glyph, skin, front, behind }] of cells.entries()) {
				run += glyph;
				const next = cells[x + 1];
				if (next && next.skin === skin && next.front === front && next.behind === behind) continue;
				line += skin ? theme.paintDie(skin, front, behind, run) : run;
				run = '';
			}
			return line;
		});
	}
}

function cellOf(upper: Pixel | undefined, lower: Pixel | undefined) {
	const solid = (pixel: Pixel | undefined) => (pixel?.part === 'pip' ? undefined : pixel?.part);
	const glyph = solid(upper) ? (solid(lower) ? '█' : '▀') : solid(lower) ? '▄' : ' ';
	// A full block gets its own colour behind it too, which closes the gaps that some fonts leave.
	const behind = solid(upper) ? lower?.part : upper?.part;
	return { glyph, skin: (upper ?? lower)?.skin, front: solid(upper) ?? solid(lower) ?? 'face', behind };
}
