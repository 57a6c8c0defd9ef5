// The bindings that many screens share, so that a key means the same everywhere. A screen's view puts its list of
// bindings together from these, and most need only `usualKeys`.
// A binding's `label` is how its keys are written. Its `hint` is for the footer, and its `help` is for the help page.

import { highlightOf } from '../../state/screens.ts';
import { type Action, type Direction, NO_HIGHLIGHT, type Notice, type State } from '../../state/state.ts';
import type { Glyphs } from '../glyphs.ts';
import { type Binding, bind, LEFT_RIGHT, type Steps, stepper, UP_DOWN } from './binding.ts';

/** Something that can be done on a screen. It is shown, it can be highlighted, and Enter then does it. */
export type Choice = {
	readonly label: string;
	readonly action: Action;
	/** A key that does it without the highlight. A choice that destroys something must have none. */
	readonly key?: string;
	/** The help's sentence for that key. */
	readonly help?: string;
	/** The answer that the key stands for, such as `yes` for `y`. If the rest of it is typed too, that is ignored. */
	readonly word?: string;
	/** Whether the choice cannot be taken back, so that holding a key down must not repeat it. */
	readonly final?: boolean;
};

/** What a screen's view is given to make its bindings from. */
export type KeySource = {
	readonly state: State;
	readonly glyphs: Glyphs;
	readonly choices: readonly Choice[];
	/** Whether the window fits two panels side by side. Some screens then put their choices in a column. */
	readonly isRoomy: boolean;
};

/** Makes a choice. `help` is the help's sentence for its key. */
export function choice(label: string, action: Action, key?: string, help?: string): Choice {
	return { label, action, key, help };
}

export const HELP = bind(['?'], 'help', 'Show or hide these keys', { type: 'app/toggleHelp' });

/** `q` opens the summary, and an Enter straight after it leaves the program. */
export const QUIT: Binding = {
	...bind(['q'], 'quit', 'Go to the summary', { type: 'app/open', target: 'summary' }),
	leadsToEnter: true,
};

/** Binds Esc, which goes back. The screen's rules decide where to, so only the words differ. */
export function back(hint: string, help = ''): Binding {
	return bind(['esc'], hint, help, { type: 'app/back' });
}

export const TO_MENU = back('menu', 'Go back to the menu');
export const TO_LAB = back('back', 'Go back to the Odds lab');

/** Catches keys that do nothing on a screen, and answers each with a notice that says what to press. */
export function catchStrayKeys(keys: Binding['keys'], noticeOf: (key: string) => Notice): Binding {
	return { keys, stray: true, press: (key) => ({ type: 'app/notify', notice: noticeOf(key) }) };
}

const ANY_LETTER = /^\p{L}$/u;

/** At a question of yes or no, any letter that has no binding of its own gets a notice that asks for Y or N. */
export const Y_OR_N = catchStrayKeys(ANY_LETTER, () => ({ kind: 'yesOrNo' }));

/** Names Ctrl+U in the footer. It binds no key, because the text field handles Ctrl+U itself. */
export const CLEAR_FIELD: Binding = { keys: [], label: 'ctrl+u', hint: 'clear', press: () => undefined };

/** Binds Enter, and any other keys given, to submit the open form. */
export function submitKey(hint: string, ...otherKeys: string[]): Binding {
	return bind(['enter', ...otherKeys], hint, '', { type: 'form/submit' });
}

const FIELD_STEPS: Steps = [
	['up', 'shift+tab'],
	['down', 'tab'],
];

/** Binds the keys that move between a form's fields. */
export function fieldKeys(glyphs: Glyphs): Binding {
	return stepper([glyphs.upDown, 'field'], FIELD_STEPS, (by) => ({ type: 'form/moveFocus', by }));
}

/** The keys that move the highlight on a screen that has no other use for the arrows. */
export const ANY_ARROW: Steps = [
	['left', 'up', 'shift+tab'],
	['right', 'down', 'tab'],
];

/** The keys that move the highlight on a screen that needs Up and Down for something else. */
export const SIDEWAYS: Steps = [
	['left', 'shift+tab'],
	['right', 'tab'],
];

/**
 * Where a step takes the highlight, which wraps round. If nothing is highlighted yet, the arrow picks the end that it points at:
 * Right or Down the last choice, and Left or Up the first.
 */
