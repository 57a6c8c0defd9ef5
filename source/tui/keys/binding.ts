import type { Key } from 'ink';
import type { Action } from '../../state/actions.ts';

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

/** Names a key: `up`, `enter`, `space`, `ctrl+u`, or its character in lower case. */
export function nameOf(input: string, key: Key): string {
	const named = Object.entries(NAMED_KEYS).find(([flag]) => key[flag as keyof Key]);
	if (named) return named[1];
	if (key.tab) return key.shift ? 'shift+tab' : 'tab';
	return key.ctrl ? `ctrl+${input}` : input === ' ' ? 'space' : input.toLowerCase();
}

/** The first binding that takes a key. */
export function bindingFor(bindings: readonly Binding[], name: string): Binding | undefined {
	return bindings.find(({ keys }) => (keys instanceof RegExp ? keys.test(name) : keys.includes(name)));
}
