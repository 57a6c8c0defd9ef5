// Reads and appends to the history, the file that holds one entry on each line. Several running instances of the
// program may have the file open at once, and a person may have edited it. The "record book" sums up all the entries.

import { appendFileSync, createReadStream, fstatSync, mkdirSync, openSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import envPaths from 'env-paths';
import { readLines } from '../core/input/lines.ts';
import { tidy } from '../core/input/tidy.ts';
import { codeOf } from '../core/reason.ts';
import { NO_SAVED_DICE, type SavedDice, withRollsEntry } from '../state/fair/saved.ts';
import type { Dated } from '../state/records/entry.ts';
import type { History } from '../state/records/history.ts';
import { EMPTY_RECORD_BOOK, type RecordBook, withEntry } from '../state/records/record-book.ts';
import { type Bookmark, bookmarkAt, newsSince, parseEditedLine } from './follow.ts';
import { formatLine } from './format.ts';
import { readBytes, withOpenFile } from './open-file.ts';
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

/** Builds the record book from the first `size` bytes of an open file, and closes the file. */
async function readRecordBook(file: number, size: number, signal?: AbortSignal): Promise<RecordBook> {
	// The decoder is loaded only when it is needed, so that the program starts quickly.
	const { decode } = await import('../decode.ts');
	// The path is ignored when `fd` is given. `end` is the last byte to be read.
	const bytes = createReadStream('', { fd: file, end: size - 1, signal });

	let book = EMPTY_RECORD_BOOK;
	for await (const line of readLines(decode(bytes))) {
		const entry = line.ok ? parseEditedLine(line.value) : undefined;
		if (entry) {
			book = withEntry(book, entry);
			continue;
		}

		// `skipped` counts the lines that were too long or could not be parsed.
		const isBlank = line.ok && tidy(line.value) === '';
		if (!isBlank) book = { ...book, skipped: book.skipped + 1 };
	}
	return book;
}

/** Whether a line stands anywhere after a position in the file. A file that cannot be read is taken not to hold it. */
function holdsLine(path: string, position: number, line: string): boolean {
	try {
		return withOpenFile(path, 'r', (file, { size }) =>
			readBytes(file, position, size - position).includes(line),
		);
	} catch {
		return false;
	}
}

function appendLine(path: string, line: string): void {
	withOpenFile(path, 'a+', (file, { size }) => {
		const isLastLineUnfinished = size > 0 && readBytes(file, size - 1, 1).toString() !== '\n';
		const separator = isLastLineUnfinished ? '\n' : '';

		// This is a single write in append mode, so the system never mixes it with another program's append.
		appendFileSync(file, `${separator}${line}\n`);
	});
}

function appendEntry(path: string, entry: Dated): void {
	mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_MODE });

	// Entries are written in UTF-8, so a file that an editor saved as UTF-16 must be converted first.
	const firstBytes = withOpenFile(path, 'a+', (file) => readBytes(file, 0, UTF16_MARK_BYTES));
	if (isUtf16(firstBytes)) convertToUtf8(path);

	const line = formatLine(entry);
	const sizeBefore = statSync(path).size;
	try {
		appendLine(path, line);
	} catch (error) {
		// A write can fail with only the newline left to go. Every reader counts such a line, so the entry is saved,
		// and to report a failure would have it written twice.
		if (!holdsLine(path, sizeBefore, line)) throw error;
	}
}

/** Wraps a file system error in an error that names the cause and the file, without the system's codes. */
function readableError(path: string, error: unknown): Error {
	const { code, errno = 0, message } = error as NodeJS.ErrnoException;
	const [, systemDescription = message] = getSystemErrorMap().get(errno) ?? [];

	const isFolderBlocked = code === 'EEXIST' || code === 'ENOTDIR';
	const cause = isFolderBlocked ? 'a file stands where its folder should be' : systemDescription;
	return new Error(`${cause} (${path})`, { cause: error });
}

/** Opens the history at a path. The file is not touched until it is read or appended to. */
export function openHistory(path: string): History {
	// A bookmark says how far the file has been read. New moves of the daily challenge and new saved rolls of the
	// player's real dice are asked for at different times, so each has a bookmark of its own.
	let movesBookmark: Bookmark | undefined;
	let rollsBookmark: Bookmark | undefined;

	/** The saved rolls of the player's real dice, as they stand at `rollsBookmark`. Absent until the file has been read. */
	let savedDice: SavedDice | undefined;

	async function readWholeFile(signal?: AbortSignal): Promise<RecordBook> {
		try {
			if (statSync(path).size === 0) return EMPTY_RECORD_BOOK;

			// The size is taken before anything is awaited, so that entries appended after this call are left out.
			const file = openSync(path, 'r');
			const { ino, size } = fstatSync(file);
			movesBookmark = bookmarkAt(file, ino, size);
			rollsBookmark = movesBookmark;

			return await readRecordBook(file, size, signal);
		} catch (error) {
			const isMissing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
			if (isMissing) return EMPTY_RECORD_BOOK;
			throw readableError(path, error);
		}
	}

	return {
		async read(signal) {
			const book = await readWholeFile(signal);
			savedDice = book.savedDice;
			return book;
		},

		newDailyMoves() {
			const news = newsSince(path, movesBookmark);
			if (!news) return [];

			movesBookmark = news.bookmark;
			return news.entries.filter((entry) => entry.kind === 'challenge' && entry.daily);
		},

		savedDiceNow() {
			if (!savedDice) return undefined;

			const news = newsSince(path, rollsBookmark);
			if (!news) return savedDice;

			// If the file was rewritten, the news holds all its entries, and so the dice are added up afresh.
			const earlierDice = news.isWholeFile ? NO_SAVED_DICE : savedDice;
			savedDice = news.entries.filter((entry) => entry.kind === 'rolls').reduce(withRollsEntry, earlierDice);
			rollsBookmark = news.bookmark;
			return savedDice;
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
