import { useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import { TooSmallScreen } from './frame/too-small.tsx';
import { useKeyFilter } from './keys/use-key-filter.ts';
import { SMALLEST_SIZE, useRoom } from './room.ts';
import { viewOf } from './screens/views.ts';
import { type Theme, ThemeContext } from './theme.ts';
import { ViewContext } from './view.ts';

/** The root component of the full screen. It shows whichever screen the session's state calls for. */
export function App({ session, theme }: { session: Session; theme: Theme }) {
	const { subscribe, getState, dispatch } = session;
	const state = useSyncExternalStore(subscribe, getState);
	const room = useRoom();

	const view = viewOf(state);
	const choices = view.choices?.(state.screen, state) ?? [];
	const keys = view.keys({ state, choices, glyphs: theme.glyphs, isRoomy: room.fitsTwoPanels }, state.screen);
	const takesText = state.isHelpOpen || view.takesText === true;

	// `press` dispatches a key's action, unless the key is only a held key's repeat or part of a typed word.
	const press = useKeyFilter(session, takesText);

	const isLargeEnough = room.columns >= SMALLEST_SIZE.columns && room.rows >= SMALLEST_SIZE.rows;
	return (
		<ThemeContext value={theme}>
			<ViewContext value={{ state, choices, keys, dispatch, press }}>
				{isLargeEnough ? <view.Component screen={state.screen} /> : <TooSmallScreen />}
			</ViewContext>
		</ThemeContext>
	);
}
