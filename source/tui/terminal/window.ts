/** What components can learn from the terminal that Ink does not tell them: the window's size, pastes and key times. */
import { EventEmitter } from 'node:events';
import { createContext, useContext, useEffect } from 'react';

export type WindowSize = { readonly columns: number; readonly rows: number };

/** The most that the app fills. In a larger window the app is centred. */
export const LARGEST_SIZE: WindowSize = { columns: 250, rows: 70 };

/** The size to assume for a terminal that reports none. */
export const DEFAULT_SIZE: WindowSize = { columns: 80, rows: 24 };

/** The size of the part of the window that the app draws in. */
export const WindowContext = createContext(DEFAULT_SIZE);

/** Input that bypasses Ink. A paste comes as an event rather than as keys, so that it never triggers a shortcut. */
export class InputEvents extends EventEmitter<{ paste: [string]; beforeInput: [{ isSameKey: boolean }] }> {
	/** When the key that is being handled was read, by `performance.now()`. */
	keyReadAt = 0;
	#lastKey: string | undefined;

	/**
	 * Announces a key, or with no key a paste, just before it is handled. The key filter listens, so that an earlier
	 * press that it has delayed takes effect first. Returns whether anything listened, and so may have changed the screen.
	 */
	announce(key: string | undefined, readAt: number): boolean {
		const isSameKey = key !== undefined && key === this.#lastKey;
		this.#lastKey = key;
		this.keyReadAt = readAt;

		return this.emit('beforeInput', { isSameKey });
	}
}

export const InputContext = createContext(new InputEvents());

/** Calls the handler with the text of each paste. */
export function usePaste(handler: (text: string) => void): void {
	const inputEvents = useContext(InputContext);

	useEffect(() => {
		inputEvents.on('paste', handler);
		return () => {
			inputEvents.off('paste', handler);
		};
	}, [inputEvents, handler]);
}
