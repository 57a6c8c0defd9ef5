import { createContext, type ReactElement, useContext, useEffect, useEffectEvent } from 'react';
import type { FeatureAction, Screen, ScreenOf } from '../state/features.ts';
import type { Action, State } from '../state/state.ts';
import type { Binding } from './keys/binding.ts';
import type { Choice, KeySource } from './keys/common.ts';
import { type Room, useRoom } from './room.ts';
import { type Theme, useTheme } from './theme.ts';

/** A screen as the player meets it: its picture, its choices and its keys. */
export type ScreenView<Kind extends Screen['kind'] = Screen['kind']> = {
	Component(props: { screen: ScreenOf<Kind> }): ReactElement;
	/** What can be highlighted, in order. A list's entries and a form's fields are not choices. */
	choices?(screen: ScreenOf<Kind>, state: State): Choice[];
	keys(source: KeySource, screen: ScreenOf<Kind>): Binding[];
	/** Whether letters are text here, and not shortcuts. */
	readonly takesText?: boolean;
};

/** What every screen is drawn from. Parts take props instead, so that each can be drawn alone. */
export type View = Pick<KeySource, 'state' | 'choices'> & {
	readonly keys: readonly Binding[];
	dispatch(action: Action): void;
	/** Does what a key is bound to, if it was meant. */
	press(key: string, binding: Binding | undefined): void;
};

export const ViewContext = createContext<View | undefined>(undefined);

/** The state to show, the room and the look to show it in, and the way to act on it. */
export function useView(): View & Room & Theme {
	const view = useContext(ViewContext);
	if (!view) throw new Error('A screen was drawn outside the app.');
	return { ...view, ...useRoom(), ...useTheme() };
}

/** Dispatches an action once, some time after each new subject appears. */
export function useTimer(subject: unknown, milliseconds: number, action: FeatureAction): void {
	const { dispatch } = useView();
	const end = useEffectEvent(() => dispatch({ type: 'timer/ended', action }));
	useEffect(() => {
		if (subject === undefined) return;
		const timer = setTimeout(() => end(), milliseconds);
		return () => clearTimeout(timer);
	}, [subject, milliseconds]);
}
