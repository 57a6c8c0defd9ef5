import { createContext, useContext } from 'react';
import type { Action } from '../state/actions.ts';
import type { State } from '../state/state.ts';
import type { Room } from './layout.ts';
import type { Theme } from './theme.ts';

/** What every screen is drawn from. */
export type View = {
	readonly state: State;
	readonly theme: Theme;
	readonly room: Room;
	dispatch(action: Action): void;
};

export const ViewContext = createContext<View | undefined>(undefined);

/** The state to show, the theme and the space to show it in, and the way to act on it. */
export function useView(): View {
	const view = useContext(ViewContext);
	if (!view) throw new Error('A screen was drawn outside the app.');
	return view;
}
