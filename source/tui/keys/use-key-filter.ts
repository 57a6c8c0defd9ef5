// The key filter guards against accidents: the repeats of a held key, and the later letters of a typed word. This
// hook carries out the filter's verdicts: it obeys a press, holds it back, or says that it was ignored.

import { useContext, useEffect, useRef } from 'react';
import type { Session } from '../../session.ts';
import { choiceSetOf, resultOn } from '../../state/screens.ts';
import type { State } from '../../state/state.ts';
import { InputContext, usePaste } from '../terminal/window.ts';
import type { Binding } from './binding.ts';
import {
	isRepeatGap,
	isSameContext,
	type JudgedPress,
	judge,
	type KeyContext,
	type Press,
} from './filter.ts';

/** What a key would act on: the set of choices on show, and the result on show if there is one. */
function contextOf(state: State): KeyContext {
	return { name: state.isHelpOpen ? 'help' : choiceSetOf(state), result: resultOn(state) };
}

/**
 * Gives the function that takes each key with its binding, and dispatches the binding's action if the key was meant.
 * `takesText` says whether characters are text on the screen that is on show, rather than shortcuts.
 */
export function useKeyFilter(
	{ getState, dispatch }: Session,
	takesText: boolean,
): (key: string, binding: Binding | undefined) => void {
	const inputEvents = useContext(InputContext);
	const lastPress = useRef<JudgedPress>(undefined);

	// A key that follows a paste is neither held down nor part of a word.
	usePaste(() => {
		lastPress.current = undefined;
	});

	// This drops the press that is held back, if there is one, so that it cannot take effect after the app has closed.
	const stopWaiting = useRef<() => void>(undefined);
	useEffect(() => () => stopWaiting.current?.(), []);

	function obey({ key, binding }: Press): void {
		const action = binding?.press(key);
		if (action) dispatch(action);
	}

	/** Says what to press, unless the key would have done nothing anyway or the screen already has a notice. */
	function explain(press: Press): void {
		if (!press.binding || getState().notice) return;

		// A `stray` binding catches keys that do nothing here. Its action is only a notice that names the keys that work.
		if (press.binding.stray) obey(press);
		else dispatch({ type: 'app/notify', notice: { kind: 'tooQuick', key: press.key } });
	}

	/** Holds a press back until the time is up or more input comes, and obeys it unless that input is its repeat. */
	function holdBack(press: Press, milliseconds: number): void {
		let isWaiting = true;

		function stop(): void {
			isWaiting = false;
			clearTimeout(timer);
			inputEvents.off('beforeInput', onInput);
		}

		function release(): void {
			if (!isWaiting) return;
			stop();

			// The choices may have changed during the wait, as when a search ends. The press is then dropped.
			if (isSameContext(press.context, contextOf(getState()))) obey(press);
		}

		function onInput({ isSameKey }: { isSameKey: boolean }): void {
			const isRepeat = isSameKey && isRepeatGap(inputEvents.keyReadAt - press.at);
			if (isRepeat) stop();
			else release();
		}

		// Node runs timers before it reads input. After a busy spell a repeat may be unread, so it is let in first.
		const timer = setTimeout(() => setImmediate(release), milliseconds);
		inputEvents.on('beforeInput', onInput);
		stopWaiting.current = stop;
	}

	return function take(key, binding) {
		const press = { key, binding, takesText, at: inputEvents.keyReadAt, context: contextOf(getState()) };
		lastPress.current = judge(press, lastPress.current);

		const { verdict } = lastPress.current;
		if (verdict.kind === 'obey') obey(press);
		else if (verdict.kind === 'wait') holdBack(press, verdict.milliseconds);
		else if (verdict.needsNotice) explain(press);
	};
}
