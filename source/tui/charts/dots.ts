/**
 * Plots lines more finely than a cell allows. A Braille character is a grid of dots, two across and four down, and
 * there is a character for every combination of them. In ASCII a cell holds a single dot.
 */
import type { Coordinates, Size } from '../art/geometry.ts';

/** A dotted line leaves out every other column of dots. */
export type Stroke = 'solid' | 'dotted';

const BRAILLE_DOTS: Size = { width: 2, height: 4 };
const ASCII_DOTS: Size = { width: 1, height: 1 };

/** The code point of a Braille character is that of the blank one plus a bit for each dot, listed here by row. */
const BLANK_BRAILLE = 0x2800;
const BRAILLE_BITS = [
	[0x01, 0x08],
	[0x02, 0x10],
	[0x04, 0x20],
	[0x40, 0x80],
];

const ASCII_CHARACTERS: Record<Stroke, string> = { solid: '*', dotted: '.' };

/** The dots of one line, within an area of cells. */
export class DotLine {
	readonly #area: Size;
	readonly #stroke: Stroke;
	readonly #isAscii: boolean;
	readonly #dotsPerCell: Size;
	/** The Braille bits of each cell that has any dots. The key is the cell's index, counted row by row. */
	readonly #bitsByCell = new Map<number, number>();

	/**
	 * Joins points with straight lines. Points are measured in cells, from the area's top left.
	 * Whatever is above, below or to the right of the area is left out. No point may lie to its left.
	 */
	constructor(
		points: readonly Coordinates[],
		{ area, stroke, isAscii }: { area: Size; stroke: Stroke; isAscii: boolean },
	) {
		this.#area = area;
		this.#stroke = stroke;
		this.#isAscii = isAscii;
		this.#dotsPerCell = isAscii ? ASCII_DOTS : BRAILLE_DOTS;

		const dots = points.map(({ x, y }) => ({
			x: x * this.#dotsPerCell.width,
			y: y * this.#dotsPerCell.height,
		}));
		for (const [index, dot] of dots.entries()) this.#addSegment(dots[index - 1] ?? dot, dot);
	}

	/** Whether the line has any dot in a cell. */
	passesThrough(column: number, row: number): boolean {
		return this.#bitsByCell.has(row * this.#area.width + column);
	}

	/** Calls back with the character for each cell that the line passes through. */
	forEachCell(callback: (column: number, row: number, character: string) => void): void {
		const { width } = this.#area;
		for (const [cell, bits] of this.#bitsByCell) {
			const character = this.#isAscii
				? ASCII_CHARACTERS[this.#stroke]
				: String.fromCharCode(BLANK_BRAILLE + bits);
			callback(cell % width, Math.floor(cell / width), character);
		}
	}

	/** Adds the dots between two points that are measured in dots. */
	#addSegment(from: Coordinates, to: Coordinates): void {
		const across = to.x - from.x;
		const down = to.y - from.y;
		const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down), 1));

		for (let step = 0; step <= steps; step++) {
			const x = Math.floor(from.x + (across * step) / steps);
			const y = Math.floor(from.y + (down * step) / steps);
			if (this.#stroke === 'solid' || x % 2 === 0) this.#addDot(x, y);
		}
	}

	#addDot(x: number, y: number): void {
		const column = Math.floor(x / this.#dotsPerCell.width);
		const row = Math.floor(y / this.#dotsPerCell.height);
		if (row < 0 || row >= this.#area.height || column >= this.#area.width) return;

		const cell = row * this.#area.width + column;
		// In ASCII the bit is never read, and it only matters that the cell is in the map.
		const bit = BRAILLE_BITS[y % BRAILLE_DOTS.height]?.[x % BRAILLE_DOTS.width] ?? 0;
		this.#bitsByCell.set(cell, (this.#bitsByCell.get(cell) ?? 0) | bit);
	}
}
