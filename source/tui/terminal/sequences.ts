export const ESC = '\x1b';
export const CTRL_C = '\x03';
export const CTRL_L = '\x0c';
export const CTRL_Z = '\x1a';
// Ink holds a bare escape back, and would join it to the next key. The kitty spelling has no such doubt.
export const ESCAPE_KEY = '\x1b[27u';
export const PASTE_START = '\x1b[200~';
export const PASTE_END = '\x1b[201~';

const DELETE_WORD = '\x17';
const WORD_LEFT = '\x1b[1;5D';
const WORD_RIGHT = '\x1b[1;5C';

/** CSI, with the Linux console's and rxvt's variants; SS3; and the strings that terminals answer with. */
export const WHOLE =
	/^\x1b(?:\[M[ -\xff]{3}|\[\[[A-E]|\[\d+\$(?!y)|\[[0-?]*[ -/]*[@-Z\\-~]|O\d*[@-~]|[\]P^_][^\x00-\x1f]*(?:\x07|\x1b\\))/;
export const BEGUN = /^\x1b(?:\[\[|\[[0-?]*[ -/]*|O\d*|[\]P^_][^\x00-\x1f]*\x1b?)?/;

/** Each key as Ink knows it, and what terminals send for it after the escape. */
const SPELLINGS: Record<string, readonly string[]> = {
	'\x1b[A': ['[A', 'OA'],
	'\x1b[B': ['[B', 'OB'],
	'\x1b[C': ['[C', 'OC'],
	'\x1b[D': ['[D', 'OD'],
	'\x1b[H': ['[H', 'OH', '[1~', '[7~'],
	'\x1b[F': ['[F', 'OF', '[4~', '[8~'],
	'\x1b[3~': ['[3~'],
	'\x1b[5~': ['[5~'],
	'\x1b[6~': ['[6~'],
	'\x1b[Z': ['[Z'],
	[ESCAPE_KEY]: ['[27u'],
	// Ctrl or Alt with an arrow, as xterm and rxvt send them, and a shell's Alt keys.
	[WORD_LEFT]: ['[1;5D', '[1;3D', '[1;9D', '[5D', 'O5D', 'Od', '\x1b[D', '\x1bOD', 'b'],
	[WORD_RIGHT]: ['[1;5C', '[1;3C', '[1;9C', '[5C', 'O5C', 'Oc', '\x1b[C', '\x1bOC', 'f'],
	[DELETE_WORD]: ['\x7f', '\b'],
	// These two must work even with Alt held.
	[CTRL_C]: [CTRL_C],
	[CTRL_Z]: [CTRL_Z],
	// The keypad, when a terminal has been left in its application mode.
	'\r': ['OM'],
	...Object.fromEntries(
		[...'*+,-./0123456789'].map((key, index) => [key, [`O${String.fromCharCode(0x6a + index)}`]]),
	),
};

/** The key that each known sequence stands for. */
export const KNOWN = new Map(
	Object.entries(SPELLINGS).flatMap(([key, all]) => all.map((one) => [ESC + one, key])),
);

/**
 * Ink takes DEL for the Delete key and a line feed for text. xterm sends Alt+Backspace as one of the two
 * codes with its top bit set; the first is also ÿ, which no field has a use for.
 */
export const RESPELT: Record<string, string> = {
	'\x7f': '\b',
	'\n': '\r',
	'\xff': DELETE_WORD,
	'\x88': DELETE_WORD,
};