function steppedHighlight(highlight: number, direction: Direction, choiceCount: number): number {
	if (highlight === NO_HIGHLIGHT) return direction === 1 ? choiceCount - 1 : 0;
	return (highlight + direction + choiceCount) % choiceCount;
}

/**
 * Binds the arrows that move the highlight. If there is no other choice to move to, it gives no binding.
 * `search/highlightAnswer` is for the question after a search, where a move also clears any answer that was typed.
 */
export function arrowKeys(
	{ state, choices }: KeySource,
	label: string,
	arrows: Steps,
	actionType: 'app/highlight' | 'search/highlightAnswer' = 'app/highlight',
): Binding[] {
	const highlight = highlightOf(state);
	const isOnlyChoiceHighlighted = choices.length === 1 && highlight === 0;
	if (choices.length === 0 || isOnlyChoiceHighlighted) return [];

	function moveHighlight(direction: Direction): Action {
		return { type: actionType, index: steppedHighlight(highlight, direction, choices.length) };
	}

	return [stepper([label, 'choose', 'Move the highlight'], arrows, moveHighlight)];
}

/** Binds a choice's own key, if it has one. The help lists it, but the footer does not. */
function shortcutOf({ key, help = '', action, word, final }: Choice): Binding[] {
	if (!key) return [];
	return [{ ...bind([key], undefined, help, action), word, final }];
}

/** Binds Enter to a choice, whose label becomes the footer's hint. */
function enterFor({ label, action, final }: Choice): Binding {
	return { ...bind(['enter'], label.toLowerCase(), 'Do what is highlighted', action), final };
}

/**
 * Binds Enter to the highlighted choice, and each choice's own key. While nothing is highlighted, Enter and Space
 * only show a notice: the one given, or else one that names the choices' keys.
 */
export function choiceKeys({ state, choices }: KeySource, noticeWithoutHighlight?: Notice): Binding[] {
	if (choices.length === 0) return [];

	const shortcuts = choices.flatMap(shortcutOf);
	const highlighted = choices[highlightOf(state)];
	if (highlighted) return [enterFor(highlighted), ...shortcuts];

	const letters = choices.flatMap(({ key }) => key ?? []);
	const notice = noticeWithoutHighlight ?? { kind: 'notListed', letters };
	return [catchStrayKeys(['enter', 'space'], () => notice), ...shortcuts];
}

/** The keys of most screens: the arrows and Enter for the choices, each choice's own key, Esc, the help and Quit. */
export function usualKeys(
	source: KeySource,
	escapeKey: Binding,
	arrowsLabel = source.glyphs.leftRight,
	arrows = ANY_ARROW,
): Binding[] {
	return [...arrowKeys(source, arrowsLabel, arrows), ...choiceKeys(source), escapeKey, HELP, QUIT];
}

/** A stake is set with the arrows. Someone who types one instead, such as `$25`, gets a notice that says so. */
export const TYPED_STAKE = catchStrayKeys(/^[$\d]$/, () => ({ kind: 'typedStake' }));

/** Binds Left and Right to the stake of the game or of the challenge. */
export function stakeKeys({ glyphs }: KeySource, feature: 'game' | 'challenge'): Binding {
	function shiftStake(by: Direction): Action {
		return { type: `${feature}/shiftStake`, by };
	}

	return stepper([glyphs.leftRight, 'stake', 'Lower or raise the stake'], LEFT_RIGHT, shiftStake);
}

/**
 * The keys before a roll of the game or a throw of the challenge. Up and Down choose, and Left and Right set the
 * stake. The first choice must be the roll, which Space makes wherever the highlight is.
 */
export function bettingKeys(source: KeySource, escapeKey: Binding, feature: 'game' | 'challenge'): Binding[] {
	const roll = source.choices[0];
	const spaceRolls: Binding = { keys: ['space'], final: roll?.final, press: () => roll?.action };

	return [
		...arrowKeys(source, source.glyphs.upDown, UP_DOWN),
		stakeKeys(source, feature),
		...choiceKeys(source),
		spaceRolls,
		TYPED_STAKE,
		escapeKey,
		HELP,
		QUIT,
	];
}
