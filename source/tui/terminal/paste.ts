/**
 * Collects pasted text, which may arrive in many reads. Most terminals bracket a paste, which means that they send one
 * escape sequence before it and another after it. A paste without brackets can only be recognised by its length.
 */
import { MAX_PASTE_LENGTH } from '../../core/input/lines.ts';
import { ESC, PASTE_END } from './sequences.ts';

/** Matches any control character but a tab or a line ending. */
const NOT_TEXT = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/;
/** Matches 200 characters of text, unless there is only white space. Nobody types so much between two reads. */
const TOO_MUCH_TO_BE_TYPED = /^(?=\s*\S)[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]{200}/;
const CONTROL_SEQUENCES = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/** Whether input starts with a paste that the terminal did not bracket. */
export function startsUnbracketedPaste(input: string): boolean {
	return TOO_MUCH_TO_BE_TYPED.test(input);
}

/** A paste that has begun. With brackets it ends at the closing one, and without them at the first key that is not text. */
export class Paste {
	readonly isBracketed: boolean;
	#text = '';

	constructor({ isBracketed }: { isBracketed: boolean }) {
		this.isBracketed = isBracketed;
	}

	/** Takes the part of the input that belongs to the paste. It gives the rest, and says whether the paste has ended. */
	consume(input: string): { rest: string; hasEnded: boolean } {
		const end = this.isBracketed ? input.indexOf(PASTE_END) : input.search(NOT_TEXT);
		if (end >= 0) {
			this.#append(input.slice(0, end));
			const restStart = this.isBracketed ? end + PASTE_END.length : end;
			return { rest: input.slice(restStart), hasEnded: true };
		}

		// The closing bracket may be split between two reads, so anything that could be its start is left for later.
		const lastEscape = input.lastIndexOf(ESC);
		const mayBeClosing = lastEscape >= 0 && PASTE_END.startsWith(input.slice(lastEscape));
		const textEnd = mayBeClosing ? lastEscape : input.length;
		this.#append(input.slice(0, textEnd));
		return { rest: input.slice(textEnd), hasEnded: false };
	}

	/** The pasted text without its escape sequences. A paste over the limit keeps them, so that it is still refused. */
	text(): string {
		return this.#isTooLong() ? this.#text : this.#text.replace(CONTROL_SEQUENCES, '');
	}

	#isTooLong(): boolean {
		return this.#text.length > MAX_PASTE_LENGTH;
	}

	#append(text: string): void {
		// A paste that is over the limit will be refused, so the rest of it need not be stored.
		if (!this.#isTooLong()) this.#text += text;
	}
}
