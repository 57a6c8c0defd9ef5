import type { State } from '../../state/state.ts';

/** How keys are taken where they are pressed. */
export type Manner = {
	/** Whether letters and digits are shortcuts, which people may type as a word, or follow with Enter. */
	readonly words: boolean;
	/** Whether each press is a move that cannot be taken back, so that a key held down must count only once. */
	readonly final: boolean;
};

/** A key that is held repeats sooner than this, once it has begun; the first repeat can take longer. */
const QUIET_MS = 500;
const FIRST_REPEAT_MS = 700;
/** An Enter this soon after a letter ends that answer, and a letter or digit this soon after a stray letter is its word. */
const ANSWER_MS = 1000;
const WORD_MS = 500;

/** No finger comes back to the same key this soon. */
const REPEAT_MS = 90;

const LONG_AGO = Number.NEGATIVE_INFINITY;

/** How keys are taken on the screen that is showing. */
export function mannerOf({ screen, summary, help }: State): Manner {
	const kind = summary || help ? undefined : screen.kind;
	return {
		words: kind !== undefined && kind !== 'form' && kind !== 'found',
		final: kind === 'challenge' || kind === 'rules',
	};
}

/** Tells a key that was meant from one that is the end of a typed answer, or is only being held down. */
export class Habits {
	#guarded = false;
	#quietAt = LONG_AGO;
	#letterAt = LONG_AGO;
	#strayAt = LONG_AGO;
	#last = { key: '', at: LONG_AGO };

	/** Notes that a result has come up, which Enter and Space must leave alone until they have been quiet. */
	resultShown(): void {
		this.#guarded = true;
		this.#quietAt = Math.max(this.#quietAt, performance.now() + QUIET_MS);
	}

	/** Notes a key, and says whether to obey it. `known` is whether it is one of the screen's own. */
	admits(key: string, known: boolean, { words, final }: Manner): boolean {
		const now = performance.now();
		const isLetter = /^\p{L}$/u.test(key);
		const isDigit = /^\d$/.test(key);
		const spellsOn = now - this.#last.at < WORD_MS && ['ye', 'no'].includes(this.#last.key + key);
		const spells = words && (isLetter || isDigit);
		const inWord = spells && (spellsOn || now - this.#strayAt < WORD_MS);
		const endsAnswer = key === 'enter' && now - this.#letterAt < ANSWER_MS;
		// The Enter after j or k, which move a highlight, is meant. So is the one after q, which leaves.
		const leadsToEnter = known && 'jkq'.includes(key) && !inWord;
		this.#letterAt = spells && !leadsToEnter ? now : LONG_AGO;
		this.#strayAt = inWord || (words && isLetter && !known) ? now : LONG_AGO;

		const confirms = key === 'enter' || key === 'space';
		const held = confirms && now < this.#quietAt;
		this.#quietAt = confirms ? now + (held ? QUIET_MS : FIRST_REPEAT_MS) : LONG_AGO;
		this.#guarded &&= held;
		const repeats =
			final && (confirms || isLetter) && key === this.#last.key && now - this.#last.at < REPEAT_MS;
		this.#last = { key, at: now };
		return !inWord && !endsAnswer && !repeats && !this.#guarded;
	}
}
