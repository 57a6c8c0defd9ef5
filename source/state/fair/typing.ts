// Turns single key presses into rolls of the player's own die. There is no Enter: a roll counts as soon as it is typed.
// So this file must also cope with a slip (one character or number that is no face), and with a word or a file's path
// that was typed here by mistake, whose digits are not rolls.
//
// Typing undoes a roll in only two cases. On a die with two-digit faces, a number changes until a separator ends it,
// so `1` and then `2` is one roll of 12. And once a file's name such as `4b.csv` has its extension, its digits are undone.

import { type DieKind, needsSeparators } from '../../core/fair/die.ts';
import { faceWritten } from '../../core/fair/input.ts';
import type { State } from '../state.ts';
import { ownKind, undoLastChange, withRoll } from './own-die.ts';

/** A burst of typing: characters with no pause between them. */
export type Typing = {
	readonly text: string;
	/** When the last character was typed, as an ISO 8601 timestamp. */
	readonly lastTypedAt: string;
};

/** The keys of one word come closer together than this. A longer gap ends a burst of typing. */
const PAUSE_MS = 400;

/** A run of this many faces is taken for rolls even straight after a word. A file's extension still undoes them. */
const ROLLS_BEYOND_DOUBT = 8;

/** The extensions of the files that rolls are kept in. No slip of the fingers looks like one. */
const FILE_EXTENSION = /\.(csv|tsv|txt|xls|ods)$/i;

/** Two characters in a row that are neither digits nor separators (spaces, commas or semicolons). */
const WORD_START = /[^\d\s,;]{2}/;

/** All the digits and separators at the end of some text. It always matches, if only the empty string. */
const TRAILING_NUMBERS = /(?<![\d\s,;])[\d\s,;]*$/;

/** A `1` at the end of some text, with a separator or nothing before it. */
const FINAL_LONE_ONE = /(?<![^\s,;])1$/;

/** Finds where a word or a path starts in some text, or gives -1. */
function startOfWord(text: string): number {
	return text.search(WORD_START);
}

/** One stray character is a slip of the finger, but two together mean a word or a path. */
function isWordOrPath(text: string): boolean {
	return startOfWord(text) >= 0;
}

/**
 * Splits text into the values that may each be a roll. A value is one character, unless the die has two-digit faces.
 * Then it is all that stands between two separators, so that `1o` is one bad value, and not a roll of 1.
 */
function splitValues(text: string, kind: DieKind): string[] {
	const valuePattern = needsSeparators(kind) ? /[^\s,;]+/gu : /[^\s,;]/gu;
	return text.match(valuePattern) ?? [];
}

/** The faces in some text. Slips are left out. */
function rollsIn(text: string, kind: DieKind): number[] {
	return splitValues(text, kind)
		.map((value) => faceWritten(value, kind))
		.filter((face) => face !== undefined);
}

/** Whether a value is still being typed, which is so when the last character is not a separator. */
export function isMidValue(state: State): boolean {
	return /[^\s,;]$/.test(state.fair.typing?.text ?? '');
}

/** For a die with two-digit faces, the number that was typed last, if no other character has ended it yet. */
export function openNumber(state: State): string | undefined {
	const kind = ownKind(state);
	const text = state.fair.typing?.text ?? '';
	if (!needsSeparators(kind) || !isMidValue(state) || isWordOrPath(text)) return undefined;

	return splitValues(text, kind).at(-1)?.match(/^\d+$/)?.[0];
}

/** The earlier typing that a new character continues. It is empty if the character starts a new burst. */
function textContinuedBy(state: State, character: string): string {
	const { typing } = state.fair;
	if (!typing) return '';

	const gapMs = Date.parse(state.now) - Date.parse(typing.lastTypedAt);
	if (gapMs < PAUSE_MS) return typing.text;

	// Some people type slowly, so a pause does not end a number that the next key was meant to turn into a face.
	// The letter o is a common slip for the 0 of 10 or 20. It joins the number too, so that `1o` becomes one bad
	// value and the roll of 1 is undone.
	const digits = openNumber(state) ?? '';
	const digitMeant = character === 'o' ? '0' : character;
	const completesFace = faceWritten(digits + digitMeant, ownKind(state)) !== undefined;

	return completesFace ? digits : '';
}

