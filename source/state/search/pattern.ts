// The field for the pattern to search for, and what the arrow keys do to it:
// they change the pattern's length, or step through some ready-made patterns.

import { MAX_FACES, parsePattern } from '../../core/rules/sequence.ts';
import type { ScreenOf } from '../features.ts';
import { defineField, formScreen, withFormText } from '../forms/form.ts';
import type { State } from '../state.ts';
import type { SearchAction } from './search.ts';

export type PatternAction = { readonly type: 'search/resize' | 'search/pick'; readonly by: number };

export const PATTERN_FIELD = defineField('pattern', '', (text, draft) =>
	parsePattern(text, draft.patternLength),
);

/** Patterns for someone who would rather not type one. Each is repeated or cut to the chosen length. */
export const READY_PATTERNS = ['123456', '111', '1212', '654321'];

/** Puts a ready-made pattern in the field. An index just past either end of the list wraps round. */
function pickReadyPattern(state: State, index: number): State {
	const picked = (index + READY_PATTERNS.length) % READY_PATTERNS.length;
	const pattern = ''.padEnd(state.patternLength, READY_PATTERNS[picked]);

	return { ...withFormText(state, 'search', { pattern }), screen: { ...formScreen('search'), picked } };
}

/** Steps through the ready-made patterns. With none picked yet, forward gives the first and back gives the last. */
function stepReadyPattern(state: State, picked: number | undefined, by: number): State {
	if (picked !== undefined) return pickReadyPattern(state, picked + by);
	return pickReadyPattern(state, by > 0 ? by - 1 : by);
}

/** Changes the length that the pattern must have. A ready-made pattern follows it; typed text is left alone. */
function resizePattern(state: State, picked: number | undefined, by: number): State {
	const patternLength = Math.max(1, Math.min(state.patternLength + by, MAX_FACES));
	const resized = { ...state, patternLength };

	return picked === undefined ? resized : pickReadyPattern(resized, picked);
}

/** Whether Left and Right pick a ready-made pattern. They do unless there is typed text for the caret to move through. */
export function canPickSuggestion({ picked }: ScreenOf<'search'>, { drafts }: State): boolean {
	return picked !== undefined || !drafts.search?.pattern;
}

/** Applies an action to the search's form. */
export function reducePattern(state: State, { picked }: ScreenOf<'search'>, action: SearchAction): State {
	switch (action.type) {
		case 'search/pick':
			return stepReadyPattern(state, picked, action.by);
		case 'search/resize':
			return resizePattern(state, picked, action.by);
		default:
			return state;
	}
}
