// Reads rolls that are simply listed. A list may be one line of any length, so it is scanned and not parsed as CSV.
// Where every face is one digit, a value such as `31452` is a "run" of five rolls.
// A "fault" is a value that is neither a roll nor a mark for a missing one. A `#` starts a comment.

import { type DieKind, dieOf, facesOf, isFace, MAX_SIDES, needsSeparators } from '../../fair/die.ts';
import type { ValueAtLine } from '../../fair/problem.ts';
import { accept, type Parsed, refuse } from '../../input/problem.ts';
import { tidy } from '../../input/tidy.ts';
import { sum } from '../../sum.ts';
import { adviceOn, type TimesSeen } from '../advice.ts';
import { startsWithError, wholeOf } from '../cells.ts';
import { means } from '../headings.ts';
import { MAX_CELL_LENGTH, type Reading } from '../reading.ts';
import { isTooLong } from '../rows.ts';
import { Counter } from './counter.ts';

const ZERO = 0x30;
const NEWLINE = 0x0a;
const HASH = 0x23;

/** A run of up to this many digits could also be one number: a total, a count, or a slip of the finger. */
const SHORT_RUN = 4;

/** A character takes at most two code units, so a value of this length is either a run or over the limit on a cell. */
const OVERLONG_LENGTH = 2 * MAX_CELL_LENGTH + 1;

/**
 * Holds 1 for the code of each character that ends a value. `\x1a` is the end-of-file mark of DOS.
 * The last three are the no-break space, the ideographic space and the byte-order mark.
 */
const ENDS_VALUE = new Uint8Array(2 ** 16);
for (const mark of '\n\t\f\x1a #,;|"\'[]\u00a0\u3000\ufeff') ENDS_VALUE[mark.charCodeAt(0)] = 1;

/** Counts a list of rolls, from text in pieces of any size. It never holds a whole line. */
export class RollList {
	readonly #counter: Counter;
	/** The start of a value that the last piece ended in. */
	#held = '';
	#isInComment = false;
	#line: number;
	/** The line of the first value that is over the limit on a cell. */
	#tooLongAt: number | undefined;

	// These tell runs from numbers of several digits. A "single" is a value that is one face.
	#singles = 0;
	#nonSingles = 0;
	#singlesBeforeLastRun = 0;
	#longestRun = 0;
	#firstRun: ValueAtLine | undefined;
	/** How often each run of two digits came. The index is the run as a number, which a larger die could have rolled. */
	readonly #runsAsNumbers = new Float64Array(MAX_SIDES + 1);

	constructor(
		readonly kind: DieKind,
		firstLine: number,
	) {
		this.#counter = new Counter(kind);
		this.#line = firstLine;
	}

	/** Whether the list is sure to be refused, so that no more of it need be read. */
	get isSureToBeRefused(): boolean {
		const isInBadRun = this.#counter.fault !== undefined && this.#longestRun > MAX_CELL_LENGTH;
		return isInBadRun || this.#counter.isSureToBeRefused || this.#tooLongAt !== undefined;
	}

