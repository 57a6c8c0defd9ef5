/** The escape sequences that the app sends to the terminal. */

/** The alternate screen is a second screen with no scrollback. Leaving it brings back what the shell showed. */
export const ENTER_ALTERNATE_SCREEN = '\x1b[?1049h';
export const LEAVE_ALTERNATE_SCREEN = '\x1b[?1049l';

export const HIDE_CURSOR = '\x1b[?25l';
export const SHOW_CURSOR = '\x1b[?25h';

/** Whether text that reaches the right-hand edge goes on to the next row. */
export const DISABLE_WRAPPING = '\x1b[?7l';
export const ENABLE_WRAPPING = '\x1b[?7h';

/** Whether the terminal marks the start and the end of pasted text. */
export const ENABLE_BRACKETED_PASTE = '\x1b[?2004h';
export const DISABLE_BRACKETED_PASTE = '\x1b[?2004l';

/** A terminal that knows these shows everything between them at once, so a frame is never seen half drawn. */
export const BEGIN_UPDATE = '\x1b[?2026h';
export const END_UPDATE = '\x1b[?2026l';

export const RESET_STYLE = '\x1b[m';
export const ERASE_ROW = '\x1b[2K';

/** Goes to the top left and erases below. Unlike erasing the whole screen, this never pushes a frame into the scrollback. */
export const CLEAR_SCREEN = `${RESET_STYLE}\x1b[H\x1b[J`;

/** Moves the cursor to a cell, counted from 0. */
export function cursorTo(column: number, row: number): string {
	return `\x1b[${row + 1};${column + 1}H`;
}

/** Blanks some cells, from the cursor rightwards. */
export function eraseCells(count: number): string {
	return `\x1b[${count}X`;
}
