import { asText, inputLines, isInputTerminal, onEndingSignal, Status, writeOutput } from '../io.ts';
import type { Session } from '../session.ts';
import { farewell } from '../words/summary/summary.ts';
import { Dialogue } from './dialogue.ts';
import { converse } from './menu.ts';

/**
 * A parent process such as `npm start` forwards Ctrl+C, so one key press can arrive as two signals.
 * A second signal within this time of a cancellation is ignored, or it would quit the program.
 */
const REPEATED_SIGNAL_MS = 100;

/** Ends the visit (this run of the program), which saves any open game, and returns the closing text to print. */
function endVisit(session: Session, forScreenReader: boolean): string {
	const stateBefore = session.getState();
	session.dispatch({ type: 'app/leave' });

	const lines = farewell(stateBefore, session.getState(), forScreenReader ? 'spoken' : 'lines');
	return asText(['', ...lines]);
}

/** Makes each ending signal end the visit, except that a typed Ctrl+C during long work only cancels the work. */
function handleSignals(session: Session, dialogue: Dialogue): void {
	let lastCancelTime = Number.NEGATIVE_INFINITY;

	onEndingSignal((status) => {
		const isTypedCtrlC = status === Status.interrupted && dialogue.channel.isInteractive;
		if (isTypedCtrlC) {
			if (dialogue.cancelWork()) lastCancelTime = performance.now();

			const hasJustCancelled = performance.now() - lastCancelTime < REPEATED_SIGNAL_MS;
			if (hasJustCancelled) return;
		}

		process.stdout.write(endVisit(session, dialogue.isSpoken));
		process.exit(status);
	});
}

/** Runs line mode on standard input and output, and returns the exit status. */
export async function runLineMode(session: Session, forScreenReader: boolean): Promise<number> {
	const channel = {
		input: inputLines(),
		write: writeOutput,
		forScreenReader,
		isInteractive: isInputTerminal(),
	};
	const dialogue = new Dialogue(session, channel);
	handleSignals(session, dialogue);

	try {
		await converse(dialogue);
		await writeOutput(endVisit(session, forScreenReader));
		return Status.done;
	} finally {
		// An open game must be saved even if the output has closed.
		session.dispatch({ type: 'app/leave' });
		// Unread input would keep the process alive.
		process.stdin.destroy();
	}
}
