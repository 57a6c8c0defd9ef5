import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { STYLES } from './terminal/cells.ts';
import type { WindowSize } from './terminal/window.ts';

export const SMALLEST_SIZE: WindowSize = { columns: 40, rows: 16 };

/** The space that a screen has between its header and footer. */
export type Room = {
	readonly width: number;
	readonly height: number;
	readonly margin: number;
	/** Whether the window is at or near the design size, and so has space for side panels. */
	readonly roomy: boolean;
	readonly footerRule: boolean;
};

/** Where the second of two even panels starts in a roomy window. */
export const HALF = 38;

const ROOMY = { width: 2 * HALF, height: 20 };
const CHROME_ROWS = 3;

/** Divides a window between the chrome and a screen. Margins and the lower rule go before any content does. */
export function roomIn({ columns, rows }: WindowSize): Room {
	const roomy = columns >= ROOMY.width && rows - CHROME_ROWS >= ROOMY.height;
	const least = roomy ? ROOMY : { width: SMALLEST_SIZE.columns, height: SMALLEST_SIZE.rows - CHROME_ROWS };
	const margin = Math.min(2, (columns - least.width) >> 1);
	const footerRule = rows - CHROME_ROWS > least.height;
	return {
		width: columns - 2 * margin,
		height: rows - CHROME_ROWS - (footerRule ? 1 : 0),
		margin,
		roomy,
		footerRule,
	};
}

/** How many cells a line takes. */
export function widthOf(line: string): number {
	return stringWidth(line);
}

/** Wraps paragraphs to a width, passing over any that are absent. */
export function wrap(width: number, ...paragraphs: (string | undefined)[]): string[] {
	return paragraphs.flatMap((text) => {
		if (text === undefined) return [];
		if (widthOf(text) <= width) return [text];
		// wrap-ansi drops a 256-colour style at a break, so each line replays the styles before it.
		const lines = wrapAnsi(text, width, { hard: true }).split('\n');
		return lines.map((line, row) => (lines.slice(0, row).join('').match(STYLES) ?? []).join('') + line);
	});
}

/** Pads a line with spaces to a width. */
export function pad(line: string, width: number): string {
	return line + ' '.repeat(Math.max(0, width - widthOf(line)));
}

/** Puts one text at each end of a line, or only the first where they would meet. */
export function spread(left: string, right: string, width: number): string {
	return widthOf(left) + widthOf(right) < width ? pad(left, width - widthOf(right)) + right : left;
}

/** Centres lines as one block. */
export function centre(lines: readonly string[], width: number): string[] {
	const indent = ' '.repeat(Math.max(0, width - Math.max(...lines.map(widthOf))) >> 1);
	return lines.map((line) => indent + line);
}

/** Sets two blocks side by side, the second from a given column. */
export function beside(left: readonly string[], column: number, right: readonly string[]): string[] {
	return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
		right[row] ? pad(left[row] ?? '', column) + right[row] : (left[row] ?? ''),
	);
}

/** Adds blank lines until a block has a height, so that what follows it never moves. */
export function reserve(lines: readonly string[], height: number): string[] {
	return [...lines, ...new Array<string>(Math.max(0, height - lines.length)).fill('')];
}

/** Stacks blocks, with a blank line between those that are not empty. */
export function stack(...blocks: (readonly string[])[]): string[] {
	return blocks.flatMap((block) => (block.length > 0 ? ['', ...block] : [])).slice(1);
}
