import chalk from 'chalk';
import { createContext, useContext } from 'react';
import type { Colours } from '../environment.ts';
import { ASCII, type Glyphs, UNICODE } from './glyphs.ts';

export type Look = { readonly ascii: boolean; readonly colours: Colours; readonly animate?: boolean };

/** What a piece of text means. A tone only ever adds to meaning that the text carries by itself. */
export type Tone = 'muted' | 'accent' | 'good' | 'bad' | 'exact';

export type Theme = Look & {
	readonly glyphs: Glyphs;
	/** Each tone as the `color` of a `<Text>`. */
	readonly colour: Readonly<Record<Tone, string | undefined>>;
	/** Each tone as the code that sets it in a picture. */
	readonly code: Readonly<Record<Tone, string>>;
};

// Mid tones of the 256, which read on both dark and light backgrounds.
export const RICH_TONES = { muted: 244, accent: 166, good: 35, bad: 161, exact: 32 };
// Of the 16, bright black is the background itself in some palettes, so muted text is left plain.
const BASIC_NAMES = { muted: undefined, accent: 'magenta', good: 'green', bad: 'red', exact: 'cyan' };
const BASIC_CODES = { muted: '', accent: '35', good: '32', bad: '31', exact: '36' };

function byTone<Value>(of: (tone: Tone) => Value): Record<Tone, Value> {
	return { muted: of('muted'), accent: of('accent'), good: of('good'), bad: of('bad'), exact: of('exact') };
}

// Ink styles text with this same chalk, which would otherwise guess from the environment and drop even bold.
chalk.level = 2;

/** Makes the theme. Ordinary text keeps the terminal's own colour, so it reads on any background. */
export function createTheme(look: Look): Theme {
	const { ascii, colours } = look;
	return {
		...look,
		glyphs: ascii ? ASCII : UNICODE,
		colour: byTone(
			(tone) => ({ 0: undefined, 16: BASIC_NAMES[tone], 256: `ansi256(${RICH_TONES[tone]})` })[colours],
		),
		code: byTone((tone) => ({ 0: '', 16: BASIC_CODES[tone], 256: `38;5;${RICH_TONES[tone]}` })[colours]),
	};
}

export const ThemeContext = createContext(createTheme({ ascii: false, colours: 256 }));

/** The colours and characters to draw with. */
export function useTheme(): Theme {
	return useContext(ThemeContext);
}

/** Styles a picture's text with some codes, passing over any that are empty. */
export function styled(text: string, ...codes: string[]): string {
	const joined = codes.filter(Boolean).join(';');
	return joined ? `\x1b[${joined}m${text}\x1b[m` : text;
}

export const BOLD = '1';
export const INVERSE = '7';
