/**
 * What terminals send for keys. A key that is not a character comes as an escape sequence, and terminals disagree on
 * which. The tables here give each key a single spelling that Ink reads correctly.
 */

export const ESC = '\x1b';
/** The control sequence introducer, which starts most escape sequences. */
export const CSI = '\x1b[';
export const CTRL_C = '\x03';
export const CTRL_L = '\x0c';
export const CTRL_Z = '\x1a';
export const PASTE_START = '\x1b[200~';
export const PASTE_END = '\x1b[201~';

/** The Esc key as the kitty keyboard protocol spells it. Ink would hold a bare escape back, and join it to the next key. */
export const ESC_KEY_SEQUENCE = '\x1b[27u';

// The spellings of the other keys that are given to Ink.
const UP = '\x1b[A';
const DOWN = '\x1b[B';
const RIGHT = '\x1b[C';
const LEFT = '\x1b[D';
const HOME = '\x1b[H';
const END = '\x1b[F';
const DELETE = '\x1b[3~';
const PAGE_UP = '\x1b[5~';
const PAGE_DOWN = '\x1b[6~';
const SHIFT_TAB = '\x1b[Z';
const ENTER = '\r';
const BACKSPACE = '\b';
/** Ctrl+W, as in a shell. */
const DELETE_WORD = '\x17';
const WORD_LEFT = '\x1b[1;5D';
const WORD_RIGHT = '\x1b[1;5C';

/** Joins patterns into one that matches any of them, at the start of some input and after an escape. */
function afterEscape(patterns: readonly RegExp[]): RegExp {
	const alternatives = patterns.map((pattern) => pattern.source).join('|');
	return new RegExp(`^${ESC}(?:${alternatives})`);
}

/** Matches a whole escape sequence at the start of some input. */
export const COMPLETE_SEQUENCE = afterEscape([
	// A mouse report, which ends with three raw bytes.
	/\[M[ -\xff]{3}/,
	// A function key on the Linux console.
	/\[\[[A-E]/,
	// Shift with an editing key in rxvt. With a y after it, it would be the terminal's report on a mode.
	/\[\d+\$(?!y)/,
	// Any other control sequence: parameters, intermediate characters and a final character.
	// The final character cannot be `[`, or the start of a Linux console's function key would look complete.
	/\[[0-?]*[ -/]*[@-Z\\-~]/,
	// An arrow, function or keypad key in application mode (SS3).
	/O\d*[@-~]/,
	// A string with which a terminal answers a query, up to its terminator.
	/[\]P^_][^\x00-\x1f]*(?:\x07|\x1b\\)/,
]);

/** Matches the unfinished start of such a sequence, at the start of some input. It does not match a bare escape. */
export const SEQUENCE_PREFIX = afterEscape([/\[\[/, /\[[0-?]*[ -/]*/, /O\d*/, /[\]P^_][^\x00-\x1f]*\x1b?/]);

/** In application mode the keypad sends these keys as `O` and a letter, in this order from `j` on. */
const KEYPAD_KEYS = [...'*+,-./0123456789'];
const FIRST_KEYPAD_LETTER = 'j'.charCodeAt(0);

/** Each key, and everything that terminals send for it after the escape. */
const SPELLINGS: Record<string, readonly string[]> = {
	[UP]: ['[A', 'OA'],
	[DOWN]: ['[B', 'OB'],
	[RIGHT]: ['[C', 'OC'],
	[LEFT]: ['[D', 'OD'],
	[HOME]: ['[H', 'OH', '[1~', '[7~'],
	[END]: ['[F', 'OF', '[4~', '[8~'],
	[DELETE]: ['[3~'],
	[PAGE_UP]: ['[5~'],
	[PAGE_DOWN]: ['[6~'],
	[SHIFT_TAB]: ['[Z'],
	[ESC_KEY_SEQUENCE]: ['[27u'],

	// Ctrl or Alt with an arrow, as xterm and rxvt send them, and a shell's Alt+B, Alt+F and Alt+Backspace.
	[WORD_LEFT]: ['[1;5D', '[1;3D', '[1;9D', '[5D', 'O5D', 'Od', '\x1b[D', '\x1bOD', 'b'],
	[WORD_RIGHT]: ['[1;5C', '[1;3C', '[1;9C', '[5C', 'O5C', 'Oc', '\x1b[C', '\x1bOC', 'f'],
	[DELETE_WORD]: ['\x7f', '\b'],

	// These two must work even with Alt held.
	[CTRL_C]: [CTRL_C],
	[CTRL_Z]: [CTRL_Z],

	// The keypad, when another program has left the terminal in application mode.
	[ENTER]: ['OM'],
	...Object.fromEntries(
		KEYPAD_KEYS.map((key, index) => [key, [`O${String.fromCharCode(FIRST_KEYPAD_LETTER + index)}`]]),
	),
};

/** The key that each known sequence stands for. */
export const KEY_BY_SEQUENCE = new Map(
	Object.entries(SPELLINGS).flatMap(([key, spellings]) => spellings.map((spelling) => [ESC + spelling, key])),
);

/** The single characters that Ink would misread, and the keys that they stand for. */
export const KEY_BY_CHARACTER: Record<string, string> = {
	// Ink takes DEL for the Delete key, and a line feed for text.
	'\x7f': BACKSPACE,
	'\n': ENTER,
	// xterm sends Alt+Backspace as DEL or BS with the top bit set. The first is also ÿ, which no field has a use for.
	'\xff': DELETE_WORD,
	'\x88': DELETE_WORD,
};
