import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { asText } from './io.ts';
import { errorLine, visible } from './words/visible.ts';

const FRAME = /^(?<at>\s+at )(?:[^(]* \()?(?<file>.+\.js):(?<line>\d+):(?<column>\d+)\)?(?<rest>(?: \{)?)$/;

/** Points a line of a stack at the source. Node can do this only for files loaded after it is asked to, at a cost. */
function mapped(frame: string): string {
	const { at, file, line, column, rest } = FRAME.exec(frame)?.groups ?? {};
	if (!file || !existsSync(`${file}.map`)) return frame;
	// An import of this would slow every start.
	const { SourceMap } = process.getBuiltinModule('node:module');
	const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')));
	const origin = map.findOrigin(Number(line), Number(column));
	if (!('fileName' in origin)) return frame;
	return `${at}${join(dirname(file), origin.fileName)}:${origin.lineNumber}:${origin.columnNumber}${rest}`;
}

/** Tells standard error what went wrong in one line, and adds the stack and its causes if LUCKY_DICE_DEBUG is set. */
export function reportError(error: unknown): void {
	const stack = process.env.LUCKY_DICE_DEBUG ? inspect(error).split('\n').map(mapped).map(visible) : [];
	process.stderr.write(errorLine(error) + asText(stack));
}
