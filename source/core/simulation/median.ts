/**
 * The exact median of a stream of independent trials, in little memory (after Munro and Paterson).
 *
 * Only values near the middle are kept. After n values the median's rank can still drift by about
 * √n / 2, so keeping 6√n distinct values on each side is a margin of twelve standard deviations.
 */
export class RunningMedian {
	readonly #near = new Map<number, number>();
	#low = 0;
	#high = Number.POSITIVE_INFINITY;
	#below = 0;
	#count = 0;

	add(value: number): void {
		this.#count++;
		if (value < this.#low) this.#below++;
		else if (value <= this.#high) {
			this.#near.set(value, (this.#near.get(value) ?? 0) + 1);
			if (this.#near.size > 3 * this.#margin()) this.#narrow();
		}
	}

	/** The least value that at least half of the values do not exceed. */
	value(): number {
		const { sorted, middle } = this.#locate();
		return sorted[middle] ?? 0;
	}

	#margin(): number {
		return 64 + Math.ceil(6 * Math.sqrt(this.#count));
	}

	#locate(): { sorted: Float64Array; middle: number } {
		const sorted = Float64Array.from(this.#near.keys()).sort();
		let seen = this.#below;
		const middle = sorted.findIndex((value) => {
			seen += this.#near.get(value) ?? 0;
			return 2 * seen >= this.#count;
		});
		return { sorted, middle };
	}

	#narrow(): void {
		const { sorted, middle } = this.#locate();
		this.#low = sorted[middle - this.#margin()] ?? this.#low;
		this.#high = sorted[middle + this.#margin()] ?? this.#high;
		for (const [value, times] of this.#near) {
			if (value < this.#low) this.#below += times;
			if (value < this.#low || value > this.#high) this.#near.delete(value);
		}
	}
}
