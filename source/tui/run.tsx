import { asText, onEndingSignal, Status, statusOf } from '../io.ts';
import { reportError } from '../report.ts';
import type { Session } from '../session.ts';
import { farewell } from '../words/summary/summary.ts';
import { App } from './app.tsx';
import { type EndProgram, hostInTerminal } from './terminal/host.tsx';
import { releaseTerminal } from './terminal/modes.ts';
import { createTheme, type Look } from './theme.ts';

/** How often to check the date and the history file. A timer set for midnight would be late if the machine slept. */
const REFRESH_MS = 1000;

/**
 * Runs the full screen until the process ends, so the promise never settles. Every way out passes through
 * `endProgram`, which restores the terminal, saves the game in progress and leaves the closing lines in the shell.
 */
export function runFullScreen(session: Session, look: Look): Promise<never> {
	// The closing lines are written from the states before and after leaving. `endProgram` never returns, so the
	// state in which the player has quit is never stored here.
	let stateBeforeLeaving = session.getState();
	const unsubscribe = session.subscribe(() => {
		if (session.getState().hasQuit) endProgram(Status.done);
		stateBeforeLeaving = session.getState();
	});

	const endProgram: EndProgram = (status, error) => {
		try {
			unsubscribe();
			releaseTerminal();
			session.dispatch({ type: 'app/leave' });

			const closingLines = farewell(stateBeforeLeaving, session.getState(), 'screen');
			process.stdout.write(asText(closingLines));
		} finally {
			if (error !== undefined) reportError(error);
			process.exit(status);
		}
	};

	onEndingSignal(endProgram);
	process.on('SIGXFSZ', () => {
		// If a save has just failed, the history reached the limit on a file's size, and play goes on unsaved.
		// Otherwise the signal was sent to end the program.
		if (!session.getState().saveFailure) endProgram(statusOf('SIGXFSZ'));
	});
	process.on('uncaughtException', (error) => endProgram(Status.failed, error));

	hostInTerminal(<App session={session} theme={createTheme(look)} />, { isAscii: look.ascii, endProgram });

	// The menu needs the history to describe today's challenge, but its first frame does not wait for that.
	setImmediate(session.startReadingHistory);
	setInterval(session.refresh, REFRESH_MS).unref();
	return new Promise(() => {});
}
