// Small synchronous operations on an open file. `file` is a file descriptor.

import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';

/** Opens a file, passes it to a callback, and closes it whatever happens. */
export function withOpenFile<Value>(
	path: string,
	flags: string,
	callback: (file: number, stats: Stats) => Value,
): Value {
	const file = openSync(path, flags);
	try {
		return callback(file, fstatSync(file));
	} finally {
		closeSync(file);
	}
}

/** Reads some bytes from a position. There are fewer if the file ends first. */
export function readBytes(file: number, position: number, length: number): Buffer {
	const buffer = Buffer.alloc(length);
	const bytesRead = readSync(file, buffer, 0, length, position);
	return buffer.subarray(0, bytesRead);
}
