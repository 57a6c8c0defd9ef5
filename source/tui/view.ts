/** What each screen supplies to the app, and what the app supplies to each screen in return. */
import { createContext, type ReactElement, useContext, useEffect, useEffectEvent } from 'react';
import type { FeatureAction, Screen, ScreenOf } from '../state/features.ts';
import type { Action, State } from '../state/state.ts';
import type { Binding } from './keys/binding.ts';
import type { Choice, KeySource } from './keys/common.ts';
import { type Room, useRoom } from './room.ts';
import { type Theme, useTheme } from './theme.ts';

/** What one kind of screen supplies: its component, its choices and its key bindings. */
export type ScreenView<Kind extends Screen['kind'] = Screen['kind']> = {
	Component(props: { screen: ScreenOf<Kind> }): ReactElement;
	/** The actions that can be highlighted, in order. A list's items and a form's fields are not choices. */
	choices?(screen: ScreenOf<Kind>, state: State): Choice[];
	keys(source: KeySource, screen: ScreenOf<Kind>): Binding[];
	/** Whether letters are typed into a field on this screen, rather than being shortcuts. */
	readonly takesText?: boolean;
};

/** What the app supplies to the current screen. Components in `parts/` take props instead, so each can be drawn alone. */
export type View = Pick<KeySource, 'state' | 'choices'> & {
	readonly keys: readonly Binding[];
	dispatch(action: Action): void;
	/** Dispatches the action that a key is bound to, unless the key is only a held key's repeat or part of a typed word. */
	press(key: string, binding: Binding | undefined): void;
};

export const ViewContext = createContext<View | undefined>(undefined);

/** Everything that a screen draws from: the state and the ways to act on it, the window's room, and the theme. */
export function useView(): View & Room & Theme {
	const view = useContext(ViewContext);
	if (!view) throw new Error('A screen was drawn outside the app.');

	return { ...view, ...useRoom(), ...useTheme() };
}

/** Dispatches an action once, after a delay. Each new `trigger` restarts the timer, and an undefined one stops it. */
export function useTimer(trigger: unknown, milliseconds: number, action: FeatureAction): void {
	const { dispatch } = useView();
	// The wrapper tells the reducer that the player did not act, so any message on show is kept.
	const onTimeout = useEffectEvent(() => dispatch({ type: 'timer/ended', action }));

	useEffect(() => {
		if (trigger === undefined) return;

		const timer = setTimeout(() => onTimeout(), milliseconds);
		return () => clearTimeout(timer);
	}, [trigger, milliseconds]);
}
