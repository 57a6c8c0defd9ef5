// Turns single key presses into rolls of the player's own die. There is no Enter: a roll counts as soon as it is typed.
// So this file must also cope with a slip (one character or number that is no face), and with a word or a file's path
// that was typed here by mistake, whose digits are not rolls.

import { countsOf, type DieKind, needsSeparators } from '../../core/fair/die.ts';
import { faceWritten } from '../../core/fair/input.ts';
import type { State } from '../state.ts';
import { changeCounts, ownKind, undoLastChange, withRoll } from './own-die.ts';

/** A burst of typing: characters with no pause between them. */
export type Typing = {
	readonly text: string;
	/** When the last character was typed, as an ISO 8601 timestamp. */
	readonly lastTypedAt: string;
};

/** A gap of this length ends a burst of typing. */
const PAUSE_MS = 1500;

/** No path begins with this many faces, so they stay as rolls whatever follows them. */
const ROLLS_BEYOND_DOUBT = 8;

/** One stray character is a slip of the finger, but two together mean a word or a path. */
function isWordOrPath(text: string): boolean {
	return /[^\d\s,;]{2}/.test(text);
}

/** Splits text into single characters, dropping separators. A die with two-digit faces keeps its numbers whole. */
function splitValues(text: string, kind: DieKind): string[] {
	const valuePattern = needsSeparators(kind) ? /\d+|[^\s,;]/gu : /[^\s,;]/gu;
	return text.match(valuePattern) ?? [];
}

/** The faces in some text. Slips are left out. */
function rollsIn(text: string, kind: DieKind): number[] {
	return splitValues(text, kind)
		.map((value) => faceWritten(value, kind))
		.filter((face) => face !== undefined);
}

/** For a die with two-digit faces, the number that was typed last, if no other character has ended it yet. */
export function openNumber(state: State): string | undefined {
	if (!needsSeparators(ownKind(state))) return undefined;
	return /\d+$/.exec(state.fair.typing?.text ?? '')?.[0];
}

/** The earlier typing that a new character continues. It is empty if the character starts a new burst. */
function textContinuedBy(state: State, character: string): string {
	const { typing } = state.fair;
	if (!typing) return '';

	const gapMs = Date.parse(state.now) - Date.parse(typing.lastTypedAt);
	if (gapMs < PAUSE_MS) return typing.text;

	// Some people type slowly, so a pause does not end a number that the next digit turns into a face.
	const digits = openNumber(state) ?? '';
	const completesFace = faceWritten(digits + character, ownKind(state)) !== undefined;

	return completesFace && !isWordOrPath(typing.text) ? digits : '';
}

/** Says that a word or a path is being typed, and removes the rolls that its first digits were taken for. */
function rejectText(state: State, earlierText: string): State {
	const kind = ownKind(state);

	// If the earlier text was already known to be a word, its digits have been dealt with.
	const rolls = isWordOrPath(earlierText) ? [] : rollsIn(earlierText, kind);
	const wereMistaken = rolls.length > 0 && rolls.length < ROLLS_BEYOND_DOUBT;
	const next = wereMistaken ? changeCounts(state, 'text', { removed: countsOf(rolls, kind) }) : state;

	return { ...next, notice: { kind: 'typedText' } };
}

/**
 * Adds the rolls that `text` has and `earlierText` had not. A number counts as a roll from its first digit,
 * so that no roll is lost if the program is killed. A second digit therefore undoes the roll that the first made.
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
	const settledText = text.replace(/(?<!\d)1$/, '');
	const slip = splitValues(settledText, kind).findLast((value) => !faceWritten(value, kind));

	return slip ? { ...state, notice: { kind: 'notTap', value: slip, die: kind } } : state;
}

/** Takes one typed character. The notice of a slip stays for as long as the burst of typing goes on. */
export function typeCharacter(state: State, character: string): State {
	const earlierText = textContinuedBy(state, character);
	const text = earlierText + character;

	const next = isWordOrPath(text)
		? rejectText(state, earlierText)
		: withSlipNotice(addNewRolls(state, earlierText, text), text);

	return { ...next, fair: { ...next.fair, typing: { text, lastTypedAt: state.now } } };
}

/** Whether the last value typed is a slip that is still current. A slip added no roll, so Backspace must undo none. */
export function endsInSlip(state: State): boolean {
	const kind = ownKind(state);

	// A space would continue the burst only if there has been no pause. After a pause, an unended number still counts.
	const currentBurst = textContinuedBy(state, ' ');
	const text = currentBurst || (openNumber(state) ?? '');
	const lastValue = splitValues(text, kind).at(-1);

	return lastValue !== undefined && !isWordOrPath(text) && !faceWritten(lastValue, kind);
}
