// A terminal types the path of a file that is dropped on it, quoted in whatever way suits its shell.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { split } from 'shlex';

/** PowerShell's form is a command, as in `& 'C:\a b.csv'`. A single quote inside, straight or curly, is doubled. */
const POWERSHELL_PATH = /^&\s*'(?<path>.*)'$/;

/** Text in a pair of single or double quotes, perhaps after PowerShell's `&`. */
const QUOTED_PATH = /^(?:&\s*)?(["'])(?<path>.*)\1$/;

function withoutQuotes(text: string): string {
	const powerShellPath = POWERSHELL_PATH.exec(text)?.groups?.path;
	if (powerShellPath !== undefined) return powerShellPath.replace(/(['‘’])\1/g, '$1');

	return text.replace(QUOTED_PATH, '$<path>');
}

/**
 * The path that some typed or dropped text stands for. The text may be the path as it is, in quotes, escaped for a
 * shell, or a URL. The first of these readings that names a file wins. If none does, the text is given without its
 * quotes. In each reading, a leading `~/` stands for the home folder.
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
