import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { readLines } from './core/input/lines.ts';
import type { Parsed } from './core/input/problem.ts';
import { withoutInvisibles } from './core/input/tidy.ts';
import { codeOf } from './core/reason.ts';

export const Status = { done: 0, failed: 1, badInput: 2, hungUp: 129, interrupted: 130 } as const;

// A shell reports death by a signal as 128 plus its number. SIGBREAK is Ctrl+Break on Windows.
const SIGNAL_STATUSES = {
	SIGHUP: Status.hungUp,
	SIGINT: Status.interrupted,
	SIGQUIT: 131,
	SIGTERM: 143,
	SIGBREAK: 149,
};

/** Calls the handler, with the usual exit status, on each signal that asks the program to end. */
export function onEndingSignal(handler: (status: number) => void): void {
	for (const [signal, status] of Object.entries(SIGNAL_STATUSES)) process.on(signal, () => handler(status));
}

/** Lines of standard input. It is not opened until the first is asked for. */
export async function* inputLines(): AsyncGenerator<Parsed<string>> {
	const { decode } = await import('./decode.ts');
	try {
		yield* readLines(decode(process.stdin).map(withoutInvisibles));
	} catch (error) {
		// `nohup` leaves an input that cannot be read, which is an input with nothing in it.
		if (codeOf(error) !== 'EBADF') throw error;
	}
}

/**
 * Writes to standard output and waits until it has gone, so a slow reader holds the writer back.
 * It also lets the event loop turn, or a signal could not interrupt a long run of writes to a file.
 */
export function write(text: string | Uint8Array): Promise<void> {
	return new Promise((resolve, reject) => {
		process.stdout.write(text, (error) => (error ? reject(error) : setImmediate(resolve)));
	});
}

/** Ends each line and joins them. */
export function asText(lines: readonly string[]): string {
	return lines.map((line) => `${line}\n`).join('');
}

/** Whether an error only means that the reader of our output has seen enough. Windows calls that `EOF`. */
export function isClosedPipe(error: unknown): boolean {
	return ['EPIPE', 'ECONNRESET', 'EOF'].includes(codeOf(error) ?? '');
}

const ON_TERMINAL = isatty(0) || isatty(1);

/** Whether an error means that the terminal has closed, which can be noticed before its signal comes. */
export function isHangUp(error: unknown): boolean {
	return ON_TERMINAL && codeOf(error) === 'EIO';
}

/** Keeps a closed pipe or terminal from crashing the process, now or as it exits. */
export function tolerateClosedStreams(): void {
	// A failed write is reported to its own callback. Unheard, the same error would also be thrown.
	process.stdout.on('error', () => {});
	process.stderr.on('error', () => {});
	// Node aborts if it cannot reset a terminal on exit, but passes over a descriptor that is closed.
	process.on('exit', () => {
		for (const fd of [0, 1, 2]) if (!isatty(fd) && fstatSync(fd).isCharacterDevice()) closeSync(fd);
	});
}
