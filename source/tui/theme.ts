/**
 * The colours and characters of the full screen. Components colour text through Ink. Pictures are built as strings, so
 * they use style codes: the numbers in an escape sequence such as `ESC[1;32m`, which sets bold and green.
 */
import chalk from 'chalk';
import { createContext, useContext } from 'react';
import type { Colours } from '../environment.ts';
import { ASCII, type Glyphs, UNICODE } from './glyphs.ts';

/** What the terminal can show, and what the user has asked for. */
export type Look = {
	/** Whether to draw with ASCII characters only. */
	readonly ascii: boolean;
	/** How many colours to use. */
	readonly colours: Colours;
	/** Whether pictures may move. They stand still unless this is true. */
	readonly animate?: boolean;
};

/**
 * The meaning that a colour gives to text. `exact` marks a value that comes from theory rather than from rolling.
 * A tone only ever repeats what the text says by itself, so nothing is lost without colour.
 */
export type Tone = 'muted' | 'accent' | 'good' | 'bad' | 'exact';

export type Theme = Look & {
	readonly glyphs: Glyphs;
	/** Each tone as the `color` of a `<Text>`, or undefined for no colour. */
	readonly colour: Readonly<Record<Tone, string | undefined>>;
	/** Each tone as a style code for a picture, or empty for no colour. */
	readonly code: Readonly<Record<Tone, string>>;
};

/** Style codes. */
export const BOLD = '1';
export const INVERSE = '7';

/** Numbers in the terminal's palette. They are of medium brightness, to be legible on dark and light backgrounds. */
export const TONES_IN_256_COLOURS = { muted: 244, accent: 166, good: 35, bad: 161, exact: 32 };

// The grey of the 16 colours, bright black, is the background itself in some palettes, so muted text is left plain.
const NAMES_IN_16_COLOURS = { muted: undefined, accent: 'magenta', good: 'green', bad: 'red', exact: 'cyan' };
const CODES_IN_16_COLOURS = { muted: '', accent: '35', good: '32', bad: '31', exact: '36' };

// Ink styles text with this same chalk, which would otherwise guess from the environment and might drop even bold.
const CHALK_LEVEL_FOR_256_COLOURS = 2;
chalk.level = CHALK_LEVEL_FOR_256_COLOURS;

function inkColourOf(tone: Tone, colours: Colours): string | undefined {
	if (colours === 256) return `ansi256(${TONES_IN_256_COLOURS[tone]})`;
	if (colours === 16) return NAMES_IN_16_COLOURS[tone];
	return undefined;
}

function styleCodeOf(tone: Tone, colours: Colours): string {
	if (colours === 256) return `38;5;${TONES_IN_256_COLOURS[tone]}`;
	if (colours === 16) return CODES_IN_16_COLOURS[tone];
	return '';
}

function mapTones<Value>(valueFor: (tone: Tone) => Value): Record<Tone, Value> {
	return {
		muted: valueFor('muted'),
		accent: valueFor('accent'),
		good: valueFor('good'),
		bad: valueFor('bad'),
		exact: valueFor('exact'),
	};
}

/** Makes the theme. Ordinary text keeps the terminal's own colour, so it is legible on any background. */
export function createTheme(look: Look): Theme {
	return {
		...look,
		glyphs: look.ascii ? ASCII : UNICODE,
		colour: mapTones((tone) => inkColourOf(tone, look.colours)),
		code: mapTones((tone) => styleCodeOf(tone, look.colours)),
	};
}

export const ThemeContext = createContext(createTheme({ ascii: false, colours: 256 }));

/** The colours and characters to draw with. */
export function useTheme(): Theme {
	return useContext(ThemeContext);
}

/** Wraps text in the escape sequences that set some style codes and then reset them. Empty codes are skipped. */
export function styled(text: string, ...codes: string[]): string {
	const style = codes.filter(Boolean).join(';');
	return style ? `\x1b[${style}m${text}\x1b[m` : text;
}
