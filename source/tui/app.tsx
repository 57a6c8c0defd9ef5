import { useContext, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import { choiceSetOf, resultOn } from '../state/screens.ts';
import type { State } from '../state/state.ts';
import { TooSmallScreen } from './frame/too-small.tsx';
import type { Binding } from './keys/binding.ts';
import { KeyFilter } from './keys/filter.ts';
import { SMALLEST_SIZE, useRoom } from './room.ts';
import { viewOf } from './screens/views.ts';
import { InputContext } from './terminal/window.ts';
import { type Theme, ThemeContext } from './theme.ts';
import { ViewContext } from './view.ts';

/**
 * Keeps the filter that drops keys which the player did not mean, such as the repeats of a held key. The filter is
 * told whenever something appears that such a key must not dismiss or answer.
 */
function useKeyFilter(state: State, keys: readonly Binding[]): KeyFilter {
	const [filter] = useState(() => new KeyFilter());

	const result = resultOn(state);
	useLayoutEffect(() => {
		if (result) filter.resultShown();
	}, [result, filter]);

	// A question here is a choice set that offers a move which cannot be undone.
	const offersFinalMove = keys.some((binding) => binding.final) && !state.isHelpOpen;
	const question = offersFinalMove ? choiceSetOf(state) : undefined;
	useLayoutEffect(() => {
		if (question) filter.finalMoves.questionShown();
	}, [question, filter]);

	return filter;
}

/** The root component of the full screen. It shows whichever screen the session's state calls for. */
export function App({ session, theme }: { session: Session; theme: Theme }) {
	const { subscribe, getState, dispatch } = session;
	const state = useSyncExternalStore(subscribe, getState);
	const room = useRoom();
	const inputEvents = useContext(InputContext);

	const view = viewOf(state);
	const choices = view.choices?.(state.screen, state) ?? [];
	const keys = view.keys({ state, choices, glyphs: theme.glyphs, upright: room.fitsTwoPanels }, state.screen);
	const filter = useKeyFilter(state, keys);

	const press = (key: string, binding: Binding | undefined) => {
		const obey = () => {
			const action = binding?.press(key);
			if (action) dispatch(action);
		};
		const lettersAreNotShortcuts = state.isHelpOpen || view.takesText === true;
		filter.take({ key, binding, at: inputEvents.keyReadAt }, lettersAreNotShortcuts, obey);
	};

	const isLargeEnough = room.columns >= SMALLEST_SIZE.columns && room.rows >= SMALLEST_SIZE.rows;
	return (
		<ThemeContext value={theme}>
			<ViewContext value={{ state, choices, keys, dispatch, press }}>
				{isLargeEnough ? <view.Component screen={state.screen} /> : <TooSmallScreen />}
			</ViewContext>
		</ThemeContext>
	);
}
