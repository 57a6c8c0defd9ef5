import { Grid, type Size } from '../art/grid.ts';
import { BOLD, type Theme, type Tone } from '../theme.ts';
import { AXIS_ROWS, fitScale, labelRow, rowsUp, type Tick, ticksOf } from './axis.ts';

export type Point = readonly [x: number, y: number];

export type LineChart = {
	readonly points: readonly Point[];
	/** Dotted curves to judge the line by. */
	readonly guides?: readonly (readonly Point[])[];
	/** Levels, each named beside its right-hand end. An exact one is a firm line, and the others are dotted. */
	readonly levels?: readonly (Tick & { readonly tone: Tone })[];
	/** The horizontal axis runs from 0 to `span`. Its ticks are asked for by how many there is room for. */
	readonly x: { readonly span: number; readonly unit: string; ticks(most: number): Tick[] };
	readonly y: {
		readonly low: number;
		readonly high: number;
		readonly most?: number;
		label(value: number): string;
	};
};

/** The bit of each dot in a Braille cell, by row and then column. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const LEAST_ROWS = 2;

/** One colour of dots: eight to a cell in Braille, and one in ASCII. */
class Dots {
	readonly cells = new Map<number, number>();
	readonly #across: number;
	readonly #down: number;
	readonly #size: Size;

	constructor(size: Size, ascii: boolean) {
		this.#size = size;
		[this.#across, this.#down] = ascii ? [1, 1] : [2, 4];
	}

	/** Joins points given in cells. What is out of range is left out, and a dotted line skips every other column. */
	join(points: readonly Point[], dotted = false): this {
		const dots = points.map(([x, y]) => [x * this.#across, y * this.#down] as const);
		for (const [index, [x, y]] of dots.entries()) {
			const [fromX, fromY] = dots[index - 1] ?? [x, y];
			const steps = Math.ceil(Math.max(Math.abs(x - fromX), Math.abs(y - fromY), 1));
			for (let step = 0; step <= steps; step++) {
				const column = Math.floor(fromX + ((x - fromX) * step) / steps);
				if (!dotted || column % 2 === 0) this.#set(column, Math.floor(fromY + ((y - fromY) * step) / steps));
			}
		}
		return this;
	}

	#set(x: number, y: number): void {
		const [column, row] = [Math.floor(x / this.#across), Math.floor(y / this.#down)];
		if (row < 0 || row >= this.#size.height || column >= this.#size.width) return;
		const cell = row * this.#size.width + column;
		this.cells.set(cell, (this.cells.get(cell) ?? 0) | (BRAILLE_BITS[2 * (y % 4) + (x % 2)] ?? 0));
	}
}

/** Draws a line in Braille dots, on axes with round ticks that use the height they are given. */
export function lineChart(
	{ points, guides = [], levels = [], x, y }: LineChart,
	size: Size,
	theme: Theme,
): string[] {
	const { glyphs, code, ascii } = theme;
	const rows = size.height - AXIS_ROWS;
	if (rows < LEAST_ROWS) return [];
	const scale = fitScale(y.low, y.high, rows - 1);
	const highest = rowsUp(scale, y.most ?? Number.POSITIVE_INFINITY) + 1e-6;
	const ticks = ticksOf(scale, rows - 1, y.label).filter(({ at }) => at <= highest);
	const left = Math.max(...ticks.map(({ label }) => label.length)) + 1;
	const right = Math.max(0, ...levels.map(({ label }) => (label ? label.length + 1 : 0)));
	const plot = { width: size.width - left - right, height: rows };
	const place = ([across, up]: Point): Point => [
		(across / x.span) * (plot.width - 0.25),
		rows - 0.55 - rowsUp(scale, up),
	];

	const grid = new Grid(size);
	for (let row = 0; row < rows; row++) grid.put(left - 1, row, glyphs.axis, code.muted);
	for (const { at, label } of ticks)
		grid.put(0, rows - 1 - at, label.padStart(left - 1) + glyphs.tick, code.muted);
	const columns = x
		.ticks(Math.max(2, plot.width / 9))
		.map((tick) => ({ ...tick, at: left + Math.floor(place([tick.at, 0])[0]) }));
	const { text, kept } = labelRow(columns, x.unit, size.width);
	grid.put(left - 1, rows, glyphs.corner + glyphs.rule.repeat(Math.max(0, plot.width)), code.muted);
	for (const { at } of kept) grid.put(at, rows, glyphs.foot, code.muted);
	grid.put(0, rows + 1, text, code.muted);

	const draw = (through: readonly Point[], tone: Tone, dotted: boolean) => {
		const { cells } = new Dots(plot, ascii).join(through.map(place), dotted);
		for (const [cell, bits] of cells) {
			const glyph = ascii ? (dotted ? '.' : '*') : String.fromCharCode(0x2800 + bits);
			grid.put(
				left + (cell % plot.width),
				Math.floor(cell / plot.width),
				glyph,
				dotted ? '' : BOLD,
				code[tone],
			);
		}
		return cells;
	};
	for (const guide of guides) draw(guide, 'muted', true);
	for (const { at, tone } of levels)
		draw(
			[
				[0, at],
				[x.span, at],
			],
			tone,
			true,
		);
	const taken = draw(points, 'accent', false);
	for (const { at, label, tone } of levels) {
		const [, down] = place([0, at]);
		const row = Math.floor(down);
		grid.put(left + plot.width + 1, row, label, code[tone]);
		// A line that settles on its level would hide it, so the level keeps one cell in three.
		for (let column = 0; tone === 'exact' && column < plot.width; column++) {
			if (column % 3 === 0 || !taken.has(row * plot.width + column))
				grid.put(left + column, row, glyphs.marks.charAt(2 - Math.floor(3 * (down - row))), code.exact);
		}
	}
	return grid.lines();
}
