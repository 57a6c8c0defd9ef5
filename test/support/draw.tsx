import { EventEmitter } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { Box, render } from 'ink';
import { act } from 'react';
import { onTestFinished, vi } from 'vitest';
import { createInkInput, createInkOutput } from '../../source/tui/terminal/ink-streams.ts';
import { KeyDecoder } from '../../source/tui/terminal/key-decoder.ts';
import { PasteContext, WindowContext } from '../../source/tui/terminal/window.ts';
import { createTheme, ThemeContext } from '../../source/tui/theme.ts';

/** Draws a tree through the terminal layer's streams, with ways to press keys and read frames. */
export function draw(element, { columns = 80, rows = 24, ascii = false, colours = 256 } = {}) {
	const keys = createInkInput();
	const pastes = new EventEmitter();
	const theme = createTheme({ ascii, colours });
	let [size, shown, latest] = [{ columns, rows }, element, ''];
	const tree = () => (
		<WindowContext value={size}>
			<PasteContext value={pastes}>
				<ThemeContext value={theme}>
					<Box flexDirection="column" width={size.columns} height={size.rows}>
						{shown}
					</Box>
				</ThemeContext>
			</PasteContext>
		</WindowContext>
	);
	const stdout = createInkOutput(
		() => size.columns,
		(frame) => {
			latest = frame;
		},
	);
	let ink = null;
	act(() => {
		ink = render(tree(), { stdin: keys.stdin, stdout, debug: true, exitOnCtrlC: false, patchConsole: false });
	});
	onTestFinished(() => act(() => ink.unmount()));

	const decoder = new KeyDecoder((inputs) => {
		for (const { key, paste } of inputs)
			act(() => void (key ? keys.press(key) : pastes.emit('paste', paste)));
	});
	const drawn = {
		get styled() {
			return latest;
		},
		get frame() {
			return stripVTControlCharacters(latest).replace(/ +$/gm, '');
		},
		get lines() {
			return drawn.frame.split('\n');
		},
		/** The frame as running text, without its borders, for sentences that may wrap. */
		get text() {
			return drawn.frame.replace(/[\s│]+|(^|(?<= ))\|((?= )|$)/gm, ' ').replace(/ +/g, ' ');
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
	const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'];
	vi.useFakeTimers({ toFake, now: new Date(2026, 11, 25, 12) });
	onTestFinished(() => void vi.useRealTimers());
}
