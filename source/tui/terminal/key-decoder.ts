/**
 * Turns what a terminal sends into single keys and pastes. One read may hold many keys, or only part of one.
 *
 * The hard case is the escape character. It is the Esc key by itself, it means Alt before another key, and it starts
 * the sequences of keys such as the arrows. So the decoder keeps unfinished input pending, and if no more comes in
 * time, it decides from what it has.
 *
 * `ESC` is that bare character. A press of the Esc key is passed on as `ESC_KEY_SEQUENCE`, which is a complete
 * escape sequence and so has only one meaning. `CSI` is the escape and `[`, with which most sequences start.
 *
 * A "bracketed" paste is one that the terminal puts between `PASTE_START` and `PASTE_END`.
 */
import { MAX_LINE_LENGTH } from '../../core/input/lines.ts';
import { withoutControls } from '../../words/visible.ts';
import { Paste, startsUnbracketedPaste } from './paste.ts';
import {
	COMPLETE_SEQUENCE,
	CSI,
	CTRL_Z,
	ESC,
	ESC_KEY_SEQUENCE,
	KEY_BY_CHARACTER,
	KEY_BY_SEQUENCE,
	PASTE_END,
	PASTE_START,
	SEQUENCE_PREFIX,
} from './sequences.ts';

/** One key, spelt so that Ink cannot misread it, or one paste, with its escape sequences removed. */
export type Input = { readonly key: string } | { readonly paste: string };

/** How long to wait for more input after a lone escape, which is usually the Esc key. */
const ESCAPE_WAIT_MS = 40;
/** How long to wait for the rest of a longer sequence, or of a bracketed paste. */
const SEQUENCE_WAIT_MS = 1000;
/** A paste without brackets is over when nothing more has come for this long. */
const UNBRACKETED_PASTE_WAIT_MS = 100;

const ONLY_ESCAPES = /^\x1b+$/;
/**
 * Matches the late rest of a sequence of which only the escape had come. That is `[`, or `O` and a letter. Typed text
 * can start with `O` too, so if more follows, the letter must be that of an arrow (A to D), End (F) or Home (H).
 */
