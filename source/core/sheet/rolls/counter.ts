// Counts the rolls of one die from the values in a file. A "fault" is a value that is neither a roll nor a blank.

import { type DieKind, facesOf, highestFace, MAX_SIDES, pool } from '../../fair/die.ts';
import type { ValueAtLine } from '../../fair/problem.ts';
import { sum } from '../../sum.ts';
import type { TimesSeen } from '../advice.ts';
import { isBlank, isNumeric, isRoll, wholeOf } from '../cells.ts';
import type { SheetNote } from '../reading.ts';

/** After a fault, this many more values are counted, to see what die they suit. Endless bad input is still refused. */
const LOOK_AHEAD = 10_000;

/**
 * Numbers that are not rolls pass for typing slips if there are this many rolls for each.
 * The rolls of a larger die, or sums of dice, would hold more such numbers than that.
 */
const ROLLS_PER_SLIP = 9;

/** Counts the values of one die, and remembers the first that was not a roll. */
export class Counter {
	/** How often each number from 0 to 100 came, whether it is a face or not. */
	readonly #timesSeen = new Float64Array(MAX_SIDES + 1);
	readonly #lowest: number;
	readonly #highest: number;
	#fault: ValueAtLine | undefined;
	/** The first 0 that was taken for the highest face, as a ten-sided die shows 10. */
	#firstZero: ValueAtLine | undefined;
	#valuesSinceFault = 0;
	/** How many cells were empty, or held only a mark such as a dash. */
	#blanks = 0;
	/** Of the values that are neither rolls nor blanks, how many are numbers and how many are text, such as `absent`. */
	#badNumbers = 0;
	#texts = 0;
	/** The first value that was given to `addAllowedWord`. */
	#firstAllowedWord: ValueAtLine | undefined;
	/** Whether some value could be the roll of no die at all. */
	#hasNonsense = false;

	constructor(readonly kind: DieKind) {
		this.#lowest = facesOf(kind)[0] ?? 1;
		this.#highest = highestFace(kind);
	}

	/** Counts a number if it is a face, and says whether it was. This is the fast path, taken for nearly every roll. */
	countFace(value: number): boolean {
		// Written this way round, the test also rejects NaN.
		if (!(value >= this.#lowest && value <= this.#highest)) return false;

		this.#timesSeen[value] = (this.#timesSeen[value] ?? 0) + 1;
		if (this.#fault) this.#valuesSinceFault++;
		return true;
	}

	/** Takes any value: a face, a blank, a 0 that stands for the highest face, or else a fault. */
	add(cell: ValueAtLine): void {
		const value = wholeOf(cell.value);
		if (this.countFace(value)) return;
		if (this.#fault) this.#valuesSinceFault++;

		if (isBlank(cell.value)) {
			this.#blanks++;
			return;
		}

		// No die shows more than `MAX_SIDES`. A value that is not a whole number is NaN, and so is nonsense too.
		if (value <= MAX_SIDES) this.#timesSeen[value] = (this.#timesSeen[value] ?? 0) + 1;
		else this.#hasNonsense = true;

		// The only roll that `countFace` does not take is a 0 that stands for the highest face.
		if (isRoll(value, this.kind)) {
			this.#firstZero ??= cell;
			return;
		}
		this.#fault ??= cell;
		if (isNumeric(cell.value)) this.#badNumbers++;
		else this.#texts++;
	}

	/** Takes a word that the caller allows in place of a roll, such as `absent`. Unlike `add`, it records no fault. */
	addAllowedWord(cell: ValueAtLine): void {
		this.#firstAllowedWord ??= cell;
		this.#texts++;
	}

	get rolls(): number {
		return sum(this.counts);
	}

	/** Whether nearly all the values are rolls, so that a fault is a slip in a die and not a sign of something else. */
	get isNearlyAllRolls(): boolean {
		const hasFewBadNumbers = this.#badNumbers <= Math.max(1, this.rolls / ROLLS_PER_SLIP);
		return this.rolls > this.#texts && hasFewBadNumbers;
	}

	/** Whether enough values have followed a fault, so that no more need be read. */
	get isSureToBeRefused(): boolean {
		return this.#valuesSinceFault > LOOK_AHEAD;
	}

	/** The first value that keeps these from being the rolls of a die. */
	get fault(): ValueAtLine | undefined {
		// Allowed words become a fault after all, unless the rolls outnumber the texts.
		if (this.#firstAllowedWord && this.#texts >= this.rolls) return this.#firstAllowedWord;

		// A die shows its highest face as 0 or as itself, never both. So if that face came, a 0 is a fault.
		return this.#fault ?? (this.#timesSeen[this.#highest] ? this.#firstZero : undefined);
	}

	/** How often each face came, lowest first. */
	get counts(): number[] {
		const zeros = this.#firstZero ? (this.#timesSeen[0] ?? 0) : 0;
		return facesOf(this.kind).map(
			(face) => (this.#timesSeen[face] ?? 0) + (face === this.#highest ? zeros : 0),
		);
	}

	/** All the numbers that some counters saw, or undefined if they could not be the rolls of any die. */
	static seenBy(counters: readonly Counter[]): TimesSeen | undefined {
		if (counters.some((counter) => counter.#hasNonsense)) return undefined;
		return pool(counters.map((counter) => [...counter.#timesSeen]));
	}

	/** Says what some counters passed over, or took to mean more than it says. */
	static notesOf(counters: readonly Counter[]): SheetNote[] {
		const notes: SheetNote[] = [];

		const blanks = sum(counters.map((counter) => counter.#blanks));
		if (blanks > 0) notes.push({ why: 'missingRolls', count: blanks });

		const firstWord = counters.map((counter) => counter.#firstAllowedWord).find(Boolean);
		const words = sum(counters.map((counter) => counter.#texts));
		if (firstWord) notes.push({ why: 'words', ...firstWord, count: words });

		const withZero = counters.find((counter) => counter.#firstZero);
		if (withZero) notes.push({ why: 'zeroIsHighest', face: withZero.#highest });
		return notes;
	}
}
