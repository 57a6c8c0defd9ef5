import type { Action, Direction } from '../../state/actions.ts';
import { highlightOf } from '../../state/screens.ts';
import type { State } from '../../state/state.ts';
import type { Glyphs } from '../glyphs.ts';
import { type Binding, bind, LEFT_RIGHT, type Steps, stepper, UP_DOWN } from './binding.ts';
import { HELP, QUIT } from './common.ts';

/** Something that can be done on a screen: it is shown, can be highlighted, and may have a key of its own. */
export type Choice = Pick<Binding, 'help' | 'word' | 'final'> & {
	readonly label: string;
	readonly action: Action;
	readonly key?: string;
};

/** What a screen's keys are made from. */
export type KeySource = {
	readonly state: State;
	readonly glyphs: Glyphs;
	readonly choices: readonly Choice[];
	/** Whether the choices at a table stand one under another. */
	readonly upright: boolean;
};

/** Describes a choice. */
export function choice(label: string, action: Action, key?: string, help?: string): Choice {
	return { label, action, key, help };
}

export const MENU_OR_QUIT = [
	choice('Menu', { type: 'app/back' }),
	choice('Quit', { type: 'app/open', target: 'summary' }),
];

export const ANY_ARROW: Steps = [
	['left', 'up', 'shift+tab'],
	['right', 'down', 'tab'],
];

/** The same where Up and Down pick something else. */
export const SIDEWAYS: Steps = [
	['left', 'shift+tab'],
	['right', 'tab'],
];

/** Binds the arrows that move through a screen's choices, and wrap, if there are several. */
export function arrowKeys(
	{ state, choices: { length } }: KeySource,
	label: string,
	arrows: Steps,
	type: 'app/highlight' | 'search/highlightAnswer' = 'app/highlight',
): Binding[] {
	const move = (by: number) => ({ type, index: (highlightOf(state) + by + length) % length });
	return length > 1 ? [stepper([label, 'choose', 'Move the highlight'], arrows, move)] : [];
}

/** Binds Enter to the highlighted choice, and each choice's own key. */
export function choiceKeys({ state, choices }: KeySource): Binding[] {
	const chosen = choices[highlightOf(state)];
	if (!chosen) return [];
	const enter = bind(['enter'], chosen.label.toLowerCase(), 'Do what is highlighted', chosen.action);
	const own = choices.flatMap(({ key, help = '', action, word, final }) =>
		key ? [{ ...bind([key], undefined, help, action), word, final }] : [],
	);
	return [{ ...enter, final: chosen.final }, ...own];
}

/** The keys of most screens: any arrow for the choices, Esc, the help and Quit. */
export function usualKeys(
	source: KeySource,
	esc: Binding,
	label = source.glyphs.leftRight,
	arrows = ANY_ARROW,
): Binding[] {
	return [...arrowKeys(source, label, arrows), ...choiceKeys(source), esc, HELP, QUIT];
}

/** The keys before a roll: Up and Down choose, Left and Right set the stake, and Space does the first choice. */
export function bettingKeys(source: KeySource, esc: Binding, feature: 'game' | 'challenge'): Binding[] {
	const { upDown, leftRight } = source.glyphs;
	const [roll] = source.choices;
	const shift = (by: Direction) => ({ type: `${feature}/shiftStake`, by }) as const;
	const stake = stepper([leftRight, 'stake', 'Lower or raise the stake'], LEFT_RIGHT, shift);
	const space = { keys: ['space'], final: roll?.final, press: () => roll?.action };
	return [...arrowKeys(source, upDown, UP_DOWN), stake, ...choiceKeys(source), space, esc, HELP, QUIT];
}
