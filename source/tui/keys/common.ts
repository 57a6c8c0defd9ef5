import type { Notice } from '../../state/state.ts';
import type { Glyphs } from '../glyphs.ts';
import { type Binding, bind, type Steps, stepper } from './binding.ts';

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
