// Shows the progress of a long command on standard error, if that is a terminal. The progress is one line
// that is redrawn in place and erased at the end. A screen reader gets a new line now and then instead.
import { onEndingSignal, writeOutput } from '../io.ts';
import { percent } from '../words/format.ts';
import type { CommandContext } from './context.ts';

/** Offers a line of progress. It is cheap to call often, because `buildLine` runs only when a line is due. */
export type ReportProgress = (buildLine: () => string) => void;

type ProgressOptions = {
	/** Whether the output will be read aloud. */
	readonly forScreenReader: boolean;
	/** Whether to show no progress, because the terminal is busy with input or output. */
	readonly isHidden?: boolean;
};

/** Work that ends sooner than this shows no progress. */
const FIRST_REPORT_MS = 1000;
const REDRAW_INTERVAL_MS = 100;
const SPOKEN_INTERVAL_MS = 30_000;

/** The width to assume for a terminal that reports none. */
const DEFAULT_COLUMNS = 80;

/** A terminal echoes Ctrl+C after the line. The echo must fit on the same row, and is erased with the line. */
const CTRL_C_ECHO_WIDTH = '^C'.length;

/**
 * Runs work that may be long, and shows the progress that it reports.
 * From this call until the command ends, a signal such as SIGINT aborts the work and exits with that signal's status.
 */
export async function withProgress<Value>(
	{ forScreenReader, isHidden }: ProgressOptions,
	work: (reportProgress: ReportProgress, signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
	const { stderr } = process;
	const controller = new AbortController();
	let nextReportTime = performance.now() + FIRST_REPORT_MS;
	let drawnWidth = 0;

	function redrawLine(line: string): void {
		// The last column stays empty, so that the cursor never wraps to the next row.
		const maxWidth = (stderr.columns || DEFAULT_COLUMNS) - CTRL_C_ECHO_WIDTH - 1;
		const text = line.padEnd(drawnWidth).slice(0, maxWidth);
		drawnWidth = text.length;
		stderr.write(`\r${text}`);
	}

	function eraseLine(): void {
		if (drawnWidth > 0) stderr.write(`\r${' '.repeat(drawnWidth + CTRL_C_ECHO_WIDTH)}\r`);
		drawnWidth = 0;
	}

	function reportProgress(buildLine: () => string): void {
		if (isHidden || !stderr.isTTY || performance.now() < nextReportTime) return;
		nextReportTime = performance.now() + (forScreenReader ? SPOKEN_INTERVAL_MS : REDRAW_INTERVAL_MS);

		if (forScreenReader) stderr.write(`${buildLine()}\n`);
		else redrawLine(buildLine());
	}

	onEndingSignal((status) => {
		controller.abort();
		eraseLine();
		process.exit(status);
	});

	try {
		return await work(reportProgress, controller.signal);
	} finally {
		eraseLine();
	}
}

/**
 * Writes long output a piece at a time, and reports the share written. `expectedPieces` may be an estimate.
 * Output that goes to a terminal can be seen arriving, so then no progress is shown.
 */
export function streamOutput(
	{ forScreenReader }: CommandContext,
	expectedPieces: number,
	generatePieces: (signal: AbortSignal) => Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
	return withProgress({ forScreenReader, isHidden: process.stdout.isTTY }, async (reportProgress, signal) => {
		let piecesWritten = 0;
		for await (const piece of generatePieces(signal)) {
			await writeOutput(piece);
			piecesWritten++;
			reportProgress(() => `${percent(Math.min(1, piecesWritten / expectedPieces))} written`);
		}
	});
}
