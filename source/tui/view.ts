import { createContext, useContext } from 'react';
import type { Action } from '../state/actions.ts';
import type { State } from '../state/state.ts';
import type { Habits } from './keys/filter.ts';

/** What every screen is drawn from. Parts take props instead, so that each can be drawn alone. */
export type View = { readonly state: State; readonly habits: Habits; dispatch(action: Action): void };

export const ViewContext = createContext<View | undefined>(undefined);

/** The state to show, and the way to act on it. */
export function useView(): View {
	const view = useContext(ViewContext);
	if (!view) throw new Error('A screen was drawn outside the app.');
	return view;
}
