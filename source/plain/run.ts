import { asText, inputLines, onEndingSignal, Status, write } from '../io.ts';
import type { Session } from '../session.ts';
import { farewell } from '../words/summary.ts';
import { Dialogue } from './dialogue.ts';
import { converse } from './menu.ts';

/** Plays the whole program line by line on standard input and output, and gives the exit status. */
export async function runLineMode(session: Session, spoken: boolean): Promise<number> {
	const leave = () => {
		const before = session.getState();
		session.dispatch({ type: 'leave' });
		return asText(['', ...farewell(before, session.getState(), false)]);
	};
	onEndingSignal((status) => {
		process.stdout.write(leave());
		process.exit(status);
	});

	try {
		await converse(new Dialogue(session, { input: inputLines(), write, spoken }));
		await write(leave());
		return Status.done;
	} finally {
		// An open game is kept even when the output has gone, and unread input must not hold the process.
		session.dispatch({ type: 'leave' });
		process.stdin.destroy();
	}
}
