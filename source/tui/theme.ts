import { Chalk } from 'chalk';
import type { Colours } from '../environment.ts';
import { ASCII, type Pen, UNICODE } from '../words/pen.ts';

export type Look = { readonly ascii: boolean; readonly colours: Colours };

/** How a die is dressed: as usual, as a winner, or greyed out. */
export type Skin = 'plain' | 'lucky' | 'faint';
export type DiePart = 'face' | 'side' | 'pip';

export type Theme = Pen & {
	readonly ascii: boolean;
	/** Swaps foreground and background, which shows with or without colour. */
	invert(text: string): string;
	/** Colours cells of a die: the drawn part of each character, and what shows behind it. */
	paintDie(skin: Skin, front: DiePart, behind: DiePart | undefined, text: string): string;
};

// Mid tones, which read on both dark and light backgrounds. Each is [of 256 colours, of 16].
const TEXT = { muted: [244, 8], accent: [166, 5], good: [29, 2], bad: [161, 1], exact: [32, 12] } as const;
const DICE = {
	plain: { face: [160, 1], side: [88, 8], pip: [231, 15] },
	lucky: { face: [220, 2], side: [172, 8], pip: [16, 15] },
	faint: { face: [244, 8], side: [240, 8], pip: [231, 15] },
} as const;

const chalk = new Chalk({ level: 2 });
const NAMES = {
	1: 'red',
	2: 'green',
	5: 'magenta',
	8: 'blackBright',
	12: 'blueBright',
	15: 'whiteBright',
} as const;
const BEHIND = { 1: 'bgRed', 2: 'bgGreen', 8: 'bgBlackBright', 15: 'bgWhiteBright' } as const;

/** Makes the theme. Ordinary text keeps the terminal's own colour, so it reads on any background. */
export function createTheme({ ascii, colours }: Look): Theme {
	return {
		ascii,
		glyphs: ascii ? ASCII : UNICODE,
		invert: (text) => chalk.inverse(text),
		paint(tone, text) {
			if (tone === 'strong') return chalk.bold(text);
			if (colours === 0) return text;
			const [rich, basic] = TEXT[tone];
			return colours === 256 ? chalk.ansi256(rich)(text) : chalk[NAMES[basic]](text);
		},
		paintDie(skin, front, behind, text) {
			if (colours === 0) return text;
			const [rich, basic] = DICE[skin][front];
			const drawn = colours === 256 ? chalk.ansi256(rich) : chalk[NAMES[basic]];
			if (!behind) return drawn(text);
			const [richBehind, basicBehind] = DICE[skin][behind];
			return (colours === 256 ? drawn.bgAnsi256(richBehind) : drawn[BEHIND[basicBehind]])(text);
		},
	};
}
