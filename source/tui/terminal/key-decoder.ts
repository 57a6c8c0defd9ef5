import { MAX_LINE_LENGTH, MAX_PASTE_LENGTH } from '../../core/input/lines.ts';
import { withoutControls } from '../../words/visible.ts';
import { BEGUN, ESC, ESCAPE_KEY, KNOWN, PASTE_END, PASTE_START, RESPELT, WHOLE } from './sequences.ts';

/** One key, spelt so that Ink cannot misread it, or one paste, with its escape sequences removed. */
export type Input = { readonly key: string } | { readonly paste: string };

/** How long to wait for the rest: of a lone escape, which is usually the Esc key, and of anything longer. */
const ESCAPE_WAIT_MS = 40;
const SEQUENCE_WAIT_MS = 1000;

/** No hand types this much between two reads, so it is a paste that the terminal did not mark. */
const UNMARKED_PASTE = /^(?=\s*\S)[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]{200}/;
/** Such a paste comes in many reads. It ends at a key that is not text, or when they stop. */
const NOT_TEXT = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/;
const UNMARKED_WAIT_MS = 100;

/** What may follow late, after a lone escape and after more than that. */
const TAIL_OF_ESCAPE = /^(\[|O[A-Za-z]?$|O[A-DFH])/;
const TAIL_OF_SEQUENCE = /^[\d;]*[A-DFH~]/;

/** Turns what a terminal sends, however it is split or bunched, into single keys and pastes. */
export class KeyDecoder {
	readonly #deliver: (inputs: Input[]) => void;
	#held = '';
	#paste: string | undefined;
	#marked = true;
	#afterReturn = false;
	#timer: NodeJS.Timeout | undefined;
	/** How the held escape came: with what follows it, a read ahead of it, or so far ahead that it was given up on. */
	#escape: 'together' | 'ahead' | 'late' = 'together';
	#givenUp = { text: '', at: 0 };

	constructor(deliver: (inputs: Input[]) => void) {
		this.#deliver = deliver;
	}

	push(chunk: string): void {
		clearTimeout(this.#timer);
		this.#timer = undefined;
		if (this.#held === ESC) this.#escape = 'ahead';
		this.#held += this.#lateStartOf(chunk) + chunk;
		const inputs: Input[] = [];
		while (
			this.#held !== '' &&
			(this.#paste === undefined ? this.#takeKey(inputs) : this.#takePaste(inputs))
		);
		if (this.#held !== '' || this.#paste !== undefined) {
			const brief = /^\x1b+$/.test(this.#held) && this.#paste === undefined;
			// Timers run before input is read. After a busy spell the rest may be waiting, so let it in first.
			const timer = setTimeout(
				() => setImmediate(() => this.#timer === timer && this.#giveUp()),
				brief ? ESCAPE_WAIT_MS : this.#marked ? SEQUENCE_WAIT_MS : UNMARKED_WAIT_MS,
			);
			this.#timer = timer;
		}
		if (inputs.length > 0) this.#deliver(inputs);
	}

	/** A slow link can deliver the tail of a sequence after its start was given up on. Joined again, it is dropped whole. */
	#lateStartOf(chunk: string): string {
		const { text, at } = this.#givenUp;
		this.#givenUp = { text: '', at };
		const isTail = (text === ESC ? TAIL_OF_ESCAPE : TAIL_OF_SEQUENCE).test(chunk);
		if (text === '' || !isTail || performance.now() - at > SEQUENCE_WAIT_MS) return '';
		this.#escape = 'late';
		return text;
	}

	#giveUp(): void {
		const [held, came] = [this.#held, this.#escape];
		this.#held = '';
		this.#escape = 'together';
		if (this.#paste !== undefined) this.push(PASTE_END);
		else if (/^\x1b+$/.test(held)) {
			this.#givenUp = { text: ESC, at: performance.now() };
			this.#deliver([...held].map(() => ({ key: ESCAPE_KEY })));
		} else if (held.includes(`${ESC}[`)) this.#givenUp = { text: held, at: performance.now() };
		// It only looked like the start of a sequence: it was Alt and a key, or Esc and a key, and perhaps some typing.
		else if (came === 'together') this.push(held.slice(2));
		else this.push((came === 'ahead' ? ESCAPE_KEY : '') + held.slice(1));
	}

	/** Takes one key or sequence from what is held, and says whether there was a whole one. */
	#takeKey(inputs: Input[]): boolean {
		const held = this.#held;
		const afterReturn = this.#afterReturn;
		this.#afterReturn = held.startsWith('\r');
		if (held.startsWith(ESC)) return this.#takeSequence(inputs);
		if (UNMARKED_PASTE.test(held)) {
			[this.#paste, this.#marked] = ['', false];
			return true;
		}
		const [character = ''] = held;
		this.#held = held.slice(character.length);
		const key = RESPELT[character] ?? character;
		if (character === '\n' ? !afterReturn : key <= '\x1a' || withoutControls(key) !== '')
			inputs.push({ key });
		return true;
	}

	#takeSequence(inputs: Input[]): boolean {
		const held = this.#held;
		const came = this.#escape;
		// rxvt sends Alt and an arrow as an escape before the arrow's own sequence.
		const lead = came === 'together' && /^\x1b\x1b(\[(?!2[07])|O|$)/.test(held) ? 1 : 0;
		const rest = held.slice(lead);
		const whole = WHOLE.exec(rest)?.[0];
		const begun = BEGUN.exec(rest)?.[0] ?? ESC;
		if (!whole && begun === rest && held.length < MAX_LINE_LENGTH) return false;

		this.#escape = 'together';
		let sequence = held.slice(0, lead) + (whole ?? begun);
		if (!whole && !begun.startsWith(`${ESC}[`)) {
			// No sequence after all. In the same read as the escape, another key is that key with Alt.
			const [, next = ESC] = held;
			sequence = came === 'together' && next !== ESC ? ESC + next : ESC;
		}
		this.#held = held.slice(sequence.length);
		if (sequence === PASTE_START) this.#paste = '';
		const key = sequence === ESC ? ESCAPE_KEY : KNOWN.get(sequence);
		if (key && came !== 'late') inputs.push({ key });
		return true;
	}

	#takePaste(inputs: Input[]): boolean {
		const held = this.#held;
		const end = this.#marked ? held.indexOf(PASTE_END) : held.search(NOT_TEXT);
		const lastEscape = held.lastIndexOf(ESC);
		const endBegun = lastEscape >= 0 && PASTE_END.startsWith(held.slice(lastEscape));
		const taken = end >= 0 ? end : endBegun ? lastEscape : held.length;
		const soFar = this.#paste ?? '';
		// Once it is over the limit it will be refused, so the rest need not be kept.
		const paste = soFar.length > MAX_PASTE_LENGTH ? soFar : soFar + held.slice(0, taken);
		this.#held = held.slice(taken + (end >= 0 && this.#marked ? PASTE_END.length : 0));
		this.#paste = end >= 0 ? undefined : paste;
		this.#escape = 'together';
		if (end < 0) return false;
		this.#marked = true;
		inputs.push({
			paste: paste.length > MAX_PASTE_LENGTH ? paste : paste.replace(/\x1b\[[0-?]*[ -/]*[@-~]/g, ''),
		});
		return true;
	}
}
