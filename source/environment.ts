// Works out from environment variables what the terminal can show, whether a screen reader is in use,
// and on which day the user's week starts.

type Environment = Readonly<Record<string, string | undefined>>;

/** How many colours to draw with. With none, bold and inverse are still used. */
export type Colours = 0 | 16 | 256;

/** Values of `TERM` such as vt100 and vt220, which have neither colour nor Unicode. */
const VT_TERMINAL = /^vt\d/;

const TERMINAL_WITH_256_COLOURS = /256|direct|^(xterm|tmux|alacritty|foot)/;

/**
 * Matches the locales C and POSIX, any whose character set (after the dot) is not UTF-8, and old ones
 * such as de_DE@euro. Other locales that name no character set are far more often UTF-8 than not.
 */
const NON_UTF8_LOCALE = /^(C|POSIX)$|\.(?!utf-?8)|^[^.]*@euro/i;

/** Captures the country in a locale's name, such as the US of en_US.UTF-8 or en-US. */
const COUNTRY_IN_LOCALE = /[_-]([A-Z]{2})\b/;

const MONDAY = 1;

type WeekInfo = { readonly firstDay: number };

/** Node 20 has the property, and later versions have the method. */
type LocaleWithWeek = Intl.Locale & { readonly weekInfo: WeekInfo; getWeekInfo?(): WeekInfo };

function isSwitchedOn(value: string | undefined): boolean {
	return value !== undefined && !['', '0', 'false'].includes(value.toLowerCase());
}

/** Whether the user has said that a screen reader is in use. */
export function hasScreenReader(env: Environment): boolean {
	return isSwitchedOn(env.INK_SCREEN_READER) || isSwitchedOn(env.ACCESSIBLE);
}

/** Whether the full screen can be used. If it cannot, the program asks and answers line by line. */
export function canDrawScreen(env: Environment, isTerminal: boolean): boolean {
	return isTerminal && env.TERM !== 'dumb' && !hasScreenReader(env);
}

/** Whether the terminal is known to lack the characters that the dice are drawn with. */
export function needsAscii(env: Environment): boolean {
	const terminal = env.TERM ?? '';
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	const isLinuxConsole = terminal === 'linux';
	return isLinuxConsole || VT_TERMINAL.test(terminal) || NON_UTF8_LOCALE.test(locale);
}

/** Whether colour is unwanted or unavailable. `FORCE_COLOR` overrules the other variables either way. */
function isColourOff({ FORCE_COLOR, NO_COLOR, TERM = '' }: Environment): boolean {
	if (FORCE_COLOR) return !isSwitchedOn(FORCE_COLOR);
	return Boolean(NO_COLOR) || VT_TERMINAL.test(TERM);
}

/**
 * Decides how many colours the terminal has. The checks in Node and chalk will not do, because both
 * turn colour off when `CI` is set, even in a real terminal.
 */
export function coloursOf(env: Environment, platform: string): Colours {
	if (isColourOff(env)) return 0;

	const { FORCE_COLOR, COLORTERM, WT_SESSION, TERM = '' } = env;
	if (FORCE_COLOR === '1') return 16;
	if (FORCE_COLOR === '2' || FORCE_COLOR === '3') return 256;

	// Terminals with true colour set COLORTERM, and Windows Terminal sets WT_SESSION.
	if (COLORTERM || WT_SESSION) return 256;

	// Windows often names no terminal, and its console has had 256 colours since Windows 10.
	if (platform === 'win32' && TERM === '') return 256;

	return TERMINAL_WITH_256_COLOURS.test(TERM) ? 256 : 16;
}

/** The day on which the user's week starts, from 1 for Monday to 7 for Sunday. It goes by the locale's country. */
export function firstWeekdayOf(env: Environment): number {
	// The variables come first, because Intl's own locale ignores LC_TIME. Windows has none of them.
	const localeName = env.LC_ALL || env.LC_TIME || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
	const country = COUNTRY_IN_LOCALE.exec(localeName)?.[1];
	if (!country) return MONDAY;

	const locale = new Intl.Locale(`en-${country}`) as LocaleWithWeek;
	const week = locale.getWeekInfo?.() ?? locale.weekInfo;
	return week.firstDay;
}
