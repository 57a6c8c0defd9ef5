import { MAX_SIDES, MIN_SIDES } from '../fair/die.ts';
import type { Faces, Fit, Place } from '../fair/problem.ts';
import { isFace } from './reading.ts';

/** How many values are looked at after one that is not a face, to see which option would fit. */
const LOOK_AHEAD = 10_000;

/** The options that would take whole numbers from `least` to `most` as rolls. */
function fitOf({ least, most }: Faces): Fit {
	if (!(least >= 1 && most <= MAX_SIDES)) return {};
	return { sides: Math.max(MIN_SIDES, most), totals: least >= 2 && most <= 12 };
}

/** Counts the values of one die, and remembers the first that was not a face. */
export class Counter {
	readonly #counts: Float64Array;
	#least = Number.POSITIVE_INFINITY;
	#most = 0;
	#sinceFault = 0;
	fault: Place | undefined;

	constructor(readonly faces: Faces) {
		this.#counts = new Float64Array(faces.most + 1);
	}

	/** Counts a value if it is a face, and says whether it was. */
	count(value: number): boolean {
		if (!isFace(value, this.faces)) return false;
		this.#counts[value] = (this.#counts[value] ?? 0) + 1;
		if (this.fault) this.#sinceFault++;
		return true;
	}

	/** Notes a value that is not a face. NaN stands for one that is no whole number, which no option fits. */
	reject(value: number, place: Place): void {
		this.fault ??= place;
		this.allowFor(value);
	}

	/** Notes a value that any other option would have to fit. */
	allowFor(value: number): void {
		this.#least = Math.min(this.#least, value);
		this.#most = Math.max(this.#most, value);
		if (this.fault) this.#sinceFault++;
	}

	/** Whether more values would change nothing, so that endless bad input is still refused. */
	get spent(): boolean {
		return this.#sinceFault > LOOK_AHEAD;
	}

	get fit(): Fit {
		const seen = [...this.#counts.keys()].filter((value) => this.#counts[value]);
		return fitOf({ least: Math.min(this.#least, ...seen), most: Math.max(this.#most, ...seen) });
	}

	get counts(): number[] {
		return [...this.#counts.subarray(this.faces.least)];
	}
}
