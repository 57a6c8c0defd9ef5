// A terminal types the path of a file that is dropped on it, quoted in whatever way suits its shell.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { split } from 'shlex';

/** PowerShell's form is a command, as in `& 'C:\a b.csv'`. A quote inside the path is doubled. */
const POWERSHELL_PATH = /^&\s*'(?<path>.*)'$/;

function withoutQuotes(text: string): string {
	const powerShellPath = POWERSHELL_PATH.exec(text)?.groups?.path;
	if (powerShellPath !== undefined) return powerShellPath.replace(/(['‘’])\1/g, '$1');

	return text.replace(/^(?:&\s*)?(["'])(.*)\1$/, '$2');
}

/**
 * The path that some typed or dropped text stands for. The text may be the path as it is, in quotes, escaped for a
 * shell, or a URL. The first of these readings that names a file wins.
 */
export function pathMeant(text: string): string {
	const unquoted = withoutQuotes(text);
	const readings = [() => text, () => unquoted, () => split(text).join(' '), () => fileURLToPath(unquoted)];

	const paths = readings.flatMap((reading) => {
		try {
			return reading().replace(/^~(?=[\\/])/, () => homedir());
		} catch {
			// The text is not of this form: it has an unmatched quote, or is no URL.
			return [];
		}
	});
	return paths.find((path) => existsSync(path)) ?? unquoted;
}
