import { constants } from 'node:os';
import { isInBackground } from './foreground.ts';

// The alternate screen; then no cursor, no wrapping at the edge, and pastes marked as such.
const ALTERNATE_SCREEN = '\x1b[?1049h';
const MODES = '\x1b[?25l\x1b[?7l\x1b[?2004h';
// The reverse. The frame is erased first, for a terminal that has no other screen to go back to.
const LEAVE = '\x1b[?2026l\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

/** A shell does not signal a running job when it brings it to the foreground, so one in the background must look. */
const LOOK_AGAIN_MS = 100;

let taken = false;
let looking: NodeJS.Timeout | undefined;

/** Whether the terminal is ours to draw on. */
export function hasTerminal(): boolean {
	return taken;
}

/**
 * Takes over the terminal, or sets its modes again, and then calls back. In the background it waits for
 * the foreground first: a job that is stopped for touching the terminal cannot hear `kill`.
 */
export function takeTerminal(onTaken: () => void): void {
	clearTimeout(looking);
	if (isInBackground()) {
		process.stdin.pause();
		looking = setTimeout(takeTerminal, LOOK_AGAIN_MS, onTaken);
		return;
	}
	// Node skips a mode it believes is set, and a shell may have changed it while we were stopped.
	if (taken) process.stdin.setRawMode(false);
	process.stdin.setRawMode(true).resume();
	process.stdout.write(taken ? MODES : ALTERNATE_SCREEN + MODES);
	taken = true;
	onTaken();
}

/** Puts the terminal back as it was found. It is safe to call twice, and on a terminal that has gone. */
export function releaseTerminal(): void {
	if (!taken) return;
	taken = false;
	process.stdout.write(LEAVE);
	if (!process.stdin.destroyed && !isInBackground()) process.stdin.setRawMode(false);
}

/**
 * Gives the terminal back as the process exits. Node then sets the terminal's modes once more, which would stop
 * a job in the background for good, so one that a signal is ending goes by that signal instead.
 */
export function releaseOnExit(status: number): void {
	releaseTerminal();
	const signal = Object.entries(constants.signals).find(([, number]) => number === status - 128)?.[0];
	if (!signal || !isInBackground()) return;
	process.removeAllListeners(signal);
	process.kill(process.pid, signal);
}

/**
 * Hands the terminal to the shell on Ctrl+Z or SIGTSTP, and calls `redraw` on coming back. Gives the
 * function that Ctrl+Z should call, since in raw mode the terminal does not send the signal itself.
 */
export function allowSuspending(redraw: () => void): () => void {
	if (process.platform === 'win32') return () => {};
	const resume = () =>
		takeTerminal(() => {
			// A stopped job is not told of resizes, so have Node look at the size again.
			process.kill(process.pid, 'SIGWINCH');
			redraw();
		});
	const onSignal = () => suspend(process.pid);
	const suspend = (target: number) => {
		releaseTerminal();
		process.off('SIGTSTP', onSignal).off('SIGCONT', resume);
		// This returns once we are continued, or at once where there is no job control.
		process.kill(target, 'SIGTSTP');
		listen();
		resume();
	};
	const listen = () => process.on('SIGTSTP', onSignal).on('SIGCONT', resume);
	listen();
	// The whole process group must stop, or a parent such as `npm start` would keep the shell waiting.
	return () => suspend(0);
}
