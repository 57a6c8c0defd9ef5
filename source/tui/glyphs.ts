type BoxPart = 'topLeft' | 'top' | 'topRight' | 'left' | 'right' | 'bottomLeft' | 'bottom' | 'bottomRight';

/** The special characters that screens and charts draw with. There is a Unicode set, and an ASCII set to replace it. */
export type Glyphs = {
	readonly horizontalAxis: string;
	readonly horizontalAxisTick: string;
	readonly verticalAxis: string;
	readonly verticalAxisTick: string;
	readonly axisCorner: string;
	/** A vertical line that marks a value in a chart. */
	readonly markerLine: string;
	/** A line along the top of its cell, which bars stand on. */
	readonly baseline: string;
	/** A cell from empty to full in even steps, filled from the bottom. */
	readonly verticalFill: string;
	/** A cell from empty to full in even steps, filled from the left. */
	readonly fillSteps: string;
	/** The steps of a thin horizontal bar, which does not touch the rows above and below. */
	readonly thinBarSteps: string;
	/** The part of a progress bar that is still to be filled. */
	readonly empty: string;
	/** Three marks that show a theoretical value on a chart: low, midway and high in the cell. */
	readonly marks: string;
	/** A sample of colour in a chart's legend. */
	readonly swatch: string;
	/** A place that could hold a mark or a figure, and has none. */
	readonly unlit: string;
	/** How good a decision in the daily challenge was: right, a small mistake or a large one. */
	readonly grades: { readonly good: string; readonly slip: string; readonly blunder: string };
	readonly pointer: string;
	readonly backPointer: string;
	readonly prompt: string;
	readonly star: string;
	readonly cross: string;
	/** The multiplication sign. */
	readonly times: string;
	/** A reroll of the daily challenge that is still to be used. */
	readonly rerollLeft: string;
	/** Marks a throw on which a reroll was used. */
	readonly rerollUsed: string;
	/** Points up at the current throw. */
	readonly here: string;
	/** Stands for text that is left out, or for something unfinished. */
	readonly more: string;
	/** The names of the arrow keys. */
	readonly upDown: string;
	readonly leftRight: string;
	readonly up: string;
	readonly down: string;
	/** The border of a panel. */
	readonly box: Readonly<Record<BoxPart, string>>;
};

export const UNICODE: Glyphs = {
	horizontalAxis: '─',
	verticalAxis: '│',
	markerLine: '┃',
	verticalAxisTick: '┤',
	axisCorner: '└',
	horizontalAxisTick: '┬',
	baseline: '▔',
	verticalFill: ' ▁▂▃▄▅▆▇█',
	fillSteps: ' ▏▎▍▌▋▊▉█',
	thinBarSteps: ' ╸━',
	empty: '░',
	marks: '▁━▔',
	swatch: '■',
	unlit: '·',
	grades: { good: '■', slip: '▲', blunder: '✗' },
	pointer: '▶',
	backPointer: '◀',
	prompt: '›',
	star: '★',
	cross: '✗',
	times: '×',
	rerollLeft: '●',
	rerollUsed: '○',
	here: '▲',
	more: '…',
	upDown: '↑↓',
	leftRight: '←→',
	up: '↑',
	down: '↓',
	box: {
		topLeft: '╭',
		top: '─',
		topRight: '╮',
		left: '│',
		right: '│',
		bottomLeft: '╰',
		bottom: '─',
		bottomRight: '╯',
	},
};

export const ASCII: Glyphs = {
	horizontalAxis: '-',
	verticalAxis: '|',
	markerLine: '|',
	verticalAxisTick: '|',
	axisCorner: '+',
	horizontalAxisTick: '+',
	baseline: '-',
	verticalFill: ' .#',
	fillSteps: ' #',
	thinBarSteps: ' -=',
	empty: '.',
	marks: 'ooo',
	swatch: '#',
	unlit: '.',
	grades: { good: '+', slip: '-', blunder: 'X' },
	pointer: '>',
	backPointer: '<',
	prompt: '>',
	star: '*',
	cross: '!',
	times: 'x',
	rerollLeft: '@',
	rerollUsed: 'o',
	here: '^',
	more: '~',
	upDown: 'up/down',
	leftRight: '<- ->',
	up: '^',
	down: 'v',
	box: {
		topLeft: '+',
		top: '-',
		topRight: '+',
		left: '|',
		right: '|',
		bottomLeft: '+',
		bottom: '-',
		bottomRight: '+',
	},
};

/**
 * A horizontal bar that fills a share, from 0 to 1, of a width in cells. `fill` lists the characters of one cell from
 * empty to full. The bar is not padded to the width.
 */
export function barOf(share: number, width: number, fill: string): string {
	const stepsPerCell = fill.length - 1;
	const clampedShare = Math.max(0, Math.min(1, share));
	const steps = Math.round(clampedShare * Math.max(0, width) * stepsPerCell);

	const fullCells = fill.charAt(stepsPerCell).repeat(Math.floor(steps / stepsPerCell));
	// The first character of `fill` is a space, which is trimmed away when no cell is partly filled.
	const partCell = fill.charAt(steps % stepsPerCell).trim();
	return fullCells + partCell;
}
