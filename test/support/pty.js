import { onTestFinished } from 'vitest';
import { launch, MENU_SHOWN } from './terminal.js';

/** Makes sure that a terminal is closed when the test ends, however it ends. */
export function owned(terminal) {
	onTestFinished(() => terminal.close());
	return terminal;
}

/** Opens the full screen in a terminal and waits for its menu. */
export async function openMenu(args = '--seed fig', options = {}) {
	const terminal = owned(launch(args, options));
	await terminal.until(MENU_SHOWN);
	return terminal;
}
