import { RICH_TONES, type Theme, type Tone } from '../theme.ts';
import { CLEAR, TEXT_COLOUR } from './canvas.ts';

/** A die's colours: its body from dark to light, and its pips. With one shade, edges are drawn as lines. */
export type Paint = { readonly shades: readonly number[]; readonly pip: number; readonly edge?: number };

/** How a die looks: as usual, as a winner, or on the table's cloth. */
type Skin = 'plain' | 'lucky' | 'ivory';

export type Palette = Readonly<Record<Skin, Paint>> & {
	readonly cloth: number;
	/** The cloth once all is lost. */
	readonly gloom: number;
	readonly shadow: number;
	readonly confetti: readonly number[];
	readonly tones: Readonly<Record<Tone, number>>;
};

const RICH: Palette = {
	plain: { shades: [52, 88, 124, 160, 160, 203], pip: 231 },
	lucky: { shades: [94, 136, 178, 220, 220, 228], pip: 16 },
	ivory: { shades: [242, 246, 249, 252, 255, 231], pip: 16 },
	cloth: 22,
	gloom: 52,
	shadow: 234,
	confetti: [220, 231, 203, 75, 213, 226],
	tones: RICH_TONES,
};

const RED: Paint = { shades: [1], pip: 15, edge: CLEAR };
const BASIC: Palette = {
	plain: RED,
	lucky: { shades: [3], pip: 0, edge: CLEAR },
	ivory: RED,
	cloth: CLEAR,
	gloom: CLEAR,
	shadow: CLEAR,
	confetti: [3, 1, 2, 6, 5],
	tones: { muted: TEXT_COLOUR, accent: 5, good: 2, bad: 1, exact: 6 },
};

// Pips and edges are holes, so the dice read with no colour at all.
const SOLID: Paint = { shades: [TEXT_COLOUR], pip: CLEAR, edge: CLEAR };
const NONE: Palette = {
	...BASIC,
	plain: SOLID,
	lucky: SOLID,
	ivory: SOLID,
	confetti: [TEXT_COLOUR],
	tones: { muted: TEXT_COLOUR, accent: TEXT_COLOUR, good: TEXT_COLOUR, bad: TEXT_COLOUR, exact: TEXT_COLOUR },
};

/** The colours of pixel art. */
export function paletteOf({ colours }: Theme): Palette {
	return { 0: NONE, 16: BASIC, 256: RICH }[colours];
}
