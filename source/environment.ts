type Variables = Readonly<Record<string, string | undefined>>;

/** How many colours to draw with. With none, bold and inverse are still used. */
export type Colours = 0 | 16 | 256;

function isOn(value: string | undefined): boolean {
	return value !== undefined && !['', '0', 'false'].includes(value.toLowerCase());
}

/** Whether a screen reader has been announced. */
export function hasScreenReader(env: Variables): boolean {
	return isOn(env.INK_SCREEN_READER) || isOn(env.ACCESSIBLE);
}

/** Whether the full screen can be used at all. */
export function canDrawScreen(env: Variables, isTerminal: boolean): boolean {
	return isTerminal && env.TERM !== 'dumb' && !hasScreenReader(env);
}

/** Whether the terminal is known to lack the characters that the dice are drawn with. */
export function needsAscii(env: Variables): boolean {
	// A locale that names no character set, or none at all, is far more often on a UTF-8 terminal than not.
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	return (
		env.TERM === 'linux' ||
		/^vt\d/.test(env.TERM ?? '') ||
		/^(C|POSIX)$|\.(?!utf-?8)|^[^.]*@euro/i.test(locale)
	);
}

/** The colours of the terminal. Node and chalk both turn colour off under `CI`, even in a real terminal. */
export function coloursOf(
	{ FORCE_COLOR, NO_COLOR, COLORTERM, WT_SESSION, TERM = '' }: Variables,
	platform: string,
): Colours {
	if (FORCE_COLOR ? !isOn(FORCE_COLOR) : NO_COLOR || /^vt\d/.test(TERM)) return 0;
	if (FORCE_COLOR === '1') return 16;
	if (FORCE_COLOR === '2' || FORCE_COLOR === '3' || COLORTERM || WT_SESSION) return 256;
	// Windows often names no terminal, and its console has had 256 colours since Windows 10.
	if (platform === 'win32' && TERM === '') return 256;
	return /256|direct|^(xterm|tmux|alacritty|foot)/.test(TERM) ? 256 : 16;
}
