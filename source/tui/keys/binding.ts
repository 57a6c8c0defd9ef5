import type { Key } from 'ink';
import { tidyWord } from '../../core/input/tidy.ts';
import type { Action, Direction } from '../../state/actions.ts';

/** Some keys and what they do. The same binding feeds the router, the footer and the help. */
export type Binding = {
	/** Names as `nameOf` gives them, or a pattern that they match. */
	readonly keys: readonly string[] | RegExp;
	/** How the keys are written. A binding without this is not shown. */
	readonly label?: string;
	/** A word for the footer. A binding without this is shown only in the help. */
	readonly hint?: string;
	readonly help?: string;
	press(key: string): Action | undefined;
};

const NAMED_KEYS = {
	upArrow: 'up',
	downArrow: 'down',
	leftArrow: 'left',
	rightArrow: 'right',
	pageUp: 'pageup',
	pageDown: 'pagedown',
	home: 'home',
	end: 'end',
	return: 'enter',
	escape: 'esc',
	backspace: 'backspace',
	delete: 'delete',
} as const;

/** Names a key: `up`, `enter`, `space`, `ctrl+u`, `ctrl+left`, or its character, plain and in lower case. */
export function nameOf(input: string, key: Key): string {
	const named = Object.entries(NAMED_KEYS).find(([flag]) => key[flag as keyof Key])?.[1];
	if (key.tab) return key.shift ? 'shift+tab' : 'tab';
	if (key.ctrl) return `ctrl+${named ?? input}`;
	return named ?? (/^\s$/.test(input) ? 'space' : tidyWord(input));
}

/** The first binding that takes a key. */
export function bindingFor(bindings: readonly Binding[], name: string): Binding | undefined {
	return bindings.find(({ keys }) => (keys instanceof RegExp ? keys.test(name) : keys.includes(name)));
}

/** Binds some keys to one action. The first names them. */
export function bind(keys: string[], hint: string | undefined, help: string, action: Action): Binding {
	return { keys, label: keys[0], hint, help, press: () => action };
}

export const LIST_STEPS = [
	['up', 'k'],
	['down', 'j'],
] as const;

/** Binds keys that step one way and the other. */
export function stepper(
	[label, hint, help]: [label: string, hint: string | undefined, help: string],
	[less, more]: readonly [readonly string[], readonly string[]],
	step: (by: Direction) => Action | undefined,
): Binding {
	return { keys: [...less, ...more], label, hint, help, press: (key) => step(less.includes(key) ? -1 : 1) };
}
