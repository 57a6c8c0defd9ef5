/** Stand-ins for standard input and output, which keep Ink away from the real terminal. They have only what Ink uses. */
import { EventEmitter } from 'node:events';

const doNothing = () => {};

/** Makes a standard input for Ink, and a function that gives Ink exactly one key through it. */
export function createInkInput(): { stdin: NodeJS.ReadStream; press(key: string): void } {
	let unreadKey: string | null = null;

	const stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		read() {
			const key = unreadKey;
			unreadKey = null;
			return key;
		},
		setEncoding: doNothing,
		setRawMode: doNothing,
		ref: doNothing,
		unref: doNothing,
	});

	return {
		stdin: stdin as unknown as NodeJS.ReadStream,
		press(key) {
			unreadKey = key;
			stdin.emit('readable');
		},
	};
}

/** Makes a standard output that passes each frame to a callback. It has no `rows` or `isTTY`, so Ink never clears the screen. */
export function createInkOutput(
	getColumns: () => number,
	onFrame: (frame: string) => void,
): NodeJS.WriteStream {
	const stdout = Object.assign(new EventEmitter(), { write: onFrame });
	Object.defineProperty(stdout, 'columns', { get: getColumns });
	return stdout as unknown as NodeJS.WriteStream;
}
