import type { Key } from 'ink';
import { tidyWord } from '../../core/input/tidy.ts';
import type { Action, Direction } from '../../state/state.ts';

/** Some keys and what they do. The same binding feeds the router, the footer and the help. */
export type Binding = {
	/** Names as `nameOf` gives them, or a pattern for keys that no binding names. */
	readonly keys: readonly string[] | RegExp;
	/** How the keys are written. A binding without this is not shown. */
	readonly label?: string;
	/** A word for the footer. A binding without this is shown only in the help. */
	readonly hint?: string;
	readonly help?: string;
	/** It only answers a key that does nothing here. That is more likely the start of a word. */
	readonly stray?: boolean;
	/** Its keys are typed in, as faces are, so they count in the middle of a word too. */
	readonly typed?: boolean;
	/** The word that its letter begins, which people may go on to type. */
	readonly word?: string;
	/** An Enter straight after it is meant, and is not the end of a typed answer. */
	readonly leadsToEnter?: boolean;
	/** It makes a move that cannot be taken back. */
	readonly final?: boolean;
	/** It borrows its keys from the screen's own bindings, as scrolling does while there is more to see. */
	readonly borrows?: boolean;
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

/** The binding that takes a key. */
export function bindingFor(bindings: readonly Binding[], name: string): Binding | undefined {
	const named = bindings.find(({ keys }) => !(keys instanceof RegExp) && keys.includes(name));
	return named ?? bindings.find(({ keys }) => keys instanceof RegExp && keys.test(name));
}

/** Throws if a key is bound twice, since the second binding would be listed and never work. */
export function checkBoundOnce(bindings: readonly Binding[]): void {
	const names = bindings.flatMap(({ keys, borrows }) => (borrows || keys instanceof RegExp ? [] : keys));
	const twice = names.find((name, index) => names.indexOf(name) !== index);
	if (twice) throw new Error(`The key ${twice} is bound twice.`);
}

/** Binds some keys to one action. The first names them. */
export function bind(keys: string[], hint: string | undefined, help: string, action: Action): Binding {
	return { keys, label: keys[0], hint, help, press: () => action };
}

/** The keys that step back, and those that step on. */
export type Steps = readonly [less: readonly string[], more: readonly string[]];

export const UP_DOWN: Steps = [['up'], ['down']];
export const LEFT_RIGHT: Steps = [['left'], ['right']];
export const LIST_STEPS: Steps = [
	['up', 'k'],
	['down', 'j'],
];

/** Binds keys that step one way and the other. */
export function stepper(
	[label, hint, help]: [label: string, hint: string | undefined, help?: string],
	[less, more]: Steps,
	step: (by: Direction) => Action | undefined,
): Binding {
	const press = (key: string) => step(less.includes(key) ? -1 : 1);
	return { keys: [...less, ...more], label, hint, help, leadsToEnter: true, press };
}
