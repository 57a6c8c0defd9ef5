/** A held key comes once, again after 250 to 660 ms, and then sooner than this each time. */
const REPEAT_MS = 150;
/** Once it is repeating, a gap this short is a stall and not a new press. */
const STALL_MS = 450;
/** After a gap this long, a key that is being held brings several repeats at once. */
const LONG_GAP_MS = 1000;
const BUNCH_MS = 20;
/** No one reads a question and answers it this soon. */
const READING_MS = 250;

/** Makes sure that a move which cannot be taken back was meant. */
export class FinalMoves {
	#last = { key: '', at: Number.NEGATIVE_INFINITY, repeats: false };
	#askedAt = Number.NEGATIVE_INFINITY;
	#waiting: (() => void) | undefined;

	/** Notes that the question has changed. A key that was on its way was meant for the last one. */
	questionShown(): void {
		this.#askedAt = performance.now();
		this.#waiting = undefined;
	}

	/** Notes every key, and makes its move, if it has one, once that is sure. */
	take(key: string, at: number, move?: () => void): void {
		const again = key === this.#last.key;
		const gap = at - this.#last.at;
		const repeats = again && gap < (this.#last.repeats ? STALL_MS : REPEAT_MS);
		this.#last = { key, at, repeats };
		if (repeats) this.#waiting = undefined;
		this.#settle();
		if (!move || repeats || at - this.#askedAt < READING_MS) return;
		// The first repeat looks just like a second press, until the next one comes or fails to.
		if (again) this.#wait(move, gap < LONG_GAP_MS ? REPEAT_MS : BUNCH_MS);
		else move();
	}

	#wait(move: () => void, milliseconds: number): void {
		this.#waiting = move;
		// Timers run before input is read. After a busy spell a repeat may be waiting, so let it in first.
		setTimeout(() => setImmediate(() => this.#waiting === move && this.#settle()), milliseconds);
	}

	#settle(): void {
		const move = this.#waiting;
		this.#waiting = undefined;
		move?.();
	}
}
