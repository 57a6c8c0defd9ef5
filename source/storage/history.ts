// Reads and appends to the history, the file that holds one entry on each line. Several copies of the program
// may have the file open at once, and a person may have edited it.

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
import type { Dated } from '../state/records/entry.ts';
import type { History } from '../state/records/history.ts';
import { EMPTY_RECORD_BOOK, type RecordBook, withEntry } from '../state/records/record-book.ts';
import { formatLine, parseLine } from './format.ts';
import { convertToUtf8, isUtf16, UTF16_MARK_BYTES } from './utf16.ts';

const OWNER_ONLY_MODE = 0o700;

function dataFolder(): string {
	const { data } = envPaths('lucky-dice', { suffix: '' });

	// The XDG specification says to ignore a relative XDG_DATA_HOME, but env-paths uses it as it is.
	return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'lucky-dice');
}

/** Where the history lives: in `LUCKY_DICE_HOME`, or else in the platform's data folder. */
export function historyPath(): string {
	return join(process.env.LUCKY_DICE_HOME || dataFolder(), 'history.jsonl');
}

/**
 * Parses a line that an editor may have added invisible characters to. A seed may rightly hold such a character,
 * so they are removed only from a line that cannot be parsed as it is.
 */
function parseEditedLine(line: string): Dated | undefined {
	return parseLine(line.trim()) ?? parseLine(withoutInvisibles(line));
}

/** Builds the record book from the first `size` bytes of an open file, and closes the file. */
async function readRecordBook(file: number, size: number, signal?: AbortSignal): Promise<RecordBook> {
	// The decoder is loaded only when it is needed, so that the program starts quickly.
	const { decode } = await import('../decode.ts');
	const bytes = createReadStream('', { fd: file, end: size - 1, signal });

	let book = EMPTY_RECORD_BOOK;
	for await (const line of readLines(decode(bytes))) {
		const entry = line.ok ? parseEditedLine(line.value) : undefined;
		if (entry) {
			book = withEntry(book, entry);
			continue;
		}

		const isBlank = line.ok && tidy(line.value) === '';
		if (!isBlank) book = { ...book, skipped: book.skipped + 1 };
	}
	return book;
}

/** Opens a file, passes it to a callback, and closes it whatever happens. */
function withOpenFile<Value>(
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

function readBytes(file: number, position: number, length: number): Buffer {
	const buffer = Buffer.alloc(length);
	const bytesRead = readSync(file, buffer, 0, length, position);
	return buffer.subarray(0, bytesRead);
}

function appendEntry(path: string, entry: Dated): void {
	mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_MODE });

	const firstBytes = withOpenFile(path, 'a+', (file) => readBytes(file, 0, UTF16_MARK_BYTES));
	if (isUtf16(firstBytes)) convertToUtf8(path);

	withOpenFile(path, 'a+', (file, { size }) => {
		const isLastLineUnfinished = size > 0 && readBytes(file, size - 1, 1).toString() !== '\n';
		const separator = isLastLineUnfinished ? '\n' : '';

		// This is a single write in append mode, so the system never mixes it with another program's append.
		appendFileSync(file, `${separator}${formatLine(entry)}\n`);
	});
}

/** Wraps a file system error in an error that names the cause and the file, without the system's codes. */
function readableError(path: string, error: unknown): Error {
	const { code, errno = 0, message } = error as NodeJS.ErrnoException;
	const [, systemDescription = message] = getSystemErrorMap().get(errno) ?? [];

	const isFolderBlocked = code === 'EEXIST' || code === 'ENOTDIR';
	const cause = isFolderBlocked ? 'a file stands where its folder should be' : systemDescription;
	return new Error(`${cause} (${path})`, { cause: error });
}

function dailyEntriesIn(text: string): Dated[] {
	return text
		.split('\n')
		.map(parseLine)
		.filter((entry) => entry !== undefined)
		.filter((entry) => entry.kind === 'challenge' && entry.daily);
}

/** Opens the history at a path. The file is not touched until it is read or appended to. */
export function openHistory(path: string): History {
	// How many bytes have been read, and from which inode. The inode changes when the file is replaced,
	// either by an editor or by its conversion to UTF-8.
	let readSoFar = { ino: 0, size: 0 };

	/** Returns the whole lines that were appended since the last read, or every line if the file was replaced. */
	function readNewLines(file: number, { ino, size }: Stats): string {
		const isSameFile = ino === readSoFar.ino && readSoFar.size <= size;
		const start = isSameFile ? readSoFar.size : 0;
		const bytes = readBytes(file, start, size - start);

		// Another copy of the program may be halfway through writing a line, which is left for the next call.
		const length = bytes.lastIndexOf('\n') + 1;
		readSoFar = { ino, size: start + length };
		return bytes.toString('utf8', 0, length);
	}

	return {
		async read(signal) {
			try {
				if (statSync(path).size === 0) return EMPTY_RECORD_BOOK;

				// The size is taken before anything is awaited, so that entries appended after this call are left out.
				const file = openSync(path, 'r');
				readSoFar = fstatSync(file);
				return await readRecordBook(file, readSoFar.size, signal);
			} catch (error) {
				const isMissing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
				if (isMissing) return EMPTY_RECORD_BOOK;
				throw readableError(path, error);
			}
		},

		newDailyMoves() {
			try {
				return dailyEntriesIn(withOpenFile(path, 'r', readNewLines));
			} catch {
				// An unreadable file has no moves to offer. It is `read` that reports the error.
				return [];
			}
		},

		append(entry) {
			try {
				appendEntry(path, entry);
			} catch (error) {
				throw readableError(path, error);
			}
		},
	};
}
