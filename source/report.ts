import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { asText } from './io.ts';
import { errorLine, visible } from './words/visible.ts';

/**
 * Matches a line of a stack trace, such as `    at main (/dist/cli.js:12:34)`. The suffix is the brace
 * that `inspect` puts after the last line when the error has properties to show.
 */
const STACK_FRAME =
	/^(?<prefix>\s+at )(?:[^(]* \()?(?<file>.+\.js):(?<line>\d+):(?<column>\d+)\)?(?<suffix>(?: \{)?)$/;

/**
 * Rewrites a line of a stack trace to point at the source instead of the bundle. Other lines are unchanged.
 * Node's own support for source maps costs time, and covers only the files loaded after it is turned on.
 */
function withSourcePosition(traceLine: string): string {
	const { prefix, file, line, column, suffix } = STACK_FRAME.exec(traceLine)?.groups ?? {};
	if (!file || !existsSync(`${file}.map`)) return traceLine;

	// Importing node:module at the top of the file would slow every start.
	const { SourceMap } = process.getBuiltinModule('node:module');
	const sourceMap = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')));
	const origin = sourceMap.findOrigin(Number(line), Number(column));
	if (!('fileName' in origin)) return traceLine;

	const sourceFile = join(dirname(file), origin.fileName);
	return `${prefix}${sourceFile}:${origin.lineNumber}:${origin.columnNumber}${suffix}`;
}

/** The stack trace of an error and of its causes, as lines that are safe to print on a terminal. */
function stackTraceLines(error: unknown): string[] {
	return inspect(error).split('\n').map(withSourcePosition).map(visible);
}

/** Prints an error as one line on standard error. If LUCKY_DICE_DEBUG is set, the stack trace follows. */
export function reportError(error: unknown): void {
	const trace = process.env.LUCKY_DICE_DEBUG ? stackTraceLines(error) : [];
	process.stderr.write(errorLine(error) + asText(trace));
}
