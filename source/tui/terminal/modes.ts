/**
 * Takes over the terminal and gives it back. Taking it means raw input, the alternate screen and a few other modes.
 * It must be given back whenever the shell returns: on exit, and while the program is suspended.
 */
import { constants } from 'node:os';
import { isInBackground } from './foreground.ts';
import {
	CLEAR_SCREEN,
	DISABLE_BRACKETED_PASTE,
	DISABLE_WRAPPING,
	ENABLE_BRACKETED_PASTE,
	ENABLE_WRAPPING,
	END_UPDATE,
	ENTER_ALTERNATE_SCREEN,
	HIDE_CURSOR,
	LEAVE_ALTERNATE_SCREEN,
	SHOW_CURSOR,
} from './screen-codes.ts';

const SET_MODES = HIDE_CURSOR + DISABLE_WRAPPING + ENABLE_BRACKETED_PASTE;
const RESTORE_MODES = DISABLE_BRACKETED_PASTE + ENABLE_WRAPPING + SHOW_CURSOR;
/**
 * `END_UPDATE` ends any synchronised update, during which a terminal holds back what it is sent.
 * The frame is then erased, for a terminal that has no alternate screen to leave.
 */
const RESTORE_TERMINAL = END_UPDATE + CLEAR_SCREEN + RESTORE_MODES + LEAVE_ALTERNATE_SCREEN;

/** A shell sends no signal when it brings a running process to the foreground, so a background process must poll. */
const FOREGROUND_POLL_MS = 100;
/** The exit status after a signal is this plus the signal's number. */
const SIGNAL_STATUS_BASE = 128;
/** As the target of a signal, this means every process in the sender's group. */
const OWN_PROCESS_GROUP = 0;

let isTaken = false;
let pollTimer: NodeJS.Timeout | undefined;

/** Whether the app has taken over the terminal, and so may draw on it. */
export function hasTerminal(): boolean {
	return isTaken;
}

/**
 * Takes over the terminal, or sets its modes again, and then calls back. In the background it waits for the
 * foreground first. The system stops a background process that touches the terminal, and a stopped process cannot
 * respond to `kill`.
 */
export function takeTerminal(onTaken: () => void): void {
	clearTimeout(pollTimer);
	if (isInBackground()) {
		process.stdin.pause();
		pollTimer = setTimeout(takeTerminal, FOREGROUND_POLL_MS, onTaken);
		return;
	}

	// Node skips a mode that it believes is set, but a shell may have changed it while this process was stopped.
	if (isTaken) process.stdin.setRawMode(false);
	process.stdin.setRawMode(true).resume();

	process.stdout.write(isTaken ? SET_MODES : ENTER_ALTERNATE_SCREEN + SET_MODES);
	isTaken = true;
	onTaken();
}

/** Puts the terminal back as it was found. It is safe to call twice, and on a terminal that has closed. */
export function releaseTerminal(): void {
	if (!isTaken) return;
	isTaken = false;

	process.stdout.write(RESTORE_TERMINAL);
	if (!process.stdin.destroyed && !isInBackground()) process.stdin.setRawMode(false);
}

/** The name of the signal that an exit status stands for, if it stands for one. */
function signalBehind(status: number): string | undefined {
	const signalNumber = status - SIGNAL_STATUS_BASE;
	const [name] = Object.entries(constants.signals).find(([, number]) => number === signalNumber) ?? [];
	return name;
}

/**
 * Gives the terminal back as the process exits. Node then sets the terminal's modes once more, which would stop a
 * background process for good. So a background process that is exiting because of a signal dies by that signal instead.
 */
export function releaseOnExit(status: number): void {
	releaseTerminal();

	const signal = signalBehind(status);
	if (!signal || !isInBackground()) return;

	process.removeAllListeners(signal);
	process.kill(process.pid, signal);
}

/**
 * Hands the terminal to the shell on Ctrl+Z or SIGTSTP, and calls `redraw` on coming back. It gives the function to
 * call on Ctrl+Z, since in raw mode the terminal does not send the signal itself.
 */
export function allowSuspending(redraw: () => void): () => void {
	if (process.platform === 'win32') return () => {};

	function listenForSignals(): void {
		process.on('SIGTSTP', suspendThisProcess).on('SIGCONT', resume);
	}

	function resume(): void {
		takeTerminal(() => {
			// A stopped process is not told of resizes, so this makes Node read the size again.
			process.kill(process.pid, 'SIGWINCH');
			redraw();
		});
	}

	function suspend(target: number): void {
		releaseTerminal();

		// With no listener the signal stops the process. The call returns once the process is continued, or at once
		// where there is no job control.
		process.off('SIGTSTP', suspendThisProcess).off('SIGCONT', resume);
		process.kill(target, 'SIGTSTP');

		listenForSignals();
		resume();
	}

	function suspendThisProcess(): void {
		suspend(process.pid);
	}

	listenForSignals();
	// The whole process group must stop, or a parent such as `npm start` would keep the shell waiting.
	return () => suspend(OWN_PROCESS_GROUP);
}
