import type { Binding } from './binding.ts';
import { FinalMoves } from './final-moves.ts';

/** A key that is held repeats sooner than this, once it has begun; the first repeat can take longer. */
const QUIET_MS = 500;
const FIRST_REPEAT_MS = 700;
const ANSWER_MS = 1000;
const WORD_MS = 500;

type Press = {
	readonly key: string;
	/** When it was read, which on a busy machine is well before it is handled. */
	readonly at: number;
	readonly binding?: Binding;
	/** Whether it is a character on a screen where those are shortcuts, and not a field's text. */
	readonly shortcut: boolean;
	readonly inWord?: boolean;
};

const confirms = ({ key }: Press) => key === 'enter' || key === 'space';

/** Someone who types `yes`, `help` or a path means one thing, so the rest of a word is no shortcut. */
function isRestOfWord(press: Press, last: Press): boolean {
	const beganWord = last.shortcut && (last.binding ? last.binding.stray : /\p{L}/u.test(last.key));
	const spellsOn = last.binding?.word?.startsWith(last.key + press.key) ?? false;
	return press.shortcut && press.at - last.at < WORD_MS && (last.inWord || beganWord || spellsOn);
}

/** People follow a typed answer with Enter, so that belongs to the shortcut. */
function endsAnswer(press: Press, last: Press): boolean {
	const meant = last.binding?.leadsToEnter && !last.inWord;
	return press.key === 'enter' && last.shortcut && !meant && press.at - last.at < ANSWER_MS;
}

/** Tells a key that was meant from one that is the end of a typed answer, or is only being held down. */
export class KeyFilter {
	readonly finalMoves = new FinalMoves();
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

	/** Notes a key, and obeys it if it was meant. */
	take(pressed: Omit<Press, 'shortcut'>, takesText: boolean, obey: () => void): void {
		const { key, at, binding } = pressed;
		const last = this.#last;
		const press = { ...pressed, shortcut: !takesText && (binding?.typed ?? [...key].length === 1) };
		const inWord = isRestOfWord(press, last);
		this.#last = { ...press, inWord };
		const unmeant = this.#dismissesResult(press) || (inWord && !binding?.typed) || endsAnswer(press, last);
		this.finalMoves.take(key, at, !unmeant && binding?.final ? obey : undefined);
		if (!unmeant && !binding?.final) obey();
	}
}
