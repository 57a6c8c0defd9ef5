import {
	closeSync,
	createReadStream,
	fstatSync,
	mkdirSync,
	openSync,
	readSync,
	statSync,
	writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import envPaths from 'env-paths';
import { type Encoding, markedEncoding, readLines } from '../core/input/lines.ts';
import { type Book, type Dated, EMPTY_BOOK, type History, withEntry } from '../state/records.ts';
import { formatLine, parseLine } from './format.ts';

/** Where the history lives: in `LUCKY_DICE_HOME`, or else in the platform's data folder. */
export function historyPath(): string {
	return join(process.env.LUCKY_DICE_HOME || envPaths('lucky-dice', { suffix: '' }).data, 'history.jsonl');
}

function sizeOf(path: string): number {
	try {
		return statSync(path).size;
	} catch (error) {
		const { code } = error as NodeJS.ErrnoException;
		if (code === 'ENOENT' || code === 'ENOTDIR') return 0;
		throw error;
	}
}

async function read(path: string, signal?: AbortSignal): Promise<Book> {
	const size = sizeOf(path);
	if (size === 0) return EMPTY_BOOK;
	let book = EMPTY_BOOK;
	for await (const line of readLines(createReadStream(path, { end: size - 1, signal }), markedEncoding)) {
		const text = line.ok ? line.value.trim() : undefined;
		if (text === '') continue;
		const entry = text && parseLine(text);
		book = entry ? withEntry(book, entry) : { ...book, skipped: book.skipped + 1 };
	}
	return book;
}

function bytesAt(file: number, position: number, length: number): Buffer {
	const bytes = Buffer.alloc(length);
	return bytes.subarray(0, readSync(file, bytes, 0, length, Math.max(0, position)));
}

function encode(text: string, encoding: Encoding): Buffer {
	if (encoding === 'utf-8') return Buffer.from(text);
	const bytes = Buffer.from(text, 'utf16le');
	return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** One write in append mode, which the system keeps whole among other programs' appends. */
function append(path: string, entry: Dated): void {
	mkdirSync(dirname(path), { recursive: true });
	const file = openSync(path, 'a+');
	try {
		const { size } = fstatSync(file);
		// An editor may have saved the file as UTF-16, and a line in another encoding would be unreadable.
		const encoding = markedEncoding(bytesAt(file, 0, 2));
		const newline = encode('\n', encoding);
		const torn = size > 0 && !bytesAt(file, size - newline.length, newline.length).equals(newline);
		const bytes = encode(`${torn ? '\n' : ''}${formatLine(entry)}\n`, encoding);
		if (writeSync(file, bytes) < bytes.length) throw new Error('the disk is full');
	} finally {
		closeSync(file);
	}
}

/** Names the file and the cause, without the system's codes. */
function explained(path: string, error: unknown): Error {
	const { code, errno = 0, message } = error as NodeJS.ErrnoException;
	const blocked = code === 'EEXIST' || code === 'ENOTDIR';
	const cause = blocked
		? 'a file stands where its folder should be'
		: (getSystemErrorMap().get(errno)?.[1] ?? message);
	return new Error(`${cause} (${path})`, { cause: error });
}

/** Opens the history in a file. Nothing is touched until it is read or appended to. */
export function openHistory(path: string): History {
	return {
		read: (signal) => read(path, signal).catch((error) => Promise.reject(explained(path, error))),
		append(entry) {
			try {
				append(path, entry);
			} catch (error) {
				throw explained(path, error);
			}
		},
	};
}