const TAIL_AFTER_ESCAPE = /^(\[|O[A-Za-z]?$|O[A-DFH])/;
/** Matches the late rest of a sequence of which more than the escape had come. */
const TAIL_AFTER_PREFIX = /^[\d;]*[A-DFH~]/;
/** rxvt sends Alt with an arrow as an extra escape before the arrow's sequence. Pastes (`[20`) and Esc (`[27`) have no Alt. */
const ALT_BEFORE_SEQUENCE = /^\x1b\x1b(\[(?!2[07])|O|$)/;

/** When the pending escape arrived, compared with the input that follows it. This decides what the two mean. */
type EscapeArrival =
	// They came together, so the escape may mean Alt. This is assumed until a new read shows otherwise.
	| 'sameRead'
	// The escape came alone, so it cannot mean Alt. If no sequence follows, it was the Esc key.
	| 'earlierRead'
	// The escape came so long before that it has been dealt with. A sequence that it starts is dropped.
	| 'timedOut';

/** Whether a key is Ctrl with a letter, which includes Tab and Enter, or is a character that can be shown. */
function isUsableKey(key: string): boolean {
	// Ctrl+A to Ctrl+Z have the lowest character codes.
	const isCtrlWithLetter = key <= CTRL_Z;
	return isCtrlWithLetter || withoutControls(key) !== '';
}

/** Rewrites input whose leading escape turned out to start no sequence, so that it holds only plain keys. */
function withEscapeSettled(input: string, arrival: EscapeArrival): string {
	const afterEscape = input.slice(ESC.length);

	switch (arrival) {
		case 'sameRead':
			// It was Alt with the next key. The app has no use for that, so both are dropped.
			return afterEscape.slice(1);
		case 'earlierRead':
			return ESC_KEY_SEQUENCE + afterEscape;
		case 'timedOut':
			// The Esc key was delivered when the wait for more ended.
			return afterEscape;
	}
}

export class KeyDecoder {
	readonly #deliver: (inputs: Input[]) => void;
	/** Input that has been read but not yet decoded. */
	#pending = '';
	/** The paste that is being collected, if there is one. */
	#paste: Paste | undefined;
	#isAfterCarriageReturn = false;
	/** It starts as `sameRead` for each escape. Only a new read can change it, in `push` or `#restoreAbandonedPrefix`. */
	#escapeArrival: EscapeArrival = 'sameRead';
	#waitTimer: NodeJS.Timeout | undefined;
	/** The start of a sequence whose rest did not come in time, and when the wait ended. */
	#abandoned: { readonly prefix: string; readonly time: number } | undefined;

	constructor(deliver: (inputs: Input[]) => void) {
		this.#deliver = deliver;
	}

	/** Takes the text of one read, and delivers every key and paste that it completes. */
	push(text: string): void {
		clearTimeout(this.#waitTimer);
		this.#waitTimer = undefined;

		if (this.#pending === ESC) this.#escapeArrival = 'earlierRead';
		this.#restoreAbandonedPrefix(text);
		this.#pending += text;

		const inputs: Input[] = [];
		while (this.#pending !== '') {
			const madeProgress = this.#paste ? this.#takePaste(this.#paste, inputs) : this.#takeKey(inputs);
			if (!madeProgress) break;
		}

		if (this.#pending !== '' || this.#paste) this.#waitForMore();
		if (inputs.length > 0) this.#deliver(inputs);
	}

	/**
	 * A slow link can deliver the tail of a sequence after the wait for it has ended. The start is then put back, so
	 * that the whole sequence is dropped and its tail is not mistaken for typing.
	 */
	#restoreAbandonedPrefix(text: string): void {
		if (!this.#abandoned) return;
		const { prefix, time } = this.#abandoned;
		this.#abandoned = undefined;

		const tail = prefix === ESC ? TAIL_AFTER_ESCAPE : TAIL_AFTER_PREFIX;
		const isRecent = performance.now() - time <= SEQUENCE_WAIT_MS;
		if (!isRecent || !tail.test(text)) return;

		this.#escapeArrival = 'timedOut';
		this.#pending += prefix;
	}

	#millisecondsToWait(): number {
		if (this.#paste) return this.#paste.isBracketed ? SEQUENCE_WAIT_MS : UNBRACKETED_PASTE_WAIT_MS;
		return ONLY_ESCAPES.test(this.#pending) ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
	}

	#waitForMore(): void {
		const timer = setTimeout(() => {
			// Node runs timers before it reads input. After a busy spell the rest may be waiting, so it is let in first.
			setImmediate(() => {
				if (this.#waitTimer === timer) this.#stopWaiting();
			});
		}, this.#millisecondsToWait());
		this.#waitTimer = timer;
	}

	/** Decides what the pending input was, now that no more has come. */
	#stopWaiting(): void {
		const pending = this.#pending;
		const arrival = this.#escapeArrival;
		this.#pending = '';
		this.#escapeArrival = 'sameRead';

		if (this.#paste) {
			// An unbracketed paste has no end marker, and a bracketed one has lost its own. So a whole one is supplied.
			this.push(PASTE_END);
			return;
		}
		if (ONLY_ESCAPES.test(pending)) {
			this.#abandoned = { prefix: ESC, time: performance.now() };
			this.#deliver([...pending].map(() => ({ key: ESC_KEY_SEQUENCE })));
			return;
		}
		if (pending.includes(CSI)) {
			// An unfinished sequence gives no key. It is remembered only in case its tail comes late.
			this.#abandoned = { prefix: pending, time: performance.now() };
			return;
		}

		// The escape was followed by a character such as `O`, `P` or `]`, which can start a sequence, so the decoder
		// waited. No sequence came, so the user typed that character, and the input is decoded again as keys.
		this.push(withEscapeSettled(pending, arrival));
	}

	/** Decodes one key or sequence from the pending input. It gives false if that needs more input. */
	#takeKey(inputs: Input[]): boolean {
		const pending = this.#pending;
		const isAfterCarriageReturn = this.#isAfterCarriageReturn;
		this.#isAfterCarriageReturn = pending.startsWith('\r');

		if (pending.startsWith(ESC)) return this.#takeSequence(inputs);
		if (startsUnbracketedPaste(pending)) {
			this.#paste = new Paste({ isBracketed: false });
			return true;
		}

		// Destructuring takes a whole code point, so an emoji is not cut in two.
		const [character = ''] = pending;
		this.#pending = pending.slice(character.length);

		const key = KEY_BY_CHARACTER[character] ?? character;
		const isSecondHalfOfEnter = character === '\n' && isAfterCarriageReturn;
		if (isUsableKey(key) && !isSecondHalfOfEnter) inputs.push({ key });
		return true;
	}

	/** Decodes the sequence that the pending input starts with, and drops it if it is no known key. */
	#takeSequence(inputs: Input[]): boolean {
		const sequence = this.#leadingSequence();
		if (sequence === undefined) return false;

		const hasTimedOut = this.#escapeArrival === 'timedOut';
		this.#escapeArrival = 'sameRead';
		this.#pending = this.#pending.slice(sequence.length);

		if (sequence === PASTE_START) this.#paste = new Paste({ isBracketed: true });
		const key = sequence === ESC ? ESC_KEY_SEQUENCE : KEY_BY_SEQUENCE.get(sequence);
		if (key && !hasTimedOut) inputs.push({ key });
		return true;
	}

	/** The pending escape and the characters that belong with it, or undefined if more of them may still come. */
	#leadingSequence(): string | undefined {
		const pending = this.#pending;
		const canMeanAlt = this.#escapeArrival === 'sameRead';
		const altPrefix = canMeanAlt && ALT_BEFORE_SEQUENCE.test(pending) ? ESC : '';
		const rest = pending.slice(altPrefix.length);

		const complete = COMPLETE_SEQUENCE.exec(rest)?.[0];
		if (complete) return altPrefix + complete;

		const prefix = SEQUENCE_PREFIX.exec(rest)?.[0] ?? ESC;
		const isTooLongToWaitFor = pending.length >= MAX_LINE_LENGTH;
		const mayContinue = prefix === rest && !isTooLongToWaitFor;
		if (mayContinue) return undefined;

		// A control sequence that was cut short is taken as far as it goes.
		if (prefix.startsWith(CSI)) return altPrefix + prefix;

		// There is no sequence after all, so this is either Alt with the next key or the Esc key.
		const [, next = ESC] = pending;
		return canMeanAlt && next !== ESC ? ESC + next : ESC;
	}

	/** Adds the pending input to a paste. It gives false if the paste has not ended yet. */
	#takePaste(paste: Paste, inputs: Input[]): boolean {
		const { rest, hasEnded } = paste.consume(this.#pending);
		this.#pending = rest;
		this.#escapeArrival = 'sameRead';
		if (!hasEnded) return false;

		this.#paste = undefined;
		inputs.push({ paste: paste.text() });
		return true;
	}
}
