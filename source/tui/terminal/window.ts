import { EventEmitter } from 'node:events';
import { createContext, useContext, useEffect } from 'react';

export type WindowSize = { readonly columns: number; readonly rows: number };

/** The most that the app fills. A larger window centres it. */
export const LARGEST_SIZE: WindowSize = { columns: 250, rows: 70 };

/** The size to assume of a terminal that reports none. */
export const DESIGN_SIZE: WindowSize = { columns: 80, rows: 24 };

/** The part of the window that the app draws in. */
export const WindowContext = createContext(DESIGN_SIZE);

/** What travels beside Ink's keys: when the latest was read, and pastes, so that only a field hears of them. */
export class InputEvents extends EventEmitter<{ paste: [string] }> {
	keyReadAt = 0;
}

export const InputContext = createContext(new InputEvents());

/** Calls the handler with each paste. */
export function usePaste(handler: (text: string) => void): void {
	const pastes = useContext(InputContext);
	useEffect(() => {
		pastes.on('paste', handler);
		return () => void pastes.off('paste', handler);
	}, [pastes, handler]);
}
