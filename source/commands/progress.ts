import { onEndingSignal, write } from '../io.ts';
import { percent } from '../words/format.ts';
import type { Context } from './context.ts';

/** Shows how work is going. The line is only put into words when it is to be shown. */
export type Report = (line: () => string) => void;

const QUIET_MS = 1000;
const REDRAW_MS = 100;
const SPOKEN_MS = 30_000;

/**
 * Runs work that may be long. After a second its progress shows on standard error, if that is a terminal,
 * and is wiped when the work ends; a screen reader gets a whole line now and then instead.
 * A signal ends the program at once with the usual status.
 */
export async function withProgress<Value>(
	{ spoken, hidden }: { spoken: boolean; hidden?: boolean },
	work: (report: Report, signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
	const { stderr } = process;
	const control = new AbortController();
	let due = performance.now() + QUIET_MS;
	let width = 0;
	const wipe = () => {
		if (width > 0) stderr.write(`\r${' '.repeat(width + '^C'.length)}\r`);
		width = 0;
	};
	const report: Report = (line) => {
		if (hidden || !stderr.isTTY || performance.now() < due) return;
		due = performance.now() + (spoken ? SPOKEN_MS : REDRAW_MS);
		if (spoken) return void stderr.write(`${line()}\n`);
		const text = line()
			.padEnd(width)
			.slice(0, (stderr.columns || 80) - '^C'.length - 1);
		width = text.length;
		stderr.write(`\r${text}`);
	};
	onEndingSignal((status) => {
		control.abort();
		wipe();
		process.exit(status);
	});
	try {
		return await work(report, control.signal);
	} finally {
		wipe();
	}
}

/** Writes output a piece at a time. On a terminal the output is its own progress. */
export function stream(
	{ spoken }: Context,
	pieces: (signal: AbortSignal) => Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>,
	count: number,
): Promise<void> {
	return withProgress({ spoken, hidden: process.stdout.isTTY }, async (report, signal) => {
		let written = 0;
		for await (const piece of pieces(signal)) {
			await write(piece);
			written++;
			report(() => `${percent(Math.min(1, written / count))} written`);
		}
	});
}
