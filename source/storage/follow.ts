// Follows the history file as it grows, much as `tail -f` does, so that one running instance of the program learns
// what other instances append. Each line of the file is one dated entry.

import type { Stats } from 'node:fs';
import { withoutInvisibles } from '../core/input/tidy.ts';
import type { Dated } from '../state/records/entry.ts';
import { parseLine } from './format.ts';
import { readBytes, withOpenFile } from './open-file.ts';
import { isUtf16, UTF16_MARK_BYTES } from './utf16.ts';

/** How far a file has been read, with enough detail to tell later whether it has only been appended to. */
export type Bookmark = {
	/** The inode changes when the file is replaced, either by an editor or by its conversion to UTF-8. */
	readonly inode: number;
	readonly position: number;
	/** The bytes just before the position. They change when an editor rewrites the file in place. */
	readonly lastBytes: Buffer;
};

/** What a file has gained since a bookmark. */
export type News = {
	readonly entries: readonly Dated[];
	/** Whether the bookmark was of no use, so that these are all the entries of the file. */
	readonly isWholeFile: boolean;
	readonly bookmark: Bookmark;
};

/** Most lines are shorter than this, so the remembered bytes include a timestamp, which makes them distinctive. */
const REMEMBERED_BYTES = 256;

/**
 * Parses a line that an editor may have added invisible characters to. A seed may rightly hold such a character,
 * so they are removed only from a line that cannot be parsed as it is.
 */
export function parseEditedLine(line: string): Dated | undefined {
	return parseLine(line.trim()) ?? parseLine(withoutInvisibles(line));
}

/** Marks a position in an open file. */
export function bookmarkAt(file: number, inode: number, position: number): Bookmark {
	const length = Math.min(position, REMEMBERED_BYTES);
	return { inode, position, lastBytes: readBytes(file, position - length, length) };
}

function isBookmarkValid(file: number, { ino }: Stats, { inode, position, lastBytes }: Bookmark): boolean {
	return ino === inode && bookmarkAt(file, inode, position).lastBytes.equals(lastBytes);
}

/** How many of these bytes can be used. Another instance may be halfway through the last line, which must then wait. */
function usableLength(bytes: Buffer): number {
	const lastLineStart = bytes.lastIndexOf('\n') + 1;
	if (lastLineStart === bytes.length) return bytes.length;

	const lacksOnlyNewline = parseEditedLine(bytes.toString('utf8', lastLineStart)) !== undefined;
	return lacksOnlyNewline ? bytes.length : lastLineStart;
}

function readNews(file: number, stats: Stats, bookmark: Bookmark | undefined): News | undefined {
	const canResume = bookmark !== undefined && isBookmarkValid(file, stats, bookmark);
	if (canResume && bookmark.position === stats.size) return undefined;

	// The program never appends to UTF-16. The next write converts such a file, and it is read then.
	if (isUtf16(readBytes(file, 0, UTF16_MARK_BYTES))) return undefined;

	const start = canResume ? bookmark.position : 0;
	const bytes = readBytes(file, start, stats.size - start);
	const length = usableLength(bytes);
	const lines = bytes.toString('utf8', 0, length).split('\n').filter(Boolean);

	return {
		entries: lines.map(parseEditedLine).filter((entry) => entry !== undefined),
		isWholeFile: !canResume,
		bookmark: bookmarkAt(file, stats.ino, start + length),
	};
}

/** The entries after a bookmark, or all of them if there is no bookmark. Gives undefined if there is no news. */
export function newsSince(path: string, bookmark: Bookmark | undefined): News | undefined {
	try {
		return withOpenFile(path, 'r', (file, stats) => readNews(file, stats, bookmark));
	} catch {
		// An unreadable file has no news to offer. The error is reported by the history's first read, or by a write.
		return undefined;
	}
}
