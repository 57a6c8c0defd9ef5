import type { Faces, Place } from '../fair/problem.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { isTooLong, wholeOf } from './cells.ts';
import { Counter } from './counter.ts';
import { dieOf, faceCount, MAX_CELL_LENGTH, type Reading } from './reading.ts';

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
	/** The digits of runs are kept apart, since under another option 11 is eleven and holds no 1. */
	readonly #digits: Counter;
	/** The start of a value that the last piece ended in. */
	#held = '';
	#inComment = false;
	#line: number;
	#tooLongAt: number | undefined;
	#values = 0;
	#singles = 0;
	#endsInSingle = false;
	#longestRun = 0;
	#firstRun: Place | undefined;

	constructor(
		readonly faces: Faces,
		firstLine: number,
	) {
		this.#counter = new Counter(faces);
		this.#digits = new Counter(faces);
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
		if (single || this.#takeValue(text.slice(start, end))) {
			this.#singles++;
			this.#endsInSingle = true;
		}
		this.#values++;
	}

	/** Says whether the value was a single face. */
	#takeValue(written: string): boolean {
		const value = /\D/.test(written) ? tidy(written) : written;
		const line = this.#line;
		const isRun = this.faces.most <= 9 && value.length > 1 && !/\D/.test(value);
		const whole = isRun && value.length > SHORT_RUN ? Number.NaN : wholeOf(value);
		if (this.#counter.count(whole)) return true;
		if (isRun && (value.length > SHORT_RUN || [...value].every((digit) => this.#isDigitFace(digit)))) {
			this.#takeRun(value);
		} else if (isTooLong(value)) this.#tooLongAt ??= line;
		else if (value !== '') this.#counter.reject(whole, { line, value });
		return false;
	}

	#isDigitFace(digit: string): boolean {
		return digit !== '0' && Number(digit) <= this.faces.most;
	}

	#takeRun(run: string): void {
		for (let at = 0; at < run.length; at++) {
			const digit = run.charCodeAt(at) - ZERO;
			if (!this.#digits.count(digit)) this.#counter.reject(digit, { line: this.#line, value: String(digit) });
		}
		// A long run is never totals, and the 1 rules them out.
		this.#counter.allowFor(run.length > SHORT_RUN ? 1 : Number(run));
		this.#firstRun ??= { line: this.#line, value: run.slice(0, SHORT_RUN) };
		this.#longestRun = Math.max(this.#longestRun, run.length);
		this.#endsInSingle = false;
	}

	/** Ends the list, and gives its one die. */
	finish(name: string): Parsed<Reading> {
		this.add('\n');
		if (this.#tooLongAt !== undefined) return refuse({ kind: 'cellTooLong', line: this.#tooLongAt });
		const { faces } = this;
		const counts = this.#values === faceCount(faces);
		// Rolls cut into groups leave a single digit only at the end. Elsewhere it shows that 12 is twelve.
		const mixed = this.#singles > (this.#endsInSingle ? 1 : 0);
		const doubt = this.#longestRun <= SHORT_RUN && (mixed || counts) ? this.#firstRun : undefined;
		if (doubt) this.#counter.reject(Number(doubt.value), doubt);
		const { fault, fit } = this.#counter;
		if (fault) {
			return refuse({
				kind: 'notFace',
				...fault,
				faces,
				fit: { ...fit, counts: counts && this.#singles < this.#values - 1 },
			});
		}
		const digits = this.#digits.counts;
		const die = dieOf(
			name,
			this.#counter.counts.map((count, at) => count + (digits[at] ?? 0)),
			faces,
		);
		if (!die) return refuse({ kind: 'noRolls' });
		return accept({ dice: [die], how: this.#firstRun ? 'runs' : 'list', passedOver: [] });
	}
}
