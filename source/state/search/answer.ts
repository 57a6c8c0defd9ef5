import { tidyWord } from '../../core/input/tidy.ts';
import type { ScreenOf } from '../features.ts';
import { formScreen } from '../forms/form.ts';
import { type ScreenRules, stillRules } from '../screen-rules.ts';
import type { State } from '../state.ts';
import type { SearchAction } from './search.ts';

export type AnswerAction =
	| { readonly type: 'search/again' | 'search/sendAnswer' }
	| { readonly type: 'search/typeAnswer'; readonly text: string }
	| { readonly type: 'search/highlightAnswer'; readonly index: number };

/** The answers to whether to search again. */
export const ANSWERS: ReadonlyMap<string, boolean> = new Map([
	['yes', true],
	['y', true],
	['no', false],
	['n', false],
]);

/** Applies the answer to whether to search again. The highlight follows what is typed, and moving it clears that. */
export function reduceAnswer(state: State, screen: ScreenOf<'found'>, action: SearchAction): State {
	const answered = (answer: string, found = state.highlights.found ?? 0): State => ({
		...state,
		screen: { ...screen, answer, refused: false },
		highlights: { ...state.highlights, found },
	});
	switch (action.type) {
		case 'search/again':
			return { ...state, screen: formScreen('search') };
		case 'search/highlightAnswer':
			return answered('', action.index);
		case 'search/typeAnswer': {
			const again = ANSWERS.get(tidyWord(action.text));
			return answered(action.text, again === undefined ? undefined : Number(!again));
		}
		case 'search/sendAnswer': {
			const again = ANSWERS.get(tidyWord(screen.answer));
			if (again === undefined) return { ...state, screen: { ...screen, answer: '', refused: true } };
			return { ...state, screen: again ? formScreen('search') : { kind: 'menu' } };
		}
		default:
			return state;
	}
}

export const FOUND: ScreenRules<ScreenOf<'found'>> = {
	...stillRules({ kind: 'menu' }),
	result: ({ found }) => found,
};
