// The `found` screen, which shows once a search has rolled its pattern of faces. It asks whether to search again,
// and the player either types yes or no, or highlights one of the two choices.

import { tidyWord } from '../../core/input/tidy.ts';
import type { ScreenOf } from '../features.ts';
import { DEFAULT_RULES, type ScreenRules } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { PATTERN_FORM_SCREEN } from './pattern.ts';
import type { SearchAction } from './search.ts';

/** `again` is the choice Yes, and `sendAnswer` acts on the typed text. */
export type AnswerAction =
	| { readonly type: 'search/again' | 'search/sendAnswer' }
	| { readonly type: 'search/typeAnswer'; readonly text: string }
	| { readonly type: 'search/highlightAnswer'; readonly index: number };

/** The answers that can be typed, each with whether it means to search again. */
export const ANSWERS: ReadonlyMap<string, boolean> = new Map([
	['yes', true],
	['y', true],
	['no', false],
	['n', false],
]);

const YES_INDEX = 0;
const NO_INDEX = 1;

function withAnswer(state: State, screen: ScreenOf<'found'>, answer: string, highlight: number): State {
	return {
		...state,
		screen: { ...screen, answer, refused: false },
		highlights: { ...state.highlights, found: highlight },
	};
}

/** The choice that typed text stands for. Text that is no answer leaves the highlight where it is. */
function highlightFor(state: State, text: string): number {
	const searchesAgain = ANSWERS.get(tidyWord(text));
	if (searchesAgain === undefined) return state.highlights.found ?? YES_INDEX;

	return searchesAgain ? YES_INDEX : NO_INDEX;
}

/** Acts on the typed answer. Anything but yes or no is cleared and refused. */
function sendAnswer(state: State, screen: ScreenOf<'found'>): State {
	const searchesAgain = ANSWERS.get(tidyWord(screen.answer));
	if (searchesAgain === undefined) return { ...state, screen: { ...screen, answer: '', refused: true } };

	return { ...state, screen: searchesAgain ? PATTERN_FORM_SCREEN : { kind: 'menu' } };
}

/** Applies an action to the question. The highlight follows what is typed, and moving it clears the typed text. */
export function reduceAnswer(state: State, screen: ScreenOf<'found'>, action: SearchAction): State {
	switch (action.type) {
		case 'search/again':
			return { ...state, screen: PATTERN_FORM_SCREEN };
		case 'search/highlightAnswer':
			return withAnswer(state, screen, '', action.index);
		case 'search/typeAnswer':
			return withAnswer(state, screen, action.text, highlightFor(state, action.text));
		case 'search/sendAnswer':
			return sendAnswer(state, screen);
		default:
			return state;
	}
}

/** Esc leads to the menu. What was found is the screen's result, so a held key cannot dismiss it. */
export const FOUND_SCREEN_RULES: ScreenRules<ScreenOf<'found'>> = {
	...DEFAULT_RULES,
	result: ({ found }) => found,
};
