/**
 * Connects Ink to the real terminal. Ink only sees stand-in streams. Input goes from the terminal through the key
 * decoder and the input queue to Ink, and each frame goes from Ink through the painter to the terminal.
 */
import { render } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { Status } from '../../io.ts';
import { centredStart } from '../art/geometry.ts';
import { createInkInput, createInkOutput } from './ink-streams.ts';
import { createInputQueue } from './input-queue.ts';
import { type Input, KeyDecoder } from './key-decoder.ts';
import { allowSuspending, hasTerminal, releaseOnExit, takeTerminal } from './modes.ts';
import { type Origin, Painter } from './painter.ts';
import { CTRL_C, CTRL_L, CTRL_Z } from './sequences.ts';
import {
	DEFAULT_SIZE,
	InputContext,
	InputEvents,
	LARGEST_SIZE,
	WindowContext,
	type WindowSize,
} from './window.ts';

/** Ends the program with an exit status. It must give the terminal back first, and must not return. */
export type EndProgram = (status: number, error?: unknown) => never;

/** The part of the window that the app fills. */
type Viewport = { readonly size: WindowSize; readonly origin: Origin };

/** Puts a question mark in each cell that is not ASCII. Such characters come from the user's own text, such as a seed. */
function withAsciiOnly(frame: string): string {
	return frame.replace(/[^\x00-\x7f]+/g, (text) => '?'.repeat(stringWidth(text)));
}

function measureViewport(): Viewport {
	const { columns, rows } = process.stdout;
	const reportsSize = columns > 0 && rows > 0;
	const window = reportsSize ? { columns, rows } : DEFAULT_SIZE;

	const size = {
		columns: Math.min(window.columns, LARGEST_SIZE.columns),
		rows: Math.min(window.rows, LARGEST_SIZE.rows),
	};
	const origin = {
		column: centredStart(window.columns, size.columns),
		row: centredStart(window.rows, size.rows),
	};
	return { size, origin };
}

/** Takes over the terminal and runs an Ink app in it. */
export function hostInTerminal(
	app: ReactNode,
	{ isAscii, endProgram }: { isAscii: boolean; endProgram: EndProgram },
): void {
	const { stdin, stdout } = process;
	const painter = new Painter();
	const inkInput = createInkInput();
	const inputEvents = new InputEvents();
	let viewport = measureViewport();
	let latestFrame = '';
	let isPaintScheduled = false;

	const appWithContexts = () => (
		<WindowContext value={viewport.size}>
			<InputContext value={inputEvents}>{app}</InputContext>
		</WindowContext>
	);

	const paint = () => {
		isPaintScheduled = false;
		if (!hasTerminal()) return;

		const frame = isAscii ? withAsciiOnly(latestFrame) : latestFrame;
		const output = painter.paint(frame, viewport.origin);
		if (output) stdout.write(output);
	};

	// A change of size takes React more than one commit, and only the last is worth painting.
	const schedulePaint = () => {
		if (!isPaintScheduled) queueMicrotask(paint);
		isPaintScheduled = true;
	};

	const onFrame = (frame: string) => {
		latestFrame = frame;
		schedulePaint();
	};

	process.on('exit', releaseOnExit);
	const ink = render(appWithContexts(), {
		stdin: inkInput.stdin,
		stdout: createInkOutput(() => viewport.size.columns, onFrame),
		// In debug mode Ink writes each frame whole and at once: no erasing, no timers, and no regard for `CI`.
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	ink.waitUntilExit().catch((error) => endProgram(Status.failed, error));

	const redrawEverything = () => {
		viewport = measureViewport();
		painter.forget();
		ink.rerender(appWithContexts());
		schedulePaint();
	};
	const suspend = allowSuspending(redrawEverything);

	const handleInput = (input: Input, readAt: number) => {
		// The key filter sometimes holds a press back for a moment, to see whether its key is being held down.
		// It is told of this input first (a paste has no key), so that a press that is waiting keeps its place in the
		// order. That press may change the screen, so this input must meet the new screen's handlers.
		const mayHaveChanged = inputEvents.announce('key' in input ? input.key : undefined, readAt);
		if (mayHaveChanged) ink.rerender(appWithContexts());

		// Ctrl+C, Ctrl+Z and Ctrl+L work on every screen. Ctrl+L sets the terminal's modes afresh, and then redraws.
		if ('paste' in input) inputEvents.emit('paste', input.paste);
		else if (input.key === CTRL_C) endProgram(Status.interrupted);
		else if (input.key === CTRL_Z) suspend();
		else if (input.key === CTRL_L) takeTerminal(redrawEverything);
		else inkInput.press(input.key);

		// React must commit after each key, or the next key would meet stale handlers.
		ink.rerender(appWithContexts());
	};

	const decoder = new KeyDecoder(createInputQueue(handleInput));
	const onHangUp = () => endProgram(Status.hungUp);
	stdin.setEncoding('utf8').on('data', (text: string) => decoder.push(text));
	stdin.on('end', onHangUp).on('error', onHangUp);
	stdout.on('resize', redrawEverything).on('error', onHangUp);

	takeTerminal(schedulePaint);
}
