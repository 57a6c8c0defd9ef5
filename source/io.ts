// The program's contact with its process: exit statuses, signals, and the standard streams.
import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { readLines } from './core/input/lines.ts';
import type { Parsed } from './core/input/problem.ts';
import { withoutInvisibles } from './core/input/tidy.ts';
import { codeOf } from './core/reason.ts';

/** The exit statuses. The last two are those that a shell reports for SIGHUP and SIGINT. */
export const Status = { done: 0, failed: 1, badInput: 2, hungUp: 129, interrupted: 130 } as const;

/** A shell reports death by a signal as this number plus the number of the signal. */
const SIGNAL_STATUS_BASE = 128;

/** The signals that end a process by default and are safe to handle. SIGBREAK is Ctrl+Break on Windows. */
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

const STDIN_DESCRIPTOR = 0;
const STDOUT_DESCRIPTOR = 1;
const STDERR_DESCRIPTOR = 2;

/** This is checked at start-up, because a terminal that has closed no longer counts as a terminal. */
const STARTED_ON_TERMINAL = isatty(STDIN_DESCRIPTOR) || isatty(STDOUT_DESCRIPTOR);

/** The keys that end typed input, as messages name them. */
export const END_OF_INPUT_KEYS = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';

const CTRL_Z_BYTE = 0x1a;

/** The exit status that a shell reports for a process that this signal killed. */
export function statusOf(signal: NodeJS.Signals): number {
	// Importing node:os at the top of the file would slow every start.
	const { signals } = process.getBuiltinModule('node:os').constants;
	return SIGNAL_STATUS_BASE + signals[signal];
}

/** Calls the handler on each signal that asks the program to end, passing that signal's exit status. */
export function onEndingSignal(handler: (status: number) => void): void {
	for (const signal of ENDING_SIGNALS) {
		process.on(signal, () => handler(statusOf(signal)));
	}
}

/** Whether standard input is a terminal. Unlike `process.stdin.isTTY`, this does not open the stream. */
export function isInputTerminal(): boolean {
	return isatty(STDIN_DESCRIPTOR);
}

/**
 * Yields the bytes of standard input, up to a typed Ctrl+Z if there is one. That key ends input on
 * Windows, but Node passes it on as an ordinary byte and keeps waiting.
 */
export async function* inputBytes(): AsyncGenerator<Uint8Array> {
	for await (const bytes of process.stdin) {
		if (process.stdin.isTTY && bytes.includes(CTRL_Z_BYTE)) {
			yield bytes.subarray(0, bytes.indexOf(CTRL_Z_BYTE));
			return;
		}
		yield bytes;
	}
}

/** Yields the lines of standard input, which is not opened until the first line is requested. */
export async function* inputLines(): AsyncGenerator<Parsed<string>> {
	const { decode } = await import('./decode.ts');
	try {
		yield* readLines(decode(inputBytes()).map(withoutInvisibles));
	} catch (error) {
		// Under `nohup`, reading standard input fails with EBADF. That counts as empty input.
		if (codeOf(error) !== 'EBADF') throw error;
	}
}

/**
 * Writes to standard output and waits for the write to finish, so that a slow reader holds the writer back.
 * It also lets the event loop turn. Otherwise no signal could interrupt a long series of writes to a file.
 */
export function writeOutput(text: string | Uint8Array): Promise<void> {
	return new Promise((resolve, reject) => {
		process.stdout.write(text, (error) => {
			if (error) reject(error);
			else setImmediate(resolve);
		});
	});
}

/** Joins lines into one text, with a newline after each. */
export function asText(lines: readonly string[]): string {
	return lines.map((line) => `${line}\n`).join('');
}

/** Whether an error only means that a reader such as `head` has closed the pipe. Windows reports `EOF`. */
export function isClosedPipe(error: unknown): boolean {
	return ['EPIPE', 'ECONNRESET', 'EOF'].includes(codeOf(error) ?? '');
}

/** Whether an error means that the terminal has closed. Such an error can arrive before SIGHUP does. */
export function isHangUp(error: unknown): boolean {
	return STARTED_ON_TERMINAL && codeOf(error) === 'EIO';
}

/**
 * Closes each standard descriptor whose terminal may have gone: a device that is no terminal now. On exit Node aborts
 * if it cannot reset a terminal that has gone, but it skips a descriptor that is closed.
 */
function closeLostTerminals(): void {
	for (const descriptor of [STDIN_DESCRIPTOR, STDOUT_DESCRIPTOR, STDERR_DESCRIPTOR]) {
		try {
			if (!isatty(descriptor) && fstatSync(descriptor).isCharacterDevice()) closeSync(descriptor);
		} catch {
			// The descriptor is closed already, or was never open.
		}
	}
}

/** Keeps a closed pipe or terminal from crashing the process, while it runs or as it exits. */
export function tolerateClosedStreams(): void {
	// A failed write is reported to its own callback. Without a listener, the error would be thrown as well.
	process.stdout.on('error', () => {});
	process.stderr.on('error', () => {});

	process.on('exit', closeLostTerminals);
}
