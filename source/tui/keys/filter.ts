// Decides whether a key press is obeyed. It knows two kinds of accident: the repeats of a held key, and the rest of a
// typed word. It reads no clock and keeps nothing: each press is judged from its own time and the press before it.
//
// A character goes to one of three places. On a form (`takesText`) it goes into a field, and is never part of a word
// here. Elsewhere it is either a shortcut, or data that a binding marked `typed` collects, as a die's faces are.
//
// A binding has four more marks. `final` makes a move that cannot be taken back. `stray` only catches keys that do
// nothing here. `word` is the answer that its letter stands for. `leadsToEnter` expects a separate Enter to follow.

import type { Binding } from './binding.ts';

/** A held key repeats every 30 to 250 ms. The rest is an allowance for keys that arrive unevenly. */
const REPEAT_MS = 300;

/** A held key first repeats after 250 to 660 ms. So by this time, its second repeat has been sent too. */
const FIRST_REPEATS_MS = 1000;

/** The keys of a typed word come closer together than this. Separate presses about 400 ms apart stay above it. */
const WORD_MS = 375;

/** What is on show when a key is pressed. A held key works only in the context where it was first pressed. */
export type KeyContext = {
	/** Names the choices on show, or the help. */
	readonly name: string;
	/** The result on show, if there is one. Each new result is a new object. */
	readonly result?: object;
};

export type Press = {
	/** The key's name, as `nameOf` gives it. */
	readonly key: string;
	/** When the key was read, in milliseconds. On a busy machine that is well before it is handled. */
	readonly at: number;
	readonly binding?: Binding;
	readonly context: KeyContext;
	/** Whether characters are text on this screen, rather than shortcuts. */
	readonly takesText: boolean;
};

type Verdict =
	| { readonly kind: 'obey' }
	// If the press looked deliberate, the screen must say what to press instead of staying silent.
	| { readonly kind: 'ignore'; readonly needsNotice: boolean }
	// The press is obeyed after this time, or as soon as other input comes. But if it repeats first, it is dropped.
	| { readonly kind: 'wait'; readonly milliseconds: number };

/** A press with its verdict, which is all that is needed to judge the next one. */
export type JudgedPress = Press & {
	readonly verdict: Verdict;
	/** Whether it went on with a word that an earlier key began. */
	readonly isInWord: boolean;
	/** How many times in a row this key has come, counting this time. */
	readonly timesInARow: number;
};

const OBEY: Verdict = { kind: 'obey' };

/** Whether a key that comes again after this many milliseconds is being held down. */
export function isRepeatGap(gap: number): boolean {
	return gap < REPEAT_MS;
}

/** Whether two contexts show the same choices and the same result. */
export function isSameContext(one: KeyContext, other: KeyContext): boolean {
	return one.name === other.name && one.result === other.result;
}

/** Whether a key is a letter, a digit or a mark. Every other key has a longer name, such as `space`. */
function isCharacter(key: string): boolean {
	return [...key].length === 1;
}

/** Whether a press is a shortcut, a character of data or an unbound character, and not one that goes into a field. */
function isCharacterOutsideField({ key, binding, takesText }: Press): boolean {
	return !takesText && (isCharacter(key) || binding?.typed === true);
}

/** Whether a press shows that a word is being typed, by being a character that has no job of its own here. */
function beginsWord(press: Press): boolean {
	const { key, binding } = press;
	if (!isCharacterOutsideField(press)) return false;
	if (binding?.stray) return true;

	// Data that the screen asked for, such as a roll, is no word.
	if (binding?.typed) return false;

	// A binding by pattern, such as "any key stops", gives no letter a job of its own.
	const hasOwnJob = binding !== undefined && !(binding.keys instanceof RegExp);
	return !hasOwnJob && /\p{L}/u.test(key);
}

/** Whether a press is the next character or space of a typed word, or the Enter that ends it. */
function continuesWord(press: Press, last: JudgedPress): boolean {
	if (press.at - last.at >= WORD_MS || last.key === 'enter') return false;

	// People follow a typed answer with Enter, even an answer of one letter.
	if (press.key === 'enter')
		return last.isInWord || (isCharacterOutsideField(last) && !last.binding?.leadsToEnter);

	const isSpace = press.key === 'space';
	if (!isCharacterOutsideField(press) && !isSpace) return false;

	// No word has a letter three times in a row. That is someone trying a key again.
	if (press.key === last.key && last.timesInARow >= 2) return false;
	if (last.isInWord || beginsWord(last)) return true;

	// The last key did something. If it stands for an answer such as `yes`, the answer may be spelled out.
	const answer = last.binding?.word;
	return answer !== undefined && (isSpace || answer.startsWith(last.key + press.key));
}

/** The rest of a word is ignored, except on a screen that takes typed characters and sorts them out itself. */
function verdictInWord(press: Press, last: JudgedPress): Verdict {
	if (press.binding?.typed) return OBEY;

	// The second key of a word may really be a quick second shortcut, so it gets a notice, unless the first key was
	// an answer or data. Later keys get none.
	const wasPlainlyTyping = last.isInWord || last.binding?.word !== undefined || last.binding?.typed === true;
	return { kind: 'ignore', needsNotice: !wasPlainlyTyping };
}

/** Whether a key does what it did last time, and may do so over and over. */
function mayRepeat(press: Press, last: JudgedPress): boolean {
	if (press.binding?.final) return false;

	const isStillTyping = press.binding?.typed === true && last.binding?.typed === true;
	return isStillTyping || isSameContext(press.context, last.context);
}

/** Judges a key that is the same as the last one, and so may be held down. */
function verdictOnSameKey(press: Press, last: JudgedPress): Verdict {
	// Keys that only move or step back, such as the arrows, Backspace and Esc, may be held down. The exception is a
	// `final` binding, whose move cannot be taken back.
	const canAct = press.key === 'enter' || press.key === 'space' || isCharacter(press.key);
	if (!canAct && !press.binding?.final) return OBEY;

	const gap = press.at - last.at;
	if (isRepeatGap(gap)) {
		// A quick second press cannot be told from a repeat, so a key that would have acted gets a notice.
		const isRepeating = last.verdict.kind === 'obey' && mayRepeat(press, last);
		return isRepeating ? OBEY : { kind: 'ignore', needsNotice: canAct };
	}

	// A first repeat looks just like a second press, until the next repeat comes or fails to.
	if (gap < FIRST_REPEATS_MS) {
		// There is no need to wait if a repeat would be obeyed too.
		const isRightEitherWay = last.verdict.kind !== 'ignore' && mayRepeat(press, last);
		return isRightEitherWay ? OBEY : { kind: 'wait', milliseconds: REPEAT_MS };
	}

	// A terminal that has stalled sends its repeats all at once. So a move that cannot be taken back
	// waits just long enough to see whether repeats came with it.
	return press.binding?.final ? { kind: 'wait', milliseconds: 0 } : OBEY;
}

/** Judges a press, given the one before it. */
export function judge(press: Press, last: JudgedPress | undefined): JudgedPress {
	if (!last) return { ...press, verdict: OBEY, isInWord: false, timesInARow: 1 };

	const isSameKey = press.key === last.key;
	const isInWord = continuesWord(press, last);
	const noted = { ...press, isInWord, timesInARow: isSameKey ? last.timesInARow + 1 : 1 };

	if (isInWord) return { ...noted, verdict: verdictInWord(press, last) };
	if (isSameKey) return { ...noted, verdict: verdictOnSameKey(press, last) };
	return { ...noted, verdict: OBEY };
}
