// A search rolls a die until a pattern of faces comes up. This is the field for that pattern, and what the arrow keys
// do to it: they change the length that the pattern must have, or step through some suggested patterns.

import { MAX_FACES, parsePattern } from '../../core/rules/sequence.ts';
import { draftOf } from '../draft.ts';
import type { ScreenOf } from '../features.ts';
import { defineField, formScreen, withFormText } from '../forms/form.ts';
import type { State } from '../state.ts';
import type { SearchAction } from './search.ts';

export type PatternAction = { readonly type: 'search/resize' | 'search/pick'; readonly by: number };

export const PATTERN_FIELD = defineField('pattern', '', (text, draft) =>
	parsePattern(text, draft.patternLength),
);

/** The search's form as it opens, with whatever pattern was last in it. */
export const PATTERN_FORM_SCREEN: ScreenOf<'search'> = { ...formScreen('search'), isUnedited: true };

/** The shapes of the suggested patterns, in the order in which they are offered. */
const SHAPES = ['rising', 'same', 'zigzag', 'falling'] as const;

export type PatternShape = (typeof SHAPES)[number];

const FACES_OF_SHAPE: Record<PatternShape, string> = {
	rising: '123456',
	same: '1',
	zigzag: '12',
	falling: '654321',
};

/** A pattern for someone who would rather not type one. */
export type Suggestion = { readonly shape: PatternShape; readonly pattern: string };

/** The pattern of a shape, whose faces are repeated or cut to a length. */
export function patternOfShape(shape: PatternShape, length: number): string {
	return ''.padEnd(length, FACES_OF_SHAPE[shape]);
}

/** The patterns to suggest at a length. Of several shapes that give the same short pattern, the first is kept. */
export function suggestionsFor(length: number): Suggestion[] {
	const all = SHAPES.map((shape) => ({ shape, pattern: patternOfShape(shape, length) }));
	return all.filter(({ pattern }, index) => all.findIndex((other) => other.pattern === pattern) === index);
}

/**
 * The pattern that is selected in the field, so that typing replaces it. A pattern is selected if it is complete and
 * has not been edited since the form opened or suggested it. Adding a face to it could only make it too long.
 */
export function selectedPattern(state: State): string | undefined {
	const { screen } = state;
	if (screen.kind !== 'search' || !screen.isUnedited) return undefined;

	const pattern = PATTERN_FIELD.read(draftOf(state, 'search'));
	return pattern.ok ? pattern.value : undefined;
}

/** The index of the suggestion that is selected in the field, or -1 if none is. */
export function selectedSuggestionIndex(state: State): number {
	const selected = selectedPattern(state);
	return suggestionsFor(state.patternLength).findIndex(({ pattern }) => pattern === selected);
}

/** Whether Left and Right step through the suggestions. They do unless there is typed text for the caret to move through. */
export function canPickSuggestion(state: State): boolean {
	return selectedPattern(state) !== undefined || !state.drafts.search?.pattern;
}

function withSelectedPattern(state: State, pattern: string): State {
	return { ...withFormText(state, 'search', { pattern }), screen: PATTERN_FORM_SCREEN };
}

/** Steps through the suggestions, and wraps round. With none selected, forward gives the first and back the last. */
function stepSuggestion(state: State, by: number): State {
	const suggestions = suggestionsFor(state.patternLength);
	const selectedIndex = selectedSuggestionIndex(state);
	const isNoneSelected = selectedIndex === -1;
	const startIndex = isNoneSelected && by < 0 ? 0 : selectedIndex;
	const suggestion = suggestions.at((startIndex + by) % suggestions.length);

	return suggestion ? withSelectedPattern(state, suggestion.pattern) : state;
}

/** Changes the length that the pattern must have. A selected suggestion is resized too; other text is left alone. */
function resizePattern(state: State, by: number): State {
	const patternLength = Math.max(1, Math.min(state.patternLength + by, MAX_FACES));
	const suggestion = suggestionsFor(state.patternLength)[selectedSuggestionIndex(state)];
	const resized = { ...state, patternLength };
	if (suggestion) return withSelectedPattern(resized, patternOfShape(suggestion.shape, patternLength));

	// Unlike `PATTERN_FORM_SCREEN`, this screen lacks `isUnedited`, so the text is no longer selected.
	return { ...resized, screen: formScreen('search') };
}

/** Applies an action to the search's form. */
export function reducePattern(state: State, action: SearchAction): State {
	switch (action.type) {
		case 'search/pick':
			return stepSuggestion(state, action.by);
		case 'search/resize':
			return resizePattern(state, action.by);
		default:
			return state;
	}
}
