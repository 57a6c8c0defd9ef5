import { type DieKind, dieOf, facesOf, isFace, needsSeparators } from '../fair/die.ts';
import type { Place } from '../fair/problem.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { sum } from '../sum.ts';
import { isTooLong, wholeOf } from './cells.ts';
import { Counter } from './counter.ts';
import { MAX_CELL_LENGTH, type Reading } from './reading.ts';

const ZERO = 0x30;
const NEWLINE = 0x0a;
const HASH = 0x23;

/** Digits this few may as well be one number: a total, a count, or a slip of the finger. */
const SHORT_RUN = 4;

const ENDS_VALUE = new Uint8Array(2 ** 16);
for (const mark of '\n\t\f\x1a #,;|"\'[]\u00a0\u3000\ufeff') ENDS_VALUE[mark.charCodeAt(0)] = 1;

/** Reads rolls that are simply listed, from text in pieces of any size. It never holds a whole line. */
export class RollList {
	readonly #counter: Counter;
	/** The start of a value that the last piece ended in. */
	#held = '';
	#inComment = false;
	#line: number;
	#tooLongAt: number | undefined;
	#singles = 0;
	#others = 0;
	#singlesBeforeRun = 0;
	#longestRun = 0;
	#firstRun: Place | undefined;

	constructor(
		readonly kind: DieKind,
		firstLine: number,
	) {
		this.#counter = new Counter(kind);
		this.#line = firstLine;
	}

	/** Whether the list is already refused. */
	get spent(): boolean {
		const inRun = this.#counter.fault !== undefined && this.#longestRun > MAX_CELL_LENGTH;
		return inRun || this.#counter.spent || this.#tooLongAt !== undefined;
	}

	/** Takes the next piece, whose lines end in LF. */
	add(piece: string): void {
		const text = this.#held + piece;
		let start = 0;
		for (let at = 0; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (ENDS_VALUE[code] === 0) continue;
			if (at > start && !this.#inComment) this.#take(text, start, at);
			start = at + 1;
			if (code === HASH) this.#inComment = true;
			if (code !== NEWLINE) continue;
			this.#inComment = false;
			this.#line++;
		}
		// A character takes at most two units, so what is taken early is a run, or else over the limit.
		const kept = 2 * MAX_CELL_LENGTH + 1;
		if (text.length - start > 2 * kept && !this.#inComment) {
			this.#take(text, start, text.length - kept);
			start = text.length - kept;
		}
		this.#held = this.#inComment ? '' : text.slice(start);
	}

	#take(text: string, start: number, end: number): void {
		const digit = text.charCodeAt(start) - ZERO;
		const single = end - start === 1 && digit <= 9 && this.#counter.count(digit);
		if (single || this.#takeValue(text.slice(start, end))) this.#singles++;
		else this.#others++;
	}

	/** Says whether the value was a single face. */
	#takeValue(written: string): boolean {
		const value = /\D/.test(written) ? tidy(written) : written;
		const line = this.#line;
		const isRun = !needsSeparators(this.kind) && value.length > 1 && !/\D/.test(value);
		const isLongRun = isRun && value.length > SHORT_RUN;
		if (!isLongRun && this.#counter.count(wholeOf(value))) return true;
		if (isLongRun || (isRun && [...value].every((digit) => isFace(Number(digit), this.kind))))
			this.#takeRun(value);
		else if (isTooLong(value)) this.#tooLongAt ??= line;
		else if (value !== '') this.#counter.reject({ line, value });
		return false;
	}

	#takeRun(run: string): void {
		for (let at = 0; at < run.length; at++) {
			const digit = run.charCodeAt(at) - ZERO;
			if (!this.#counter.count(digit)) this.#counter.reject({ line: this.#line, value: String(digit) });
		}
		this.#firstRun ??= { line: this.#line, value: run.slice(0, SHORT_RUN) };
		this.#longestRun = Math.max(this.#longestRun, run.length);
		this.#singlesBeforeRun = this.#singles;
	}

	/** Ends the list, and gives its one die. */
	finish(name: string): Parsed<Reading> {
		this.add('\n');
		if (this.#tooLongAt !== undefined) return refuse({ kind: 'cellTooLong', line: this.#tooLongAt });
		const { kind } = this;
		const oneEach = this.#singles + this.#others === facesOf(kind).length;
		// Rolls cut into groups leave a single digit only at the end. Elsewhere it shows that 12 is twelve.
		const mixed = this.#singles > 1 || this.#singlesBeforeRun > 0;
		const doubt = this.#longestRun <= SHORT_RUN && (mixed || oneEach) ? this.#firstRun : undefined;
		const { fault = doubt, counts } = this.#counter;
		const mayBeCounts = oneEach && this.#others > 1;
		if (fault) return refuse({ kind: mayBeCounts ? 'mayBeCounts' : 'notFace', ...fault, die: kind });
		if (sum(counts) === 0) return refuse({ kind: 'noRolls' });
		const notes = Counter.notes([this.#counter]);
		return accept({ dice: [dieOf(kind, counts, name)], how: this.#firstRun ? 'runs' : 'list', notes });
	}
}
