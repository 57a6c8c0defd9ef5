import { setTimeout } from 'node:timers/promises';

const REPORT_INTERVAL_MS = 50;

/** Times a job, and spaces out its progress reports so that the screen is never asked for more than it can draw. */
export class ReportClock {
	readonly #startTime = performance.now();
	readonly #signal: AbortSignal;
	/** When the last report was made, in milliseconds since the job began. */
	#lastReportMs = 0;

	/** Aborting `signal` makes any wait reject. */
	constructor(signal: AbortSignal) {
		this.#signal = signal;
	}

	/** The milliseconds since the job began. */
	elapsedMs(): number {
		return performance.now() - this.#startTime;
	}

	/** Calls `report`, unless the last report was too recent. */
	reportIfDue(report: () => void): void {
		const now = this.elapsedMs();
		if (now - this.#lastReportMs < REPORT_INTERVAL_MS) return;

		this.#lastReportMs = now;
		report();
	}

	/** Waits until another report is due. */
	async waitUntilDue(): Promise<void> {
		const remainingMs = Math.ceil(this.#lastReportMs + REPORT_INTERVAL_MS - this.elapsedMs());
		// A timer can fire up to a millisecond early.
		await setTimeout(Math.max(0, remainingMs) + 1, undefined, { signal: this.#signal });
	}
}
