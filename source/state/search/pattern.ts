import { MAX_FACES, parsePattern } from '../../core/rules/sequence.ts';
import type { ScreenOf } from '../features.ts';
import { field, formScreen, withDraft } from '../forms/form.ts';
import type { State } from '../state.ts';
import type { SearchAction } from './search.ts';

export type PatternAction = { readonly type: 'search/resize' | 'search/pick'; readonly by: number };

export const PATTERN = field('pattern', '', (text, draft) => parsePattern(text, draft.patternLength));

/** Patterns for someone who would rather not type one. Each is repeated to the length in force. */
export const READY_PATTERNS = ['123456', '111', '1212', '654321'];

function pick(state: State, index: number): State {
	const picked = (index + READY_PATTERNS.length) % READY_PATTERNS.length;
	const pattern = ''.padEnd(state.patternLength, READY_PATTERNS[picked]);
	return { ...withDraft(state, 'search', { pattern }), screen: { ...formScreen('search'), picked } };
}

/** Whether Left and Right pick a ready pattern, as they do while there is no typing for them to move through. */
export function canPick({ picked }: ScreenOf<'search'>, { drafts }: State): boolean {
	return picked !== undefined || !drafts.search?.pattern;
}

/** Applies what the arrows do to the pattern in the form. */
export function reducePattern(state: State, picked: number | undefined, action: SearchAction): State {
	if (action.type === 'search/pick') return pick(state, (picked ?? (action.by > 0 ? -1 : 0)) + action.by);
	if (action.type !== 'search/resize') return state;
	const resized = {
		...state,
		patternLength: Math.max(1, Math.min(state.patternLength + action.by, MAX_FACES)),
	};
	return picked === undefined ? resized : pick(resized, picked);
}
