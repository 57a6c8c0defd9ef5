import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { readLines } from './core/input/lines.ts';
import type { Parsed } from './core/input/problem.ts';
import { withoutInvisibles } from './core/input/tidy.ts';
import { codeOf } from './core/reason.ts';

export const Status = { done: 0, failed: 1, badInput: 2, hungUp: 129, interrupted: 130 } as const;

/** The signals that end a program unless it listens, and that a listener can be trusted with. SIGBREAK is Ctrl+Break on Windows. */
const ENDING_SIGNALS = [
	'SIGHUP',
	'SIGINT',
	'SIGQUIT',
	'SIGTERM',
	'SIGBREAK',
	'SIGUSR2',
	'SIGALRM',
	'SIGVTALRM',
	'SIGXCPU',
	'SIGIO',
	'SIGPWR',
	'SIGSTKFLT',
	'SIGABRT',
] as const;

/** The status of death by a signal, as a shell reports it. */
export function statusOf(signal: NodeJS.Signals): number {
	// An import of this would slow every start.
	return 128 + process.getBuiltinModule('node:os').constants.signals[signal];
}

/** Calls the handler, with the usual exit status, on each signal that asks the program to end. */
export function onEndingSignal(handler: (status: number) => void): void {
	for (const signal of ENDING_SIGNALS) process.on(signal, () => handler(statusOf(signal)));
}

export const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
const CTRL_Z_BYTE = 0x1a;

/** The bytes of standard input. On Windows a typed Ctrl+Z ends them, but Node hands it over as a byte and waits. */
export async function* inputBytes(): AsyncGenerator<Uint8Array> {
	for await (const bytes of process.stdin) {
		const end = process.stdin.isTTY ? bytes.indexOf(CTRL_Z_BYTE) : -1;
		yield end < 0 ? bytes : bytes.subarray(0, end);
		if (end >= 0) return;
	}
}

/** Lines of standard input. It is not opened until the first is asked for. */
export async function* inputLines(): AsyncGenerator<Parsed<string>> {
	const { decode } = await import('./decode.ts');
	try {
		yield* readLines(decode(inputBytes()).map(withoutInvisibles));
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
		for (const fd of [0, 1, 2]) {
			try {
				if (!isatty(fd) && fstatSync(fd).isCharacterDevice()) closeSync(fd);
			} catch {
				// It is closed already, or was never open.
			}
		}
	});
}
