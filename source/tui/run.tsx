import { asText, onEndingSignal, Status, statusOf } from '../io.ts';
import { reportError } from '../report.ts';
import type { Session } from '../session.ts';
import { farewell } from '../words/summary/summary.ts';
import { App } from './app.tsx';
import { type End, hostInTerminal } from './terminal/host.tsx';
import { releaseTerminal } from './terminal/modes.ts';
import { createTheme, type Look } from './theme.ts';

/** How often to look at the date and the history. A timer set for midnight would be late after the machine has slept. */
const REFRESH_MS = 1000;

/**
 * Runs the full-screen app until the process ends. Every way out passes through `end`, which restores
 * the terminal, keeps the open game and leaves the closing lines in the shell.
 */
export function runFullScreen(session: Session, look: Look): Promise<never> {
	let before = session.getState();
	const stopWatching = session.subscribe(() => {
		if (session.getState().left) end(Status.done);
		before = session.getState();
	});

	const end: End = (status, error) => {
		try {
			stopWatching();
			releaseTerminal();
			session.dispatch({ type: 'app/leave' });
			process.stdout.write(asText(farewell(before, session.getState(), 'screen')));
		} finally {
			if (error !== undefined) reportError(error);
			process.exit(status);
		}
	};

	onEndingSignal(end);
	// A history that has reached the limit on a file's size also brings this, and then play goes on.
	process.on('SIGXFSZ', () => session.getState().unsaved || end(statusOf('SIGXFSZ')));
	process.on('uncaughtException', (error) => end(Status.failed, error));
	hostInTerminal(<App session={session} theme={createTheme(look)} />, look.ascii, end);
	// The menu tells of today's challenge, but its first frame does not wait for that.
	setImmediate(session.readRecords);
	setInterval(session.refresh, REFRESH_MS).unref();
	return new Promise(() => {});
}
