import { EventEmitter } from 'node:events';
import { Box, render } from 'ink';
import type { ReactNode } from 'react';
import { Status } from '../../io.ts';
import { createInkInput, createInkOutput } from './ink-streams.ts';
import { CTRL_C, CTRL_Z, type Input, KeyDecoder } from './key-decoder.ts';
import { allowSuspending, hasTerminal, releaseTerminal, takeTerminal } from './modes.ts';
import { Painter } from './painter.ts';
import { DESIGN_SIZE, PasteContext, WindowContext } from './window.ts';

/** Ends the program. It must give the terminal back first, and must not return. */
export type End = (status: number, error?: unknown) => never;

function placement() {
	const { columns, rows } = process.stdout;
	// Some terminals report no size at all.
	const window = columns > 0 && rows > 0 ? { columns, rows } : DESIGN_SIZE;
	const size = {
		columns: Math.min(window.columns, DESIGN_SIZE.columns),
		rows: Math.min(window.rows, DESIGN_SIZE.rows),
	};
	return {
		size,
		origin: { column: (window.columns - size.columns) >> 1, row: (window.rows - size.rows) >> 1 },
	};
}

/** Runs an Ink tree on the real terminal, standing between the two for both keys and frames. */
export function hostInTerminal(app: ReactNode, end: End): void {
	const { stdin, stdout } = process;
	const painter = new Painter();
	const keys = createInkInput();
	const pastes = new EventEmitter<{ paste: [string] }>();
	let { size, origin } = placement();
	let frame = '';

	const tree = (shown: boolean) => (
		<WindowContext value={size}>
			<PasteContext value={pastes}>
				<Box display={shown ? 'flex' : 'none'}>{app}</Box>
			</PasteContext>
		</WindowContext>
	);
	const flush = () => {
		const bytes = hasTerminal() && painter.paint(frame, origin);
		if (bytes) stdout.write(bytes);
	};

	process.on('exit', releaseTerminal);
	takeTerminal();
	// In debug mode Ink writes each frame whole and at once: no erasing, no timers, and no regard for `CI`.
	const ink = render(tree(true), {
		stdin: keys.stdin,
		stdout: createInkOutput(DESIGN_SIZE.columns, (latest) => {
			frame = latest;
			queueMicrotask(flush);
		}),
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	ink.waitUntilExit().catch((error) => end(Status.failed, error));

	const redraw = () => {
		({ size, origin } = placement());
		painter.forget();
		ink.rerender(tree(true));
		queueMicrotask(flush);
	};
	const suspend = allowSuspending(redraw);

	// React must commit after each key, or the next would meet stale handlers. Only the last is worth drawing.
	const deliver = (inputs: Input[]) => {
		for (const [index, input] of inputs.entries()) {
			if ('paste' in input) pastes.emit('paste', input.paste);
			else if (input.key === CTRL_C) end(Status.interrupted);
			else if (input.key === CTRL_Z) suspend();
			else keys.press(input.key);
			ink.rerender(tree(index === inputs.length - 1));
		}
	};
	const decoder = new KeyDecoder(deliver);
	const hangUp = () => end(Status.hungUp);
	stdin.setEncoding('utf8').on('data', (chunk: string) => decoder.push(chunk));
	stdin.on('end', hangUp).on('error', hangUp);
	stdout.on('resize', redraw).on('error', hangUp);
}
