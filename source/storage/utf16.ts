import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { codeOf } from '../core/reason.ts';

/** A copy that is converting the file takes far less than this. After it, the copy has died. */
const PATIENCE_MS = 2000;

/** Whether a file starts with a mark of UTF-16, whose two bytes never occur in UTF-8. */
export function isUtf16([first = 0]: Buffer): boolean {
	return first >= 0xfe;
}

function claimed(draft: string, mode: number): boolean {
	try {
		writeFileSync(draft, '', { flag: 'wx', mode });
		return true;
	} catch (error) {
		if (codeOf(error) === 'EEXIST') return false;
		throw error;
	}
}

/** Rewrites a file that an editor saved as UTF-16. The new file takes the place of the old at one stroke. */
export function convertToUtf8(link: string): void {
	const path = realpathSync(link);
	// Only one copy of the program holds the draft, or a slower one would undo what the first had since appended.
	const draft = `${path}.draft`;
	for (const start = Date.now(); !claimed(draft, statSync(path).mode); ) {
		if (Date.now() - start > PATIENCE_MS) rmSync(draft, { force: true });
	}
	try {
		const bytes = readFileSync(path);
		if (!isUtf16(bytes)) return;
		writeFileSync(draft, new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be').decode(bytes), {
			flush: true,
		});
		renameSync(draft, path);
	} finally {
		rmSync(draft, { force: true });
	}
}
