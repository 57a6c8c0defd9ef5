import { setTimeout } from 'node:timers/promises';

const FRAME_MS = 50;

/** Times a job, and spaces out its reports so that the screen is never asked for more than it can draw. */
export class Frames {
	readonly #start = performance.now();
	readonly #signal: AbortSignal;
	#last = 0;

	constructor(signal: AbortSignal) {
		this.#signal = signal;
	}

	/** Milliseconds since the job began. */
	elapsed(): number {
		return performance.now() - this.#start;
	}

	/** Whether it is time for another report. Saying yes begins the next frame. */
	due(): boolean {
		const now = this.elapsed();
		if (now - this.#last < FRAME_MS) return false;
		this.#last = now;
		return true;
	}

	/** Waits until another report is due. */
	async next(): Promise<void> {
		const wait = Math.ceil(this.#last + FRAME_MS - this.elapsed());
		await setTimeout(Math.max(0, wait) + 1, undefined, { signal: this.#signal });
	}
}
