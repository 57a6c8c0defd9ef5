import { type DieKind, facesOf, highestFace, MAX_SIDES } from '../fair/die.ts';
import type { Place } from '../fair/problem.ts';
import { sum } from '../sum.ts';
import { isMissing, isRoll, wholeOf } from './cells.ts';
import type { SheetNote } from './reading.ts';

/** A column that fails is followed this much further, to see how near it comes. Endless bad input is still refused. */
const LOOK_AHEAD = 10_000;

/** Counts the values of one die, and remembers the first that was not a face. */
export class Counter {
	readonly #counts = new Float64Array(MAX_SIDES + 1);
	#fault: Place | undefined;
	#firstZero: Place | undefined;
	#sinceFault = 0;
	#missing = 0;
	readonly #least: number;
	readonly #most: number;

	constructor(readonly kind: DieKind) {
		this.#least = facesOf(kind)[0] ?? 1;
		this.#most = highestFace(kind);
	}

	/** Counts a value if it is a face, and says whether it was. */
	count(value: number): boolean {
		if (!(value >= this.#least && value <= this.#most)) return false;
		this.#counts[value] = (this.#counts[value] ?? 0) + 1;
		if (this.#fault) this.#sinceFault++;
		return true;
	}

	/** Takes what `count` would not: a missing value, the 0 of a ten-sided die, or else a fault. */
	reject(place: Place): void {
		if (isMissing(place.value)) this.#missing++;
		else if (isRoll(wholeOf(place.value), this.kind) && wholeOf(place.value) === 0) {
			this.#firstZero ??= place;
			this.#counts[0] = (this.#counts[0] ?? 0) + 1;
		} else this.#fault ??= place;
		if (this.#fault) this.#sinceFault++;
	}

	/** Whether more values would change nothing. */
	get spent(): boolean {
		return this.#sinceFault > LOOK_AHEAD;
	}

	get fault(): Place | undefined {
		return this.#fault ?? (this.#counts[10] ? this.#firstZero : undefined);
	}

	get counts(): number[] {
		return facesOf(this.kind).map((face) => this.#counts[face] || (face === 10 && this.#counts[0]) || 0);
	}

	/** Says what some counters took to mean more than it says. */
	static notes(counters: readonly Counter[]): SheetNote[] {
		const notes = [
			{ why: 'missingRolls', count: sum(counters.map((counter) => counter.#missing)) },
			{ why: 'zeroIsTen', count: sum(counters.map((counter) => counter.#counts[0] ?? 0)) },
		] as const;
		return notes.filter(({ count }) => count > 0);
	}
}
