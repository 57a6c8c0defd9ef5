// The pure logic of a text field: what typing and editing keys do to a line, and which part of it shows.
// A "character" here is what a reader sees as one, so an emoji or an accented letter is never split.
import widthOf from 'string-width';
import { MAX_LINE_LENGTH } from '../../core/input/lines.ts';
import { withoutControls } from '../../words/visible.ts';
import { charactersOf } from '../terminal/cells.ts';

/** A line being edited, split at its caret. */
export type EditedLine = { readonly before: string; readonly after: string };

/** What a field shows: the character under the caret, and the text that fits on either side. */
type VisiblePart = { readonly before: string; readonly caret: string; readonly after: string };

/** No field is this wide, so text that is farther from the caret never has to be split into characters. */
const MAX_DISTANCE_FROM_CARET = 400;

/** When a line is too long for its field, this share of the width is reserved for the text after the caret. */
const SHARE_AFTER_CARET = 1 / 4;

/** Inserts text at the caret. The line may exceed its limit by one, so that the field can say it is too long. */
export function insertText({ before, after }: EditedLine, text: string): EditedLine {
	const codePointCount = [...before, ...after].length;
	const room = Math.max(0, MAX_LINE_LENGTH + 1 - codePointCount);
	const inserted = [...withoutControls(text)].slice(0, room).join('');
	return { before: before + inserted, after };
}

function lastCharacter(text: string): string {
	return charactersOf(text.slice(-MAX_DISTANCE_FROM_CARET)).at(-1) ?? '';
}

function firstCharacter(text: string): string {
	return charactersOf(text.slice(0, MAX_DISTANCE_FROM_CARET))[0] ?? '';
}

/** The last word of a text, with any spaces that follow it. */
function lastWord(text: string): string {
	return text.slice(text.trimEnd().lastIndexOf(' ') + 1);
}

/** The first word of a text, with any spaces that precede it. */
function firstWord(text: string): string {
	return /^\s*\S*/.exec(text)?.[0] ?? '';
}

function withoutSuffix(text: string, suffix: string): string {
	return text.slice(0, text.length - suffix.length);
}

function moveLeftOver({ before, after }: EditedLine, skippedText: string): EditedLine {
	return { before: withoutSuffix(before, skippedText), after: skippedText + after };
}

function moveRightOver({ before, after }: EditedLine, skippedText: string): EditedLine {
	return { before: before + skippedText, after: after.slice(skippedText.length) };
}

/** Applies an editing key to a line, as a shell would. Returns undefined for any other key. */
export function applyEditingKey(line: EditedLine, keyName: string): EditedLine | undefined {
	const { before, after } = line;

	switch (keyName) {
		case 'left':
		case 'ctrl+b':
			return moveLeftOver(line, lastCharacter(before));
		case 'right':
		case 'ctrl+f':
			return moveRightOver(line, firstCharacter(after));
		case 'ctrl+left':
			return moveLeftOver(line, lastWord(before));
		case 'ctrl+right':
			return moveRightOver(line, firstWord(after));
		case 'home':
		case 'ctrl+a':
			return moveLeftOver(line, before);
		case 'end':
		case 'ctrl+e':
			return moveRightOver(line, after);
		case 'backspace':
			return { before: withoutSuffix(before, lastCharacter(before)), after };
		case 'delete':
		case 'ctrl+d':
			return { before, after: after.slice(firstCharacter(after).length) };
		case 'ctrl+u':
			return { before: '', after: '' };
		case 'ctrl+k':
			return { before, after: '' };
		case 'ctrl+w':
			return { before: withoutSuffix(before, lastWord(before)), after };
		default:
			return undefined;
	}
}

/** Takes as many characters as fit in `width` cells. If some are left over, the ellipsis takes the last cell. */
function takeFitting(characters: readonly string[], width: number, ellipsis: string): string[] {
	if (widthOf(characters.join('')) <= width) return [...characters];
	if (width <= 0) return [];

	const taken = [];
	let freeCells = width - 1;
	for (const character of characters) {
		freeCells -= widthOf(character);
		if (freeCells < 0) break;
		taken.push(character);
	}
	return [...taken, ellipsis];
}

/** Splits text into characters. A lone accent or joiner has no width and would upset the row, so it shows as `?`. */
function drawableCharacters(text: string): string[] {
	return charactersOf(text).map((character) => (widthOf(character) === 0 ? '?' : character));
}

/** The part of a line that shows in `width` cells, which always includes the caret. The ellipsis is one cell wide. */
export function visiblePart(line: EditedLine, width: number, ellipsis: string): VisiblePart {
	const charactersBefore = drawableCharacters(line.before.slice(-MAX_DISTANCE_FROM_CARET));
	const [caret = ' ', ...charactersAfter] = drawableCharacters(line.after.slice(0, MAX_DISTANCE_FROM_CARET));

	const freeWidth = width - widthOf(caret);
	const reservedAfter = Math.min(
		widthOf(charactersAfter.join('')),
		Math.floor(freeWidth * SHARE_AFTER_CARET),
	);

	// The text before the caret is fitted backwards, because the characters nearest the caret matter most.
	const nearestFirst = takeFitting(charactersBefore.reverse(), freeWidth - reservedAfter, ellipsis);
	const before = nearestFirst.reverse().join('');
	const after = takeFitting(charactersAfter, freeWidth - widthOf(before), ellipsis).join('');
	return { before, caret, after };
}
