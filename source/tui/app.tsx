import { useContext, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import { placeOf, resultOn } from '../state/screens.ts';
import { TooSmallScreen } from './frame/too-small.tsx';
import type { Binding } from './keys/binding.ts';
import { KeyFilter } from './keys/filter.ts';
import { SMALLEST_SIZE, useRoom } from './room.ts';
import { viewOf } from './screens/views.ts';
import { InputContext } from './terminal/window.ts';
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
	const { columns, rows, roomy } = useRoom();
	const input = useContext(InputContext);
	const [filter] = useState(() => new KeyFilter());
	const result = resultOn(state);
	useLayoutEffect(() => {
		if (result) filter.resultShown();
	}, [result, filter]);

	const view = viewOf(state);
	const choices = view.choices?.(state.screen, state) ?? [];
	const keys = view.keys({ state, choices, glyphs: theme.glyphs, upright: roomy }, state.screen);
	const question = keys.some(({ final }) => final) && !state.help ? placeOf(state) : undefined;
	useLayoutEffect(() => {
		if (question) filter.finalMoves.questionShown();
	}, [question, filter]);
	const press = (key: string, binding: Binding | undefined) =>
		filter.take({ key, binding, at: input.keyReadAt }, state.help || view.takesText === true, () => {
			const action = binding?.press(key);
			if (action) dispatch(action);
		});
	const fits = columns >= SMALLEST_SIZE.columns && rows >= SMALLEST_SIZE.rows;
	return (
		<ThemeContext value={theme}>
			<ViewContext value={{ state, choices, keys, dispatch, press }}>
				{fits ? <view.Component screen={state.screen} /> : <TooSmallScreen />}
			</ViewContext>
		</ThemeContext>
	);
}
