// Some editors save the history as UTF-16. Entries are appended as UTF-8, so such a file must be converted first.

import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { codeOf } from '../core/reason.ts';

/** A conversion takes far less time than this, so a lock that is held for longer belongs to a process that died. */
const STALE_LOCK_MS = 2000;

/** The length of UTF-16's byte order mark, which is FE FF for big-endian text and FF FE for little-endian text. */
export const UTF16_MARK_BYTES = 2;
const BIG_ENDIAN_FIRST_BYTE = 0xfe;
const LITTLE_ENDIAN_FIRST_BYTE = 0xff;

/** Whether bytes start with UTF-16's byte order mark. The first byte decides, since UTF-8 never uses FE or FF. */
export function isUtf16([firstByte]: Buffer): boolean {
	return firstByte === BIG_ENDIAN_FIRST_BYTE || firstByte === LITTLE_ENDIAN_FIRST_BYTE;
}

/** Creates an empty file. Returns false if the file already exists. */
function tryCreateFile(path: string, mode: number): boolean {
	try {
		writeFileSync(path, '', { flag: 'wx', mode });
		return true;
	} catch (error) {
		if (codeOf(error) === 'EEXIST') return false;
		throw error;
	}
}

/**
 * Takes the lock by creating the draft, which is the file that the converted text is written to. It blocks until
 * it succeeds, and removes a draft that has kept it waiting too long.
 * The draft is created with the original's mode, so it is never open to more users than the original is.
 */
function lockDraft(draftPath: string, originalPath: string): void {
	const startedAt = Date.now();
	while (!tryCreateFile(draftPath, statSync(originalPath).mode)) {
		const isStale = Date.now() - startedAt > STALE_LOCK_MS;
		if (isStale) rmSync(draftPath, { force: true });
	}
}

/**
 * Rewrites a UTF-16 file as UTF-8. The text is written to a draft, which then replaces the file atomically.
 *
 * The draft also serves as a lock. Without a lock, two running instances of the program could convert the file together,
 * and the slower one would overwrite entries that the faster one had since appended.
 */
export function convertToUtf8(pathOrLink: string): void {
	const path = realpathSync(pathOrLink);
	const draftPath = `${path}.draft`;

	lockDraft(draftPath, path);
	try {
		const bytes = readFileSync(path);

		// Another instance may have converted the file while this one waited for the lock.
		if (!isUtf16(bytes)) return;

		const encoding = bytes[0] === LITTLE_ENDIAN_FIRST_BYTE ? 'utf-16le' : 'utf-16be';
		writeFileSync(draftPath, new TextDecoder(encoding).decode(bytes), { flush: true });

		// The umask may have taken permissions from the draft when it was created.
		chmodSync(draftPath, statSync(path).mode);
		renameSync(draftPath, path);
	} finally {
		rmSync(draftPath, { force: true });
	}
}
