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
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import envPaths from 'env-paths';
import { readLines } from '../core/input/lines.ts';
import { type Book, type Dated, EMPTY_BOOK, type History, withEntry } from '../state/records/book.ts';
import { formatLine, parseLine } from './format.ts';

function dataFolder(): string {
	const { data } = envPaths('lucky-dice', { suffix: '' });
	// The XDG specification has a relative path ignored, and env-paths would follow it.
	return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'lucky-dice');
}

/** Where the history lives: in `LUCKY_DICE_HOME`, or else in the platform's data folder. */
export function historyPath(): string {
	return join(process.env.LUCKY_DICE_HOME || dataFolder(), 'history.jsonl');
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

async function read(path: string, size: number, signal?: AbortSignal): Promise<Book> {
	if (size === 0) return EMPTY_BOOK;
	const { decode } = await import('../decode.ts');
	let book = EMPTY_BOOK;
	for await (const line of readLines(decode(createReadStream(path, { end: size - 1, signal })))) {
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

/** The daily moves among the whole lines after some bytes, and where those lines end. */
function dailyMovesAfter(path: string, start: number): { moves: Dated[]; end: number } {
	const file = openSync(path, 'r');
	try {
		const { size } = fstatSync(file);
		const from = Math.min(start, size);
		const bytes = bytesAt(file, from, size - from);
		const length = bytes.lastIndexOf('\n') + 1;
		// These lines are all ASCII, which UTF-16 only pads with zeros.
		const lines = bytes.toString('latin1', 0, length).replaceAll('\0', '').split('\n');
		const entries = lines.flatMap((line) => parseLine(line) ?? []);
		return {
			moves: entries.filter((entry) => entry.kind === 'challenge' && entry.daily),
			end: from + length,
		};
	} finally {
		closeSync(file);
	}
}

/** An editor may have saved the file as UTF-16, and a line in another encoding would be unreadable. */
function encode(text: string, mark: string): Buffer {
	if (mark === 'fffe') return Buffer.from(text, 'utf16le');
	return mark === 'feff' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text);
}

/** One write in append mode, which the system keeps whole among other programs' appends. */
function append(path: string, entry: Dated): void {
	mkdirSync(dirname(path), { recursive: true });
	const file = openSync(path, 'a+');
	try {
		const { size } = fstatSync(file);
		const mark = bytesAt(file, 0, 2).toString('hex');
		const newline = encode('\n', mark);
		// Half a UTF-16 unit is made whole, or every unit after it would be read out of step.
		const padding = Buffer.alloc(size % newline.length);
		const ended =
			padding.length === 0 && bytesAt(file, size - newline.length, newline.length).equals(newline);
		const bytes = Buffer.concat([
			padding,
			encode(`${size === 0 || ended ? '' : '\n'}${formatLine(entry)}\n`, mark),
		]);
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
	let seen = 0;
	return {
		async read(signal) {
			try {
				// Taken before anything is awaited, so that what is appended after the call is left out.
				seen = sizeOf(path);
				return await read(path, seen, signal);
			} catch (error) {
				throw explained(path, error);
			}
		},
		newDailyMoves() {
			try {
				const { moves, end } = dailyMovesAfter(path, seen);
				seen = end;
				return moves;
			} catch {
				// A file that cannot be read is told of by the read, and no other copy's moves can be had from it.
				return [];
			}
		},
		append(entry) {
			try {
				append(path, entry);
			} catch (error) {
				throw explained(path, error);
			}
		},
	};
}
