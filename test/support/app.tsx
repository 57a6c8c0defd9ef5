import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { onTestFinished, vi } from 'vitest';
import { App } from '../../source/tui/app.tsx';
import { KeyDecoder } from '../../source/tui/terminal/key-decoder.ts';
import { WindowContext } from '../../source/tui/terminal/window.ts';
import { createTheme } from '../../source/tui/theme.ts';
import { ESC } from './keys.js';
import { sessionOf } from './session.ts';

/** Renders the app through ink-testing-library, with ways to press keys and read frames. */
export function openApp({ columns = 80, rows = 24, ascii = false, colours = 256, ...options } = {}) {
	const session = sessionOf(options);
	const theme = createTheme({ ascii, colours });
	const tree = (size) => (
		<WindowContext value={size}>
			<App session={session} theme={theme} />
		</WindowContext>
	);
	let ink = null;
	act(() => {
		ink = render(tree({ columns, rows }));
	});
	onTestFinished(() => act(() => ink.unmount()));

	const decoder = new KeyDecoder((inputs) => {
		for (const { key } of inputs) act(() => ink.stdin.write(key));
	});
	const app = {
		session,
		get styled() {
			return ink.lastFrame();
		},
		get frame() {
			return stripVTControlCharacters(ink.lastFrame());
		},
		/** The frame as running text, for sentences that may wrap. */
		get text() {
			return app.frame.replace(/\s+/g, ' ');
		},
		get footer() {
			return app.frame.split('\n').at(-1).trim();
		},
		press(...keys) {
			// An unknown sequence after a last Esc settles it without the wait.
			for (const key of keys) decoder.push(key.endsWith(ESC) ? `${key}\x1b[0n` : key);
			return app;
		},
		resize: (columns, rows) => act(() => ink.rerender(tree({ columns, rows }))),
		settle: () => act(() => session.settled()),
		advance: (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds)),
	};
	return app;
}

/** Puts the test in charge of the clock. */
export function fakeTheClock() {
	vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
	onTestFinished(() => void vi.useRealTimers());
}
