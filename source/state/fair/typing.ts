import { countsOf, type DieKind, needsParting } from '../../core/fair/die.ts';
import { faceWritten } from '../../core/fair/input.ts';
import type { State } from '../state.ts';
import { changed, ownKind, takenBack, withRoll } from './own.ts';
/** The characters that have been typed with no pause between them, and when the last one was. */
export type Typing = { readonly text: string; readonly at: string };

const PAUSE_MS = 1500;
/** One stray key is a slip of the finger. Two together are a word or a path, whose digits are not rolls. */
const TEXT = /[^\d\s,;]{2}/;
/** No path begins with so many faces, so they stand whatever follows them. */
const SURELY_ROLLS = 8;

function valuesIn(text: string, kind: DieKind): string[] {
	return text.match(needsParting(kind) ? /\d+|[^\s,;]/gu : /[^\s,;]/gu) ?? [];
}

function rollsIn(text: string, kind: DieKind): number[] {
	return valuesIn(text, kind).flatMap((value) => faceWritten(value, kind) ?? []);
}

/** The digits that were typed last, if they are a number that nothing has ended yet. */
export function openNumber(state: State): string | undefined {
	return needsParting(ownKind(state)) ? /\d+$/.exec(state.fair.typing?.text ?? '')?.[0] : undefined;
}

/** A pause ends a word. It does not end a number that the next digit makes a face, since some people type slowly. */
function textBefore(state: State, character: string): string {
	const { typing } = state.fair;
	if (typing && Date.parse(state.now) - Date.parse(typing.at) < PAUSE_MS) return typing.text;
	const open = openNumber(state) ?? '';
	return faceWritten(open + character, ownKind(state)) && !TEXT.test(typing?.text ?? '') ? open : '';
}

function withText(state: State, before: string): State {
	const rolls = TEXT.test(before) ? [] : rollsIn(before, ownKind(state));
	const isPath = rolls.length > 0 && rolls.length < SURELY_ROLLS;
	return {
		...(isPath ? changed(state, 'text', [], countsOf(rolls, ownKind(state))) : state),
		notice: { kind: 'typedText' },
	};
}

/** A number is a roll from its first digit, so that none is lost if the program is killed. Its second digit amends that. */
function withValues(state: State, before: string, text: string): State {
	const kind = ownKind(state);
	const [was, rolls] = [rollsIn(before, kind), rollsIn(text, kind)];
	const isAmended = was.at(-1) !== rolls[was.length - 1];
	const amended = isAmended ? takenBack(state) : state;
	const next = rolls.slice(was.length - Number(isAmended)).reduce(withRoll, amended);
	// The 1 of an 11 is no slip, though it is no total either.
	const slip = valuesIn(text.replace(/(?<!\d)1$/, ''), kind).findLast((value) => !faceWritten(value, kind));
	return slip ? { ...next, notice: { kind: 'notTap', value: slip, die: kind } } : next;
}

/** Takes one character as rolls are typed. The notice of a slip stays for as long as the typing goes on. */
export function typed(state: State, character: string): State {
	const before = textBefore(state, character);
	const text = before + character;
	const next = TEXT.test(text) ? withText(state, before) : withValues(state, before, text);
	return { ...next, fair: { ...next.fair, typing: { text, at: state.now } } };
}

/** Whether what was typed last is a slip that is still being told of. It added no roll, so Backspace takes none back. */
export function hasSlipped(state: State): boolean {
	const text = textBefore(state, ' ') || (openNumber(state) ?? '');
	const last = valuesIn(text, ownKind(state)).at(-1);
	return last !== undefined && !TEXT.test(text) && !faceWritten(last, ownKind(state));
}
