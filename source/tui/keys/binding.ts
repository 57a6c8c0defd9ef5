// A binding joins some keys to an action. Each screen lists its bindings once, and that one list decides what a key
// does, what the footer shows and what the help says, so the three cannot disagree.

import type { Key } from 'ink';
import { tidyWord } from '../../core/input/tidy.ts';
import type { Action, Direction } from '../../state/state.ts';

/** Some keys, what they do, and how they are described to the player. */
export type Binding = {
	/** The keys' names, as `nameOf` gives them. A pattern takes the matching keys that no other binding names. */
	readonly keys: readonly string[] | RegExp;
	/** Gives the action for one of the keys, or nothing if there is none to dispatch. */
	press(key: string): Action | undefined;
	/** Whether it may take keys that the screen has also bound, as scrolling takes the arrows on a long page. */
	readonly borrows?: boolean;

	/** How the keys are written, such as `enter` or `1-6`. A binding with no label is never shown. */
	readonly label?: string;
	/** A word or two for the footer. Without it, the footer leaves the binding out. */
	readonly hint?: string;
	/** A sentence for the help. Without it, the help leaves the binding out. */
	readonly help?: string;

	// The rest are for the key filter, which ignores the repeats of a held key and the later letters of a typed word.

	/** Whether it makes a move that cannot be taken back. Holding the key never repeats such a move. */
	readonly final?: boolean;
	/** The answer that its letter stands for, such as `yes`. People may go on to type the whole of it. */
	readonly word?: string;
	/** Whether it only catches keys that do nothing here, to say so. Such a key is likely to begin a typed word. */
	readonly stray?: boolean;
	/** Whether its keys are data, as a die's faces are. They are then passed on even in the middle of a word. */
	readonly typed?: boolean;
	/** Whether an Enter straight after it is a press of its own, rather than the end of a typed answer. */
	readonly leadsToEnter?: boolean;
};

/** The flags that Ink sets for keys that are not characters, each with our name for that key. */
const NAMED_KEYS: readonly { readonly flag: keyof Key; readonly name: string }[] = [
	{ flag: 'upArrow', name: 'up' },
	{ flag: 'downArrow', name: 'down' },
	{ flag: 'leftArrow', name: 'left' },
	{ flag: 'rightArrow', name: 'right' },
	{ flag: 'pageUp', name: 'pageup' },
	{ flag: 'pageDown', name: 'pagedown' },
	{ flag: 'home', name: 'home' },
	{ flag: 'end', name: 'end' },
	{ flag: 'return', name: 'enter' },
	{ flag: 'escape', name: 'esc' },
	{ flag: 'backspace', name: 'backspace' },
	{ flag: 'delete', name: 'delete' },
];

/**
 * Names a key that Ink has reported: `up`, `enter`, `space`, `ctrl+u`, `ctrl+left` and so on. A character is its own
 * name, in its plain lower-case form, so that a shortcut works with Caps Lock on or from a full-width keyboard.
 */
export function nameOf(input: string, key: Key): string {
	if (key.tab) return key.shift ? 'shift+tab' : 'tab';

	const name = NAMED_KEYS.find(({ flag }) => key[flag])?.name;
	if (key.ctrl) return `ctrl+${name ?? input}`;
	if (name) return name;

	const isSpace = /^\s$/.test(input);
	return isSpace ? 'space' : tidyWord(input);
}

/** The keys that a binding lists by name. One that has a pattern lists none. */
function keysNamedBy({ keys }: Binding): readonly string[] {
	return keys instanceof RegExp ? [] : keys;
}

/** Finds the binding that takes a key: the first that names it, or else the first whose pattern matches it. */
export function bindingFor(bindings: readonly Binding[], keyName: string): Binding | undefined {
	const byName = bindings.find((binding) => keysNamedBy(binding).includes(keyName));
	if (byName) return byName;

	return bindings.find(({ keys }) => keys instanceof RegExp && keys.test(keyName));
}

/** Throws if a key is bound twice, since the second binding would be listed and never work. */
export function checkBoundOnce(bindings: readonly Binding[]): void {
	const keyNames = bindings.filter((binding) => !binding.borrows).flatMap(keysNamedBy);

	const boundTwice = keyNames.find((name, index) => keyNames.indexOf(name) !== index);
	if (boundTwice) throw new Error(`The key ${boundTwice} is bound twice.`);
}

/** Binds some keys to one action. The first key's name is the label. */
export function bind(keys: string[], hint: string | undefined, help: string, action: Action): Binding {
	return { keys, label: keys[0], hint, help, press: () => action };
}

/** The keys that step back through something, and the keys that step forward. */
export type Steps = readonly [back: readonly string[], forward: readonly string[]];

export const UP_DOWN: Steps = [['up'], ['down']];
export const LEFT_RIGHT: Steps = [['left'], ['right']];

/** A list also takes `k` and `j`, as in vi and less. */
export const LIST_STEPS: Steps = [
	['up', 'k'],
	['down', 'j'],
];

/** How a pair of stepping keys is described. The three parts mean what they do in a `Binding`. */
type StepperWords = readonly [label: string, hint: string | undefined, help?: string];

/** Binds keys that step back and forward. `step` gives the action for a direction, which is -1 or 1. */
export function stepper(
	[label, hint, help]: StepperWords,
	[backKeys, forwardKeys]: Steps,
	step: (direction: Direction) => Action | undefined,
): Binding {
	return {
		keys: [...backKeys, ...forwardKeys],
		label,
		hint,
		help,
		// People step to something in order to press Enter on it.
		leadsToEnter: true,
		press: (key) => step(backKeys.includes(key) ? -1 : 1),
	};
}
