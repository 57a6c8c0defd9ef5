import type { Binding } from './binding.ts';

/** A key that is held repeats sooner than this, once it has begun; the first repeat can take longer. */
const QUIET_MS = 500;
const FIRST_REPEAT_MS = 700;
/** No finger comes back to the same key this soon. */
const REPEAT_MS = 90;
const ANSWER_MS = 1000;
const WORD_MS = 500;

type Press = {
	readonly key: string;
	readonly at: number;
	readonly binding?: Binding;
	/** Whether it is a letter or digit on a screen where those are shortcuts, and not text. */
	readonly shortcut: boolean;
	readonly inWord?: boolean;
};

const isLetter = ({ key }: Press) => /^\p{L}$/u.test(key);
const confirms = ({ key }: Press) => key === 'enter' || key === 'space';

/** Someone who types `yes` or `help` means one thing, so the rest of a word is no shortcut. */
function isRestOfWord(press: Press, last: Press): boolean {
	const beganWord = last.shortcut && isLetter(last) && (last.binding?.stray ?? !last.binding);
	const spellsOn = last.binding?.word?.startsWith(last.key + press.key) ?? false;
	return press.shortcut && press.at - last.at < WORD_MS && (last.inWord || beganWord || spellsOn);
}

/** People follow a typed answer with Enter, so that belongs to the shortcut. */
function endsAnswer(press: Press, last: Press): boolean {
	const meant = last.binding?.leadsToEnter && !last.inWord;
	return press.key === 'enter' && last.shortcut && !meant && press.at - last.at < ANSWER_MS;
}

/** A key that is held down makes a final move only once. */
function repeatsMove(press: Press, last: Press): boolean {
	return press.binding?.final === true && press.key === last.key && press.at - last.at < REPEAT_MS;
}

/** Tells a key that was meant from one that is the end of a typed answer, or is only being held down. */
export class KeyFilter {
	#last: Press = { key: '', at: Number.NEGATIVE_INFINITY, shortcut: false };
	#guardsResult = false;
	#quietAt = Number.NEGATIVE_INFINITY;

	/** Notes that a result has come up by itself. */
	resultShown(): void {
		this.#guardsResult = true;
		this.#quietAt = Math.max(this.#quietAt, performance.now() + QUIET_MS);
	}

	/** Enter and Space leave a result alone until they have been quiet. */
	#dismissesResult(press: Press): boolean {
		const held = confirms(press) && press.at < this.#quietAt;
		this.#quietAt = confirms(press) ? press.at + (held ? QUIET_MS : FIRST_REPEAT_MS) : press.at;
		this.#guardsResult &&= held;
		return this.#guardsResult;
	}

	/** Notes a key, and says whether to obey it. */
	admits(key: string, binding: Binding | undefined, takesText: boolean): boolean {
		const last = this.#last;
		const press = { key, binding, at: performance.now(), shortcut: !takesText && /^[\p{L}\d]$/u.test(key) };
		const inWord = isRestOfWord(press, last);
		this.#last = { ...press, inWord };
		return !this.#dismissesResult(press) && !inWord && !endsAnswer(press, last) && !repeatsMove(press, last);
	}
}
