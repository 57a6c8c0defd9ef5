import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import { resultOn } from '../state/screens.ts';
import { TooSmallScreen } from './frame/too-small.tsx';
import type { Binding } from './keys/binding.ts';
import { KeyFilter } from './keys/filter.ts';
import { SMALLEST_SIZE, useRoom } from './room.ts';
import { viewOf } from './screens/views.ts';
import { type Theme, ThemeContext } from './theme.ts';
import { ViewContext } from './view.ts';

/** The full-screen app: whichever screen the session's state calls for. */
export function App({
	session: { subscribe, getState, dispatch },
	theme,
}: {
	session: Session;
	theme: Theme;
}) {
	const state = useSyncExternalStore(subscribe, getState);
	const { columns, rows } = useRoom();
	const [filter] = useState(() => new KeyFilter());
	const result = resultOn(state);
	useLayoutEffect(() => {
		if (result) filter.resultShown();
	}, [result, filter]);

	const view = viewOf(state);
	const choices = view.choices?.(state.screen, state) ?? [];
	const keys = view.keys({ state, choices, glyphs: theme.glyphs }, state.screen);
	const press = (key: string, binding: Binding | undefined) => {
		const action = filter.admits(key, binding, state.help || view.takesText === true) && binding?.press(key);
		if (action) dispatch(action);
	};
	const fits = columns >= SMALLEST_SIZE.columns && rows >= SMALLEST_SIZE.rows;
	return (
		<ThemeContext value={theme}>
			<ViewContext value={{ state, choices, keys, dispatch, press }}>
				{fits ? <view.Component screen={state.screen} /> : <TooSmallScreen />}
			</ViewContext>
		</ThemeContext>
	);
}
