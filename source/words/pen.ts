/** What a piece of text means. A tone only ever adds to meaning that the text carries by itself. */
export type Tone = 'strong' | 'muted' | 'accent' | 'good' | 'bad' | 'exact';

export const UNICODE = {
	rule: '─',
	axis: '│',
	tick: '┤',
	corner: '└',
	foot: '┬',
	/** A line that turns: down from the left, to the right from above, up from the left, to the right from below. */
	turns: '╮╰╯╭',
	/** A cell filled from the bottom in even steps. */
	rising: ' ▁▂▃▄▅▆▇█',
	empty: '░',
	/** The mark of an exact value: low, midway and high in its cell. */
	marks: '▁━▔',
	dotted: '╌',
	swatch: '■',
	pointer: '▶',
	prompt: '›',
	star: '★',
	cross: '✗',
	more: '…',
	upDown: '↑↓',
	leftRight: '←→',
	right: '→',
	down: '↓',
};

export type Glyphs = typeof UNICODE;

export const ASCII: Glyphs = {
	rule: '-',
	axis: '|',
	tick: '|',
	corner: '+',
	foot: '+',
	turns: '++++',
	rising: ' .#',
	empty: '.',
	marks: 'ooo',
	dotted: '.',
	swatch: '#',
	pointer: '>',
	prompt: '>',
	star: '*',
	cross: '!',
	more: '~',
	upDown: 'up/down',
	leftRight: '<- ->',
	right: '->',
	down: 'v',
};

/** What charts and reports are drawn with, so that one drawing serves the screen and plain text. */
export type Pen = { readonly glyphs: Glyphs; paint(tone: Tone, text: string): string };

export const PLAIN_PEN: Pen = { glyphs: ASCII, paint: (_, text) => text };
