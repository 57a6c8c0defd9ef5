import { sum } from '../../core/sum.ts';
import type { State } from '../state.ts';
import { changed, type Tapped, withTap } from './tapped.ts';

/** The characters that have been typed with no pause between them, and the rolls before the first. */
export type Typing = { readonly text: string; readonly at: string; readonly from: Tapped };

const PAUSE_MS = 1500;
/** One stray key is a slip of the finger. Two together are a word or a path, whose digits are not rolls. */
const TEXT = /[^\d\s,;]{2}/;
const SLIP = /[^1-6\s,;](?=[1-6\s,;]*$)/;

function typingOn({ screen, now }: State): Typing | undefined {
	const typing = screen.kind === 'fair' ? screen.typing : undefined;
	return typing && Date.parse(now) - Date.parse(typing.at) < PAUSE_MS ? typing : undefined;
}

function withTyping(state: State, typing?: Typing): State {
	return state.screen.kind === 'fair' ? { ...state, screen: { ...state.screen, typing } } : state;
}

/** Takes one character on the tapping screen. The notice of a slip stays for as long as the typing goes on. */
export function typed(state: State, character: string): State {
	const { tapped } = state.fair;
	const { text: soFar = '', from = tapped } = typingOn(state) ?? {};
	const text = soFar + character;
	const next = withTyping(state, { text, at: state.now, from });
	if (TEXT.test(text)) {
		const isClean = sum(tapped.counts) === sum(from.counts);
		return { ...(isClean ? next : changed(next, from.counts, 'text')), notice: { kind: 'typedText' } };
	}
	const [slip] = SLIP.exec(text) ?? [];
	const rolled = /[1-6]/.test(character) ? withTap(next, Number(character)) : next;
	return slip ? { ...rolled, notice: { kind: 'notTap', character: slip } } : rolled;
}

/** Takes back the last change to the rolls, unless what was typed last was a slip, which added none. */
export function takenBack(state: State): State {
	const { before } = state.fair.tapped;
	const text = typingOn(state)?.text ?? '';
	const slipped = SLIP.test(text.slice(-1)) && !TEXT.test(text);
	return withTyping(before && !slipped ? { ...state, fair: { tapped: before } } : state);
}
