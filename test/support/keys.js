export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';
export const HOME = '\x1b[H';
export const END = '\x1b[F';
export const DELETE = '\x1b[3~';
export const PAGE_DOWN = '\x1b[6~';
export const ENTER = '\r';
/** The Esc key, in the one spelling that cannot be taken for Alt when another key follows in the same read. */
export const ESC = '\x1b[27u';
export const BARE_ESC = '\x1b';
export const BACKSPACE = '\x7f';

/** Enter twice, with a harmless key between, so that a real terminal does not take the two for one held key. */
export const ENTER_TWICE = ENTER + HOME + ENTER;

/** The key that Ctrl and a letter make. */
export function ctrl(letter) {
	return String.fromCharCode(letter.charCodeAt(0) - 96);
}

/** Text as a terminal sends a paste. */
export function paste(text) {
	return `\x1b[200~${text}\x1b[201~`;
}

/** From the menu: a 16-face search, flat out. With the seed `fig` it runs for minutes at the least. */
export const LONG_SEARCH = `d${UP.repeat(10)}1234561234561234${ENTER_TWICE}`;

/** What shows once that search is running on its threads. */
export const FLAT_OUT = /(million|billion) rolls a second, full speed/;
