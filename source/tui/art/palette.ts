/**
 * The colours of the pixel art, for terminals with 256 colours, 16 or none. A colour is one of the terminal's numbers
 * from 0 to 255, or `CLEAR` for its own background, or `TEXT_COLOUR` for its own colour of text.
 */
import { type Theme, TONES_IN_256_COLOURS, type Tone } from '../theme.ts';
import { CLEAR, TEXT_COLOUR } from './canvas.ts';

/** The colours of one die. */
export type Paint = {
	/** The body, from its darkest shade to its lightest. */
	readonly shades: readonly number[];
	readonly pip: number;
	/** The colour of a line between faces. Only a paint with a single shade needs such lines. */
	readonly lineColour?: number;
};

export type Palette = {
	/** A die in a pattern or in the title. */
	readonly plain: Paint;
	/** A die that has won, or that matches a pattern. */
	readonly lucky: Paint;
	/** A die that the player has thrown on the table. */
	readonly thrown: Paint;
	/** The table's surface: as usual, and after a throw that lost a run of the daily challenge. */
	readonly cloth: number;
	readonly clothAfterLoss: number;
	readonly shadow: number;
	readonly confetti: readonly number[];
	readonly tones: Readonly<Record<Tone, number>>;
};

/** Red, gold and ivory dice, and a green cloth that turns dark red. */
const PALETTE_OF_256: Palette = {
	plain: { shades: [52, 88, 124, 160, 160, 203], pip: 231 },
	lucky: { shades: [94, 136, 178, 220, 220, 228], pip: 16 },
	thrown: { shades: [242, 246, 249, 252, 255, 231], pip: 16 },
	cloth: 22,
	clothAfterLoss: 52,
	shadow: 234,
	confetti: [220, 231, 203, 75, 213, 226],
	tones: TONES_IN_256_COLOURS,
};

const BLACK = 0;
const RED = 1;
const GREEN = 2;
const YELLOW = 3;
const MAGENTA = 5;
const CYAN = 6;
const BRIGHT_WHITE = 15;

const RED_DIE: Paint = { shades: [RED], pip: BRIGHT_WHITE, lineColour: CLEAR };

const PALETTE_OF_16: Palette = {
	plain: RED_DIE,
	lucky: { shades: [YELLOW], pip: BLACK, lineColour: CLEAR },
	thrown: RED_DIE,
	cloth: CLEAR,
	clothAfterLoss: CLEAR,
	shadow: CLEAR,
	confetti: [YELLOW, RED, GREEN, CYAN, MAGENTA],
	tones: { muted: TEXT_COLOUR, accent: MAGENTA, good: GREEN, bad: RED, exact: CYAN },
};

/** Pips and edges are holes, so the die can be read with no colour at all. */
const COLOURLESS_DIE: Paint = { shades: [TEXT_COLOUR], pip: CLEAR, lineColour: CLEAR };

const COLOURLESS_PALETTE: Palette = {
	...PALETTE_OF_16,
	plain: COLOURLESS_DIE,
	lucky: COLOURLESS_DIE,
	thrown: COLOURLESS_DIE,
	confetti: [TEXT_COLOUR],
	tones: { muted: TEXT_COLOUR, accent: TEXT_COLOUR, good: TEXT_COLOUR, bad: TEXT_COLOUR, exact: TEXT_COLOUR },
};

const PALETTES = { 0: COLOURLESS_PALETTE, 16: PALETTE_OF_16, 256: PALETTE_OF_256 };

/** The palette for the number of colours that a theme has. */
export function paletteOf({ colours }: Theme): Palette {
	return PALETTES[colours];
}

/** A paint's second lightest shade, which is that of a well-lit face. A paint with a single shade has none. */
export function brightShadeOf(paint: Paint): number | undefined {
	return paint.shades.at(-2);
}