	/** Takes the next piece, whose lines end in LF. A piece must not end inside a spreadsheet's error, such as `#N/A`. */
	add(piece: string): void {
		const text = this.#held + piece;
		let start = 0;
		for (let index = 0; index < text.length; index++) {
			const code = text.charCodeAt(index);
			if (ENDS_VALUE[code] === 0) continue;
			if (code === HASH && startsWithError(text.slice(index))) continue;

			if (index > start && !this.#isInComment) this.#take(text, start, index);
			start = index + 1;
			if (code === HASH) this.#isInComment = true;
			if (code === NEWLINE) {
				this.#isInComment = false;
				this.#line++;
			}
		}

		// Most of a very long value is taken now, so that what is held stays small.
		// Both parts are left overlong, so that neither can be mistaken for a short value.
		if (text.length - start > 2 * OVERLONG_LENGTH && !this.#isInComment) {
			this.#take(text, start, text.length - OVERLONG_LENGTH);
			start = text.length - OVERLONG_LENGTH;
		}
		this.#held = this.#isInComment ? '' : text.slice(start);
	}

	/** Takes the value between two indexes. A face of one digit is counted without making a string of it. */
	#take(text: string, start: number, end: number): void {
		const digit = text.charCodeAt(start) - ZERO;
		const isDigitOfFace = end - start === 1 && digit <= 9 && this.#counter.countFace(digit);
		if (isDigitOfFace || this.#takeValue(text.slice(start, end))) this.#singles++;
		else this.#nonSingles++;
	}

	/** Takes a value that is more than the digit of a face, and says whether it was a single. */
	#takeValue(written: string): boolean {
		const value = /\D/.test(written) ? tidy(written) : written;
		const mayBeRun = !needsSeparators(this.kind) && value.length > 1 && !/\D/.test(value);
		const isLongRun = mayBeRun && value.length > SHORT_RUN;
		if (!isLongRun && this.#counter.countFace(wholeOf(value))) return true;

		// A short value is a run only if every digit is a face. A long one always is, and its other digits are faults.
		const isRun = isLongRun || (mayBeRun && [...value].every((digit) => isFace(Number(digit), this.kind)));
		if (isRun) this.#takeRun(value);
		else if (isTooLong(value)) this.#tooLongAt ??= this.#line;
		else if (value !== '') this.#counter.add({ line: this.#line, value });
		return false;
	}

	#takeRun(run: string): void {
		for (let index = 0; index < run.length; index++) {
			const digit = run.charCodeAt(index) - ZERO;
			if (!this.#counter.countFace(digit)) this.#counter.add({ line: this.#line, value: String(digit) });
		}

		if (run.length === 2) this.#runsAsNumbers[Number(run)] = (this.#runsAsNumbers[Number(run)] ?? 0) + 1;
		this.#firstRun ??= { line: this.#line, value: run.slice(0, SHORT_RUN) };
		this.#longestRun = Math.max(this.#longestRun, run.length);
		this.#singlesBeforeLastRun = this.#singles;
	}

	/** The numbers that were seen, taking `12` as twelve again, as the rolls of a larger die would have it. */
	#numbersSeen(): TimesSeen | undefined {
		const seen = Counter.seenBy([this.#counter]);
		const areRunsSurelyRolls = this.#longestRun > SHORT_RUN;
		if (!seen || areRunsSurelyRolls) return seen;

		// Taken as a number, a run of three or four digits is too large for any die.
		if (this.#longestRun > 2) return undefined;

		// Each run of two digits was counted as two rolls, which are now replaced by the one number.
		const numbers = [...seen];
		for (const [number, times] of this.#runsAsNumbers.entries()) {
			if (times === 0) continue;
			numbers[number] = (numbers[number] ?? 0) + times;
			for (const digit of [...String(number)].map(Number)) numbers[digit] = (numbers[digit] ?? 0) - times;
		}
		return numbers;
	}

	/** Ends the list, and gives its one die. `name` is the list's heading. */
	finish(name: string): Parsed<Reading> {
		this.add('\n');
		if (this.#tooLongAt !== undefined) return refuse({ kind: 'cellTooLong', line: this.#tooLongAt });

		const { kind } = this;
		// A list with exactly one value for each face may be the faces' counts, and not rolls.
		const hasOneForEachFace = this.#singles + this.#nonSingles === facesOf(kind).length;
		if (hasOneForEachFace && means(name, 'counts'))
			return refuse({ kind: 'countsWithoutFaces', column: name });

		// Rolls written as `31 45 2` have a single only at the end. A single elsewhere shows that `12` means twelve.
		const hasSinglesAmongRuns = this.#singles > 1 || this.#singlesBeforeLastRun > 0;
		const areRunsNumbers = this.#longestRun <= SHORT_RUN && (hasSinglesAmongRuns || hasOneForEachFace);
		const fault = this.#counter.fault ?? (areRunsNumbers ? this.#firstRun : undefined);
		if (fault) {
			const why = hasOneForEachFace && this.#nonSingles > 1 ? 'mayBeCounts' : 'notFace';
			return refuse({ kind: why, ...fault, die: kind, ...adviceOn(this.#numbersSeen(), kind) });
		}

		const { counts } = this.#counter;
		if (sum(counts) === 0) return refuse({ kind: 'noRolls' });

		const shape = this.#firstRun ? 'runs' : 'list';
		return accept({ dice: [dieOf(kind, counts, name)], shape, notes: Counter.notesOf([this.#counter]) });
	}
}
