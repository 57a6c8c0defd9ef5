import { EventEmitter } from 'node:events';

const ignore = () => {};

/** A standard input for Ink that never touches the terminal, and gives it exactly one key at a time. */
export function createInkInput(): { stdin: NodeJS.ReadStream; press(key: string): void } {
	const keys: string[] = [];
	const stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		read: () => keys.shift() ?? null,
		setEncoding: ignore,
		setRawMode: ignore,
		ref: ignore,
		unref: ignore,
	});
	return {
		stdin: stdin as unknown as NodeJS.ReadStream,
		press(key) {
			keys.splice(0, keys.length, key);
			stdin.emit('readable');
		},
	};
}

/** A standard output that catches Ink's frames. With no `rows` or `isTTY`, Ink never clears the screen. */
export function createInkOutput(
	columnsNow: () => number,
	onFrame: (frame: string) => void,
): NodeJS.WriteStream {
	const stdout = Object.defineProperty(new EventEmitter(), 'columns', { get: columnsNow });
	return Object.assign(stdout, { write: onFrame }) as unknown as NodeJS.WriteStream;
}
