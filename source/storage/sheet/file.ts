// Opens a file of rolls for the sheet reader, and turns a failure to read it into a refusal.

import { constants, createReadStream, fstatSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { addAbortSignal, Readable } from 'node:stream';
import { isatty, ReadStream } from 'node:tty';
import { getSystemErrorMap } from 'node:util';
import type { DieKind } from '../../core/fair/die.ts';
import type { RollsSource } from '../../core/fair/input.ts';
import { type Parsed, refuse } from '../../core/input/problem.ts';
import type { Reading, ReadOptions } from '../../core/sheet/reading.ts';
import { pathMeant } from './dropped-path.ts';
import { readSheet } from './read.ts';

/** Node reads files on threads, and cannot exit while one waits. So a terminal or a pipe is read by the event loop. */
function bytesOf(path: string): Readable {
	// Without `O_NONBLOCK`, opening a named pipe would wait until something opened it to write.
	const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
	if (isatty(fd)) return new ReadStream(fd);
	if (fstatSync(fd).isFIFO()) return new Socket({ fd, writable: false });

	// The path is ignored when a descriptor is given.
	return createReadStream('', { fd });
}

/** Reads a file of rolls. One that the system cannot read is refused. Any other error, such as an abort, rejects. */
export async function readSheetFile(
	path: string,
	options: ReadOptions,
	signal?: AbortSignal,
): Promise<Parsed<Reading>> {
	try {
		return await readSheet(signal ? addAbortSignal(signal, bytesOf(path)) : bytesOf(path), options);
	} catch (error) {
		const { code, errno = 0 } = error as NodeJS.ErrnoException;
		// No file's name can hold a null character, and Node throws for one before it asks the system.
		const isImpossiblePath = path.includes('\0');
		if (code === 'ENOENT' || code === 'ENOTDIR' || isImpossiblePath) return refuse({ kind: 'noFile', path });
		if (code === 'EISDIR') return refuse({ kind: 'folder', path });

		const [_errorName, cause] = getSystemErrorMap().get(errno) ?? [];
		if (cause === undefined) throw error;
		return refuse({ kind: 'unreadable', path, cause });
	}
}

/** Reads rolls pasted or named inside the game, where no shell unquotes the path. `by` is a column to split by. */
export function readSource(
	source: RollsSource,
	kind: DieKind,
	signal: AbortSignal,
	by?: string,
): Promise<Parsed<Reading>> {
	if ('text' in source) return readSheet(Readable.from([Buffer.from(source.text)]), { kind, by });
	return readSheetFile(pathMeant(source.path), { kind, by }, signal);
}
