import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { act, createRef } from 'react';
import { onTestFinished, vi } from 'vitest';
import { KeyDecoder } from '../../source/tui/terminal/key-decoder.ts';
import { InputContext, InputEvents, WindowContext } from '../../source/tui/terminal/window.ts';
import { createTheme, ThemeContext } from '../../source/tui/theme.ts';
import { ENTER } from './keys.js';

/** How many pieces of text under a node lie, in whole or in part, below an edge that cuts them off. */
function cutOff(node, parentTop, edge) {
	if (!node.yogaNode) return 0;
	const top = parentTop + node.yogaNode.getComputedTop();
	const bottom = top + node.yogaNode.getComputedHeight();
	if (node.nodeName === 'ink-text') return Number(bottom > edge);
	const inner = node.style.overflowY === 'hidden' ? Math.min(edge, bottom) : edge;
	return node.childNodes.reduce((count, child) => count + cutOff(child, top, inner), 0);
}

/**
 * Ink turns its tree into text after every commit, and most of those frames are never read. This leaves the layout
 * as it is, but holds the text back until the function that it returns is called.
 */
function deferFrames(box) {
	// There is no box if the first drawing threw, and then Ink has written the error as its last frame.
	if (!box) return () => {};

	let inkRoot = box;
	while (inkRoot.parentNode) inkRoot = inkRoot.parentNode;

	const writeFrame = inkRoot.onRender;
	let isStale = false;
	inkRoot.onRender = () => {
		isStale = true;
	};
	return () => {
		if (isStale) writeFrame();
		isStale = false;
	};
}

/** Draws a tree with ink-testing-library, with ways to press keys and read frames. */
export function draw(element, { columns = 80, rows = 24, ascii = false, colours = 256 } = {}) {
	const root = createRef();
	const events = new InputEvents();
	const theme = createTheme({ ascii, colours, animate: true });
	let size = { columns, rows };
	let shown = element;
	const tree = () => (
		<WindowContext value={size}>
			<InputContext value={events}>
				<ThemeContext value={theme}>
					<Box ref={root} flexDirection="column" width={size.columns} height={size.rows}>
						{shown}
					</Box>
				</ThemeContext>
			</InputContext>
		</WindowContext>
	);
	let ink = null;
	act(() => {
		ink = render(null);
	});
	// The library's window is always 100 columns wide, so it is given ours before anything is drawn.
	Object.defineProperty(ink.stdout, 'columns', { get: () => size.columns });
	act(() => ink.rerender(tree()));
	const writeFrame = deferFrames(root.current);
	onTestFinished(() => {
		act(() => ink.unmount());
		ink.cleanup();
		// The library holds on to every instance, and so to all its frames.
		ink.frames.length = 0;
	});

	// Two Enters stand for two presses, unless the test says how much time passes between them. A person needs
	// longer between the two than a test does, so the keys' clock is put forward.
	let isJustAfterEnter = false;
	let secondsAdded = 0;

	const decoder = new KeyDecoder((inputs) => {
		const readAt = performance.now();
		for (const { key, paste } of inputs) {
			if (key === ENTER && isJustAfterEnter) secondsAdded += 1;
			isJustAfterEnter = key === ENTER;

			act(() => void events.announce(key, readAt + 1000 * secondsAdded));
			act(() => void (key ? ink.stdin.write(key) : events.emit('paste', paste)));
		}
	});
	const drawn = {
		get styled() {
			writeFrame();
			// Ink catches what a component throws, draws it and unmounts. Under `CI` it then writes a bare line end.
			const frame = ink.frames.findLast((written) => written !== '\n');
			if (frame.includes(' ERROR ')) throw new Error(stripVTControlCharacters(frame));
			return frame;
		},
		get frame() {
			return stripVTControlCharacters(drawn.styled).replace(/(?<! ) +$/gm, '');
		},
		get lines() {
			return drawn.frame.split('\n');
		},
		/** The frame as running text, without its borders, for sentences that may wrap. */
		get text() {
			return drawn.frame.replace(/[\s│]+|(^|(?<= ))\|((?= )|$)/gm, ' ').replace(/ +/g, ' ');
		},
		/** Whether some text was laid out below what can be seen. A frame's height cannot tell, since the root fixes it. */
		get overflows() {
			return cutOff(root.current, 0, size.rows) > 0;
		},
		get footer() {
			return drawn.lines.at(-1).trim();
		},
		press(...presses) {
			for (const press of presses) decoder.push(press);
			return drawn;
		},
		/** Lets time pass on the fake clock. */
		advance(milliseconds) {
			isJustAfterEnter = false;
			act(() => void vi.advanceTimersByTime(milliseconds));
			return drawn;
		},
		show(next) {
			shown = next;
			act(() => ink.rerender(tree()));
			return drawn;
		},
		resize(columns, rows) {
			size = { columns, rows };
			return drawn.show(shown);
		},
	};
	return drawn;
}

/** Puts the test in charge of the clock, which starts at noon on Christmas Day 2026. */
export function fakeTheClock() {
	const toFake = [
		'setTimeout',
		'clearTimeout',
		'setImmediate',
		'setInterval',
		'clearInterval',
		'performance',
		'Date',
	];
	vi.useFakeTimers({ toFake, now: new Date(2026, 11, 25, 12) });
	onTestFinished(() => void vi.useRealTimers());
}
