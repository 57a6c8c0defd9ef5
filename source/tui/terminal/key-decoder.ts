import { MAX_LINE_LENGTH } from '../../core/input/lines.ts';
import { withoutControls } from '../../words/visible.ts';

/** One key, spelt so that Ink cannot misread it, or one paste, with its control characters removed. */
export type Input = { readonly key: string } | { readonly paste: string };

export const CTRL_C = '\x03';
export const CTRL_Z = '\x1a';

const ESC = '\x1b';
// Ink holds a bare escape back, and would join it to the next key. The kitty spelling has no such doubt.
const ESCAPE_KEY = '\x1b[27u';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** How long to wait for the rest: of a lone escape, which is usually the Esc key, and of anything longer. */
const ESCAPE_WAIT_MS = 40;
const SEQUENCE_WAIT_MS = 1000;

// CSI, with the Linux console's and rxvt's variants; SS3; and the strings that terminals answer with.
const WHOLE =
	/^\x1b(?:\[M[ -\xff]{3}|\[\[[A-E]|\[\d+\$(?!y)|\[[0-?]*[ -/]*[@-Z\\-~]|O\d*[@-~]|[\]P^_][^\x00-\x1f]*(?:\x07|\x1b\\))/;
const BEGUN = /^\x1b(?:\[\[|\[[0-?]*[ -/]*|O\d*|[\]P^_][^\x00-\x1f]*\x1b?)?/;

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
	'\r': ['OM'],
};
const KNOWN = new Map(Object.entries(SPELLINGS).flatMap(([key, all]) => all.map((one) => [ESC + one, key])));

/** Ink takes DEL for the Delete key and a line feed for text. */
const RESPELT: Record<string, string> = { '\x7f': '\b', '\n': '\r' };

/**
 * Esc and a key that arrive together are two keys, but for a shell's word keys on their own: taken as Esc,
 * they would throw a form away. Alt+Backspace deletes a word; Alt+B and Alt+F (Option+arrows) do nothing.
 */
const ALT_KEYS = new Map([
	['\x1b\x7f', '\x17'],
	['\x1b\b', '\x17'],
	['\x1bb', ''],
	['\x1bf', ''],
]);

/** Turns what a terminal sends, however it is split or bunched, into single keys and pastes. */
export class KeyDecoder {
	readonly #deliver: (inputs: Input[]) => void;
	#held = '';
	#paste: string | undefined;
	#afterReturn = false;
	#timer: NodeJS.Timeout | undefined;

	constructor(deliver: (inputs: Input[]) => void) {
		this.#deliver = deliver;
	}

	push(chunk: string): void {
		clearTimeout(this.#timer);
		this.#timer = undefined;
		this.#held += (this.#held === '' && this.#paste === undefined ? ALT_KEYS.get(chunk) : undefined) ?? chunk;
		const inputs: Input[] = [];
		while (
			this.#held !== '' &&
			(this.#paste === undefined ? this.#takeKey(inputs) : this.#takePaste(inputs))
		);
		if (this.#held !== '' || this.#paste !== undefined) {
			const wait = this.#held === ESC && this.#paste === undefined ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
			// Timers run before input is read. After a busy spell the rest may be waiting, so let it in first.
			const timer = setTimeout(() => setImmediate(() => this.#timer === timer && this.#giveUp()), wait);
			this.#timer = timer;
		}
		if (inputs.length > 0) this.#deliver(inputs);
	}

	#giveUp(): void {
		const held = this.#held;
		this.#held = '';
		if (this.#paste !== undefined) this.push(PASTE_END);
		else if (!held.startsWith(`${ESC}[`)) {
			// It only looked like the start of a sequence: it was the Esc key, and perhaps some typing.
			this.#deliver([{ key: ESCAPE_KEY }]);
			this.push(held.slice(1));
		}
	}

	/** Takes one key or sequence from what is held, and says whether there was a whole one. */
	#takeKey(inputs: Input[]): boolean {
		const held = this.#held;
		const afterReturn = this.#afterReturn;
		this.#afterReturn = held.startsWith('\r');
		if (!held.startsWith(ESC)) {
			const [character = ''] = held;
			this.#held = held.slice(character.length);
			const unprintable = character > '\x1a' && character !== '\x7f' && withoutControls(character) === '';
			if (!unprintable && !(character === '\n' && afterReturn))
				inputs.push({ key: RESPELT[character] ?? character });
			return true;
		}
		const whole = WHOLE.exec(held)?.[0];
		const sequence = whole ?? BEGUN.exec(held)?.[0] ?? ESC;
		if (!whole && sequence === held && held.length < MAX_LINE_LENGTH) return false;
		this.#held = held.slice(sequence.length);
		if (sequence === PASTE_START) this.#paste = '';
		const key = sequence === ESC ? ESCAPE_KEY : KNOWN.get(sequence);
		if (key) inputs.push({ key });
		return true;
	}

	#takePaste(inputs: Input[]): boolean {
		const end = this.#held.indexOf(PASTE_END);
		const lastEscape = this.#held.lastIndexOf(ESC);
		const endBegun = lastEscape >= 0 && PASTE_END.startsWith(this.#held.slice(lastEscape));
		const taken = end >= 0 ? end : endBegun ? lastEscape : this.#held.length;
		// Well over the limit, so that a field still refuses it, but never without bound.
		const paste = (this.#paste + this.#held.slice(0, taken)).slice(0, 4 * MAX_LINE_LENGTH);
		this.#held = this.#held.slice(end >= 0 ? end + PASTE_END.length : taken);
		this.#paste = end >= 0 ? undefined : paste;
		if (end >= 0) inputs.push({ paste: withoutControls(paste.replace(/\x1b\[[0-?]*[ -/]*[@-~]/g, '')) });
		return end >= 0;
	}
}
