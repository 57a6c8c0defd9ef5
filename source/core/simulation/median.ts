// After n values, the margin on each side of the median is LEAST_MARGIN + MARGIN_PER_ROOT × √n distinct values.
const MARGIN_PER_ROOT = 6;
const LEAST_MARGIN = 64;

/** The window is narrowed back to two margins' width when it grows wider than this many margins. */
const MAX_WINDOW_MARGINS = 3;

/**
 * The median of a stream of values, in little memory (after Munro and Paterson). The values must not be negative,
 * and must be independent draws from one distribution.
 *
 * Only the values in a window round the median are stored, and those below the window are merely counted.
 * After n values the median's rank can still drift by about √n / 2, so a margin of 6√n distinct values on
 * each side is twelve standard deviations. The result is exact as long as the median stays in the window, which
 * is overwhelmingly likely but not certain. Values that arrive sorted, for example, would give a wrong result.
 */
export class RunningMedian {
	/** How many times each value in the window has been added. */
	readonly #window = new Map<number, number>();
	#windowLow = 0;
	#windowHigh = Number.POSITIVE_INFINITY;
	#countBelowWindow = 0;
	#count = 0;

	add(value: number): void {
		this.#count++;
		if (value < this.#windowLow) {
			this.#countBelowWindow++;
		} else if (value <= this.#windowHigh) {
			this.#window.set(value, (this.#window.get(value) ?? 0) + 1);
			if (this.#window.size > MAX_WINDOW_MARGINS * this.#margin()) this.#narrowWindow();
		}
	}

	/** The median: the least value that at least half of the values do not exceed. It is 0 if there are none. */
	value(): number {
		const { sorted, medianIndex } = this.#findMedian();
		return sorted[medianIndex] ?? 0;
	}

	#margin(): number {
		return LEAST_MARGIN + Math.ceil(MARGIN_PER_ROOT * Math.sqrt(this.#count));
	}

	/** Sorts the distinct values of the window, and finds the median among them. */
	#findMedian(): { sorted: Float64Array; medianIndex: number } {
		const sorted = Float64Array.from(this.#window.keys()).sort();
		let countSoFar = this.#countBelowWindow;
		const medianIndex = sorted.findIndex((value) => {
			countSoFar += this.#window.get(value) ?? 0;
			return 2 * countSoFar >= this.#count;
		});
		return { sorted, medianIndex };
	}

	#narrowWindow(): void {
		const { sorted, medianIndex } = this.#findMedian();
		this.#windowLow = sorted[medianIndex - this.#margin()] ?? this.#windowLow;
		this.#windowHigh = sorted[medianIndex + this.#margin()] ?? this.#windowHigh;

		for (const [value, times] of this.#window) {
			if (value < this.#windowLow) this.#countBelowWindow += times;
			if (value < this.#windowLow || value > this.#windowHigh) this.#window.delete(value);
		}
	}
}
