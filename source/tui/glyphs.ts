export const UNICODE = {
	rule: '─',
	axis: '│',
	upright: '┃',
	tick: '┤',
	corner: '└',
	foot: '┬',
	/** A line along the top of its cell, which bars stand on. */
	baseline: '▔',
	/** A cell filled in even steps: from the bottom, and from the left. */
	rising: ' ▁▂▃▄▅▆▇█',
	filling: ' ▏▎▍▌▋▊▉█',
	/** The same for a bar that must not touch the rows beside it. */
	thin: ' ╸━',
	empty: '░',
	/** The mark of an exact value: low, midway and high in its cell. */
	marks: '▁━▔',
	swatch: '■',
	grades: { good: '■', slip: '▲', blunder: '✗' },
	pointer: '▶',
	backPointer: '◀',
	prompt: '›',
	star: '★',
	cross: '✗',
	times: '×',
	held: '●',
	spent: '○',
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

export type Glyphs = typeof UNICODE;

export const ASCII: Glyphs = {
	rule: '-',
	axis: '|',
	upright: '|',
	tick: '|',
	corner: '+',
	foot: '+',
	baseline: '-',
	rising: ' .#',
	filling: ' #',
	thin: ' -=',
	empty: '.',
	marks: 'ooo',
	swatch: '#',
	grades: { good: '+', slip: '-', blunder: 'X' },
	pointer: '>',
	backPointer: '<',
	prompt: '>',
	star: '*',
	cross: '!',
	times: 'x',
	held: '@',
	spent: 'o',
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

/** A bar from the left, for a share from 0 to 1 of so many cells, drawn with `filling` or `thin`. */
export function barOf(share: number, cells: number, filling: string): string {
	const steps = filling.length - 1;
	const filled = Math.round(Math.max(0, Math.min(1, share)) * Math.max(0, cells) * steps);
	return filling.slice(-1).repeat(Math.floor(filled / steps)) + filling.charAt(filled % steps).trim();
}
