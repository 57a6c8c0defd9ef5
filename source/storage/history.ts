import {
	appendFileSync,
	closeSync,
	createReadStream,
	fstatSync,
	mkdirSync,
	openSync,
	readSync,
	type Stats,
	statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import envPaths from 'env-paths';
import { readLines } from '../core/input/lines.ts';
import { tidy, withoutInvisibles } from '../core/input/tidy.ts';
import { codeOf } from '../core/reason.ts';
import { type Book, type Dated, EMPTY_BOOK, type History, withEntry } from '../state/records/book.ts';
import { formatLine, parseLine } from './format.ts';
import { convertToUtf8, isUtf16 } from './utf16.ts';

function dataFolder(): string {
	const { data } = envPaths('lucky-dice', { suffix: '' });
	// The XDG specification has a relative path ignored, and env-paths would follow it.
	return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'lucky-dice');
}

/** Where the history lives: in `LUCKY_DICE_HOME`, or else in the platform's data folder. */
export function historyPath(): string {
	return join(process.env.LUCKY_DICE_HOME || dataFolder(), 'history.jsonl');
}

/** A seed may hold an invisible character, so those are dropped only from a line that cannot be read as it is. */
function entryIn(line: string): Dated | undefined {
	return parseLine(line.trim()) ?? parseLine(withoutInvisibles(line));
}

async function read(file: number, size: number, signal?: AbortSignal): Promise<Book> {
	const { decode } = await import('../decode.ts');
	let book = EMPTY_BOOK;
	for await (const line of readLines(decode(createReadStream('', { fd: file, end: size - 1, signal })))) {
		const entry = line.ok && entryIn(line.value);
		if (entry) book = withEntry(book, entry);
		else if (!line.ok || tidy(line.value) !== '') book = { ...book, skipped: book.skipped + 1 };
	}
	return book;
}

function withFile<Value>(path: string, flags: string, use: (file: number, stats: Stats) => Value): Value {
	const file = openSync(path, flags);
	try {
		return use(file, fstatSync(file));
	} finally {
		closeSync(file);
	}
}

function bytesAt(file: number, position: number, length: number): Buffer {
	const bytes = Buffer.alloc(length);
	return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

/** One write in append mode, which the system keeps whole among other programs' appends. */
function append(path: string, entry: Dated): void {
	mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
	if (withFile(path, 'a+', (file) => isUtf16(bytesAt(file, 0, 2)))) convertToUtf8(path);
	withFile(path, 'a+', (file, { size }) => {
		const torn = size > 0 && bytesAt(file, size - 1, 1).toString() !== '\n';
		appendFileSync(file, `${torn ? '\n' : ''}${formatLine(entry)}\n`);
	});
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
	// How much has been read, and of which file: converting it, or an editor, puts another in its place.
	let seen = { ino: 0, size: 0 };
	return {
		async read(signal) {
			try {
				if (statSync(path).size === 0) return EMPTY_BOOK;
				// Opened before anything is awaited, so that what is appended after the call is left out.
				const file = openSync(path, 'r');
				seen = fstatSync(file);
				return await read(file, seen.size, signal);
			} catch (error) {
				if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return EMPTY_BOOK;
				throw explained(path, error);
			}
		},
		newDailyMoves() {
			try {
				return withFile(path, 'r', (file, { ino, size }) => {
					const from = ino === seen.ino && seen.size <= size ? seen.size : 0;
					const bytes = bytesAt(file, from, size - from);
					// Another copy may be in the middle of a line.
					const length = bytes.lastIndexOf('\n') + 1;
					seen = { ino, size: from + length };
					const entries = bytes.toString('utf8', 0, length).split('\n').map(parseLine);
					return entries.flatMap((entry) => (entry?.kind === 'challenge' && entry.daily ? [entry] : []));
				});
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
