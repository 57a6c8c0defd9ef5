import widthOf from 'string-width';
import { MAX_LINE_LENGTH } from '../../core/input/lines.ts';
import { withoutControls } from '../../words/visible.ts';
import { charactersOf } from '../terminal/cells.ts';

/** A line being edited, split at its caret. */
export type EditedLine = { readonly before: string; readonly after: string };

// No field is this wide, so nothing farther from the caret needs to be split into characters.
const NEAR = 400;

/** Types or pastes at the caret. Text stops a little over the limit, where the field still says it is too long. */
export function insert({ before, after }: EditedLine, text: string): EditedLine {
	const room = MAX_LINE_LENGTH + 1 - [...before, ...after].length;
	return { before: before + [...withoutControls(text)].slice(0, Math.max(0, room)).join(''), after };
}

/** What an editing key does to a line, as in a shell. Any other key gives nothing. */
export function edit({ before, after }: EditedLine, key: string): EditedLine | undefined {
	const previous = () => charactersOf(before.slice(-NEAR)).at(-1) ?? '';
	const next = () => charactersOf(after.slice(0, NEAR))[0] ?? '';
	const lessOne = () => before.slice(0, before.length - previous().length);
	const lessWord = () => before.slice(0, before.trimEnd().lastIndexOf(' ') + 1);
	switch (key) {
		case 'left':
		case 'ctrl+b':
			return { before: lessOne(), after: previous() + after };
		case 'right':
		case 'ctrl+f':
			return { before: before + next(), after: after.slice(next().length) };
		case 'ctrl+left':
			return { before: lessWord(), after: before.slice(lessWord().length) + after };
		case 'ctrl+right': {
			const word = /^\s*\S*/.exec(after)?.[0] ?? '';
			return { before: before + word, after: after.slice(word.length) };
		}
		case 'home':
		case 'ctrl+a':
			return { before: '', after: before + after };
		case 'end':
		case 'ctrl+e':
			return { before: before + after, after: '' };
		case 'backspace':
			return { before: lessOne(), after };
		case 'delete':
		case 'ctrl+d':
			return { before, after: after.slice(next().length) };
		case 'ctrl+u':
			return { before: '', after: '' };
		case 'ctrl+k':
			return { before, after: '' };
		case 'ctrl+w':
			return { before: lessWord(), after };
		default:
			return undefined;
	}
}

/** Takes characters until `width` cells are full. If some are left over, the last cell is `more`. */
function fit(characters: readonly string[], width: number, more: string): string[] {
	if (widthOf(characters.join('')) <= width) return [...characters];
	const taken = [];
	let used = 1;
	for (const character of characters) {
		used += widthOf(character);
		if (used > width) break;
		taken.push(character);
	}
	return width > 0 ? [...taken, more] : [];
}

/** A mark or a joiner with nothing to join would take no cell, and throw the row's count off. */
function drawable(text: string): string[] {
	return charactersOf(text).map((character) => (widthOf(character) === 0 ? '?' : character));
}

/** The part of a line that shows in `width` cells, always with the character under the caret. */
export function windowOn(line: EditedLine, width: number, more: string): EditedLine & { caret: string } {
	const [caret = ' ', ...rest] = drawable(line.after.slice(0, NEAR));
	const free = width - widthOf(caret);
	const keptAhead = Math.min(widthOf(rest.join('')), free >> 2);
	const before = fit(drawable(line.before.slice(-NEAR)).reverse(), free - keptAhead, more)
		.reverse()
		.join('');
	return { before, caret, after: fit(rest, free - widthOf(before), more).join('') };
}
