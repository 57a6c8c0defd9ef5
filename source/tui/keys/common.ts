import { highlightOf, NO_HIGHLIGHT } from '../../state/screens.ts';
import type { Action, Direction, Notice, State } from '../../state/state.ts';
import type { Glyphs } from '../glyphs.ts';
import { type Binding, bind, LEFT_RIGHT, type Steps, stepper, UP_DOWN } from './binding.ts';

export const HELP = bind(['?'], 'help', 'Show or hide these keys', { type: 'app/toggleHelp' });
export const QUIT: Binding = {
	...bind(['q'], 'quit', 'Go to the summary', { type: 'app/open', target: 'summary' }),
	leadsToEnter: true,
};

/** Binds Esc. */
export function back(hint: string, help = ''): Binding {
	return bind(['esc'], hint, help, { type: 'app/back' });
}

export const TO_MENU = back('menu', 'Go back to the menu');
export const TO_LAB = back('back', 'Go back to the Odds lab');

// The field does the clearing; this only tells of it.
export const CLEAR_FIELD: Binding = { keys: [], label: 'ctrl+u', hint: 'clear', press: () => undefined };

/** Answers keys that do nothing here with a notice. */
export function strays(keys: RegExp, noticeOf: (key: string) => Notice): Binding {
	return { keys, stray: true, press: (key) => ({ type: 'app/notify', notice: noticeOf(key) }) };
}

export const Y_OR_N = strays(/^\p{L}$/u, () => ({ kind: 'yesOrNo' }));

/** Binds Enter in a form. */
export function submitKey(hint: string, ...also: string[]): Binding {
	return bind(['enter', ...also], hint, '', { type: 'form/submit' });
}

/** Binds the keys that move between a form's fields. */
export function fieldKeys(glyphs: Glyphs): Binding {
	const steps: Steps = [
		['up', 'shift+tab'],
		['down', 'tab'],
	];
	return stepper([glyphs.upDown, 'field'], steps, (by) => ({ type: 'form/moveFocus', by }));
}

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

export const ANY_ARROW: Steps = [
	['left', 'up', 'shift+tab'],
	['right', 'down', 'tab'],
];

/** The same where Up and Down pick something else. */
export const SIDEWAYS: Steps = [
	['left', 'shift+tab'],
	['right', 'tab'],
];

/** Where a step takes the highlight. It wraps round, and from nowhere it goes to the end that the arrow points at. */
function steppedHighlight(highlight: number, by: Direction, choiceCount: number): number {
	if (highlight === NO_HIGHLIGHT) return by === 1 ? choiceCount - 1 : 0;
	return (highlight + by + choiceCount) % choiceCount;
}

/** Binds the arrows that move the highlight, if it has anywhere to go. */
export function arrowKeys(
	{ state, choices: { length } }: KeySource,
	label: string,
	arrows: Steps,
	type: 'app/highlight' | 'search/highlightAnswer' = 'app/highlight',
): Binding[] {
	const highlight = highlightOf(state);
	const isOnlyChoiceHighlighted = length === 1 && highlight === 0;
	if (length === 0 || isOnlyChoiceHighlighted) return [];

	const move = (by: Direction) => ({ type, index: steppedHighlight(highlight, by, length) });
	return [stepper([label, 'choose', 'Move the highlight'], arrows, move)];
}

/** Answers Enter and Space, while nothing is highlighted, with a notice that says what to press instead. */
function noDefaultKeys(notice: Notice): Binding {
	return { keys: ['enter', 'space'], press: () => ({ type: 'app/notify', notice }) };
}

/**
 * Binds Enter to the highlighted choice, and each choice's own key. While nothing is highlighted, Enter brings
 * `noDefaultNotice`, or else a notice that names the choices' keys.
 */
export function choiceKeys({ state, choices }: KeySource, noDefaultNotice?: Notice): Binding[] {
	if (choices.length === 0) return [];

	const own = choices.flatMap(({ key, help = '', action, word, final }) =>
		key ? [{ ...bind([key], undefined, help, action), word, final }] : [],
	);

	const chosen = choices[highlightOf(state)];
	if (!chosen) {
		const letters = choices.flatMap(({ key }) => key ?? []);
		return [noDefaultKeys(noDefaultNotice ?? { kind: 'notListed', letters }), ...own];
	}

	const enter = bind(['enter'], chosen.label.toLowerCase(), 'Do what is highlighted', chosen.action);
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

/** Binds Left and Right to the stake of the game or of the challenge. */
export function stakeKeys({ glyphs }: KeySource, feature: 'game' | 'challenge'): Binding {
	const shift = (by: Direction) => ({ type: `${feature}/shiftStake`, by }) as const;
	return stepper([glyphs.leftRight, 'stake', 'Lower or raise the stake'], LEFT_RIGHT, shift);
}

/** The keys before a roll: Up and Down choose, Left and Right set the stake, and Space does the first choice. */
export function bettingKeys(source: KeySource, esc: Binding, feature: 'game' | 'challenge'): Binding[] {
	const { upDown } = source.glyphs;
	const [roll] = source.choices;
	const stake = stakeKeys(source, feature);
	const space = { keys: ['space'], final: roll?.final, press: () => roll?.action };
	return [...arrowKeys(source, upDown, UP_DOWN), stake, ...choiceKeys(source), space, esc, HELP, QUIT];
}
