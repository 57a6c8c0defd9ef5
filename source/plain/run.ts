import { isatty } from 'node:tty';
import { asText, inputLines, onEndingSignal, Status, write } from '../io.ts';
import type { Session } from '../session.ts';
import { farewell } from '../words/summary/summary.ts';
import { Dialogue } from './dialogue.ts';
import { converse } from './menu.ts';

/** A parent such as `npm start` passes on the Ctrl+C that we have already heard, and that must not count twice. */
const ECHO_MS = 100;

/** Plays the whole program line by line on standard input and output, and gives the exit status. */
export async function runLineMode(session: Session, spoken: boolean): Promise<number> {
	const leave = () => {
		const before = session.getState();
		session.dispatch({ type: 'app/leave' });
		return asText(['', ...farewell(before, session.getState(), spoken ? 'spoken' : 'lines')]);
	};
	const dialogue = new Dialogue(session, { input: inputLines(), write, spoken, typed: isatty(0) });
	let cancelledAt = Number.NEGATIVE_INFINITY;
	onEndingSignal((status) => {
		if (status === Status.interrupted && dialogue.lines.typed) {
			if (dialogue.cancel()) cancelledAt = performance.now();
			if (performance.now() - cancelledAt < ECHO_MS) return;
		}
		process.stdout.write(leave());
		process.exit(status);
	});

	try {
		await converse(dialogue);
		await write(leave());
		return Status.done;
	} finally {
		// An open game is kept even when the output has gone, and unread input must not hold the process.
		session.dispatch({ type: 'app/leave' });
		process.stdin.destroy();
	}
}
