import { render } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { Status } from '../../io.ts';
import { createInkInput, createInkOutput } from './ink-streams.ts';
import { createInputQueue } from './input-queue.ts';
import { KeyDecoder } from './key-decoder.ts';
import { allowSuspending, hasTerminal, releaseOnExit, takeTerminal } from './modes.ts';
import { Painter } from './painter.ts';
import { CTRL_C, CTRL_L, CTRL_Z } from './sequences.ts';
import { DESIGN_SIZE, InputContext, InputEvents, LARGEST_SIZE, WindowContext } from './window.ts';

/** Ends the program. It must give the terminal back first, and must not return. */
export type End = (status: number, error?: unknown) => never;

/** In ASCII even someone's own text, such as a seed, is drawn in it. */
function inAscii(frame: string): string {
	return frame.replace(/[^\x00-\x7f]+/g, (text) => '?'.repeat(stringWidth(text)));
}

function placement() {
	const { columns, rows } = process.stdout;
	// Some terminals report no size at all.
	const window = columns > 0 && rows > 0 ? { columns, rows } : DESIGN_SIZE;
	const size = {
		columns: Math.min(window.columns, LARGEST_SIZE.columns),
		rows: Math.min(window.rows, LARGEST_SIZE.rows),
	};
	return {
		size,
		origin: { column: (window.columns - size.columns) >> 1, row: (window.rows - size.rows) >> 1 },
	};
}

/** Runs an Ink tree on the real terminal, standing between the two for both keys and frames. */
export function hostInTerminal(app: ReactNode, ascii: boolean, end: End): void {
	const { stdin, stdout } = process;
	const painter = new Painter();
	const keys = createInkInput();
	const events = new InputEvents();
	let { size, origin } = placement();
	let frame = '';
	let due = false;

	const tree = () => (
		<WindowContext value={size}>
			<InputContext value={events}>{app}</InputContext>
		</WindowContext>
	);
	const flush = () => {
		due = false;
		const bytes = hasTerminal() && painter.paint(ascii ? inAscii(frame) : frame, origin);
		if (bytes) stdout.write(bytes);
	};

	// A change of size takes React more than one commit, and only the last is worth painting.
	const flushSoon = () => {
		if (!due) queueMicrotask(flush);
		due = true;
	};

	process.on('exit', releaseOnExit);
	// In debug mode Ink writes each frame whole and at once: no erasing, no timers, and no regard for `CI`.
	const ink = render(tree(), {
		stdin: keys.stdin,
		stdout: createInkOutput(
			() => size.columns,
			(latest) => {
				frame = latest;
				flushSoon();
			},
		),
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	ink.waitUntilExit().catch((error) => end(Status.failed, error));

	const redraw = () => {
		({ size, origin } = placement());
		painter.forget();
		ink.rerender(tree());
		flushSoon();
	};
	const suspend = allowSuspending(redraw);

	const decoder = new KeyDecoder(
		createInputQueue((input, readAt) => {
			events.keyReadAt = readAt;
			if ('paste' in input) events.emit('paste', input.paste);
			else if (input.key === CTRL_C) end(Status.interrupted);
			else if (input.key === CTRL_Z) suspend();
			else if (input.key === CTRL_L) takeTerminal(redraw);
			else keys.press(input.key);
			// React must commit after each key, or the next would meet stale handlers.
			ink.rerender(tree());
		}),
	);
	const hangUp = () => end(Status.hungUp);
	stdin.setEncoding('utf8').on('data', (chunk: string) => decoder.push(chunk));
	stdin.on('end', hangUp).on('error', hangUp);
	stdout.on('resize', redraw).on('error', hangUp);
	takeTerminal(flushSoon);
}