function withTyping(state: State, text: string): State {
	return { ...state, fair: { ...state.fair, typing: { text, lastTypedAt: state.now } } };
}

/** Undoes the rolls that a file's name such as `4b.csv` made before it could be told from rolls. */
function takeBackFileName(state: State, text: string): State {
	const wordStart = startOfWord(text);

	// Rolls were counted up to and including the word's first character, since a word is known only at its second.
	// On six sides `4b` has made a roll of 4. On twenty it is one bad value, and has made none.
	const rollsMade = rollsIn(text.slice(0, wordStart + 1), ownKind(state));
	const undone = rollsMade.reduce((current) => undoLastChange(current), state);

	// Only the word is remembered, so that a second extension cannot undo as many rolls again.
	return withTyping({ ...undone, notice: { kind: 'typedText' } }, text.slice(wordStart));
}

/** Passes over a character of a word or a path. If a long run of faces has followed the word, they are all added. */
function continueWord(state: State, text: string): State {
	const textAfterWord = text.slice(text.search(TRAILING_NUMBERS));
	const rolls = rollsIn(textAfterWord, ownKind(state));
	if (rolls.length >= ROLLS_BEYOND_DOUBT) return withTyping(rolls.reduce(withRoll, state), textAfterWord);

	return withTyping({ ...state, notice: { kind: 'typedText' } }, text);
}

/**
 * Adds the rolls that `text` has and `earlierText` had not. A number counts as a roll from its first digit,
 * so that no roll is lost if the program is killed. A second character of the same number therefore undoes the
 * roll that the first made.
 */
function addNewRolls(state: State, earlierText: string, text: string): State {
	const kind = ownKind(state);
	const earlierRolls = rollsIn(earlierText, kind);
	const rolls = rollsIn(text, kind);

	const lastIndex = earlierRolls.length - 1;
	const isLastRollAmended = earlierRolls[lastIndex] !== rolls[lastIndex];
	if (isLastRollAmended) return rolls.slice(lastIndex).reduce(withRoll, undoLastChange(state));

	return rolls.slice(earlierRolls.length).reduce(withRoll, state);
}

/** Gives notice of the latest slip in a burst of typing, if there is one. */
function withSlipNotice(state: State, text: string): State {
	const kind = ownKind(state);

	// A final lone 1 is no total of two dice, but it is no slip either: it may be the start of 10, 11 or 12.
	const settledText = text.replace(FINAL_LONE_ONE, '');
	const slip = splitValues(settledText, kind).findLast((value) => !faceWritten(value, kind));

	return slip ? { ...state, notice: { kind: 'notFace', value: slip, die: kind } } : state;
}

/** Takes one typed character. The notice of a slip stays for as long as the burst of typing goes on. */
export function typeCharacter(state: State, character: string): State {
	const earlierText = textContinuedBy(state, character);
	const text = earlierText + character;
	if (FILE_EXTENSION.test(text)) return takeBackFileName(state, text);
	if (isWordOrPath(text)) return continueWord(state, text);

	const withNewRolls = addNewRolls(state, earlierText, text);
	return withTyping(withSlipNotice(withNewRolls, text), text);
}

/** Whether the last thing typed was a slip or a word. It added no roll, so the Backspace that follows must undo none. */
export function endsInSlip(state: State): boolean {
	const kind = ownKind(state);
	const text = state.fair.typing?.text ?? '';
	if (isWordOrPath(text)) return true;

	const lastValue = splitValues(text, kind).at(-1);
	return lastValue !== undefined && !faceWritten(lastValue, kind);
}
