// The alternate screen, no cursor, no wrapping at the edge, and pastes marked as such; then the reverse.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2026l\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

let taken = false;

/** Whether the terminal is ours to draw on. */
export function hasTerminal(): boolean {
	return taken;
}

/** Takes over the terminal. Raw mode comes first, since that is what stops a job in the background. */
export function takeTerminal(): void {
	// Node skips a mode it believes is set, and a shell may have changed it while we were stopped.
	if (taken) process.stdin.setRawMode(false);
	process.stdin.setRawMode(true);
	if (!taken) process.stdout.write(ENTER);
	taken = true;
}

/** Puts the terminal back as it was found. It is safe to call twice, and on a terminal that has gone. */
export function releaseTerminal(): void {
	if (!taken) return;
	taken = false;
	process.stdout.write(LEAVE);
	if (!process.stdin.destroyed) process.stdin.setRawMode(false);
}

/**
 * Hands the terminal to the shell on Ctrl+Z or SIGTSTP, and calls `redraw` on coming back. Gives the
 * function that Ctrl+Z should call, since in raw mode the terminal does not send the signal itself.
 */
export function allowSuspending(redraw: () => void): () => void {
	if (process.platform === 'win32') return () => {};
	const resume = () => {
		takeTerminal();
		// A stopped job is not told of resizes, so have Node look at the size again.
		process.kill(process.pid, 'SIGWINCH');
		redraw();
	};
	const onSignal = () => suspend(process.pid);
	const suspend = (target: number) => {
		if (!taken) return;
		releaseTerminal();
		process.off('SIGTSTP', onSignal).off('SIGCONT', resume);
		// This returns once we are continued, or at once where there is no job control.
		process.kill(target, 'SIGTSTP');
		// `kill` continues a job only to end it. Its signal needs a full turn of the event loop to be heard,
		// and taking the terminal from the background would stop us again before then.
		setImmediate(() =>
			setImmediate(() => {
				listen();
				resume();
			}),
		);
	};
	const listen = () => process.on('SIGTSTP', onSignal).on('SIGCONT', resume);
	listen();
	// The whole process group must stop, or a parent such as `npm start` would keep the shell waiting.
	return () => suspend(0);
}
