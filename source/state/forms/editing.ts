import { valuesIn } from '../../core/input/lines.ts';
import { DEFAULT_FACES } from '../../core/rules/sequence.ts';
import type { State } from '../state.ts';
import { draftOf, type Form, formScreen, type OpenForm, problemIn, withDraft } from './form.ts';

export type FormAction =
	| { readonly type: 'form/edit' | 'form/fill'; readonly text: string }
	| { readonly type: 'form/moveFocus'; readonly by: number }
	| { readonly type: 'form/submit' | 'form/clearAll' };

function firstWrong(state: State, { kind }: OpenForm, { fields }: Form): number {
	return fields.findIndex((field) => problemIn(draftOf(state, kind), field));
}

function focusOn(state: State, open: OpenForm, form: Form, focus: number, insisted = false): State {
	const hasResults = !form.submit && firstWrong(state, open, form) === -1;
	const last = form.fields.length - (hasResults ? 0 : 1);
	return { ...state, screen: { ...open, focus: Math.max(0, Math.min(focus, last)), insisted } };
}

/** Enter goes to the first field that is wrong; with none, it does what the form is for. */
function submit(state: State, open: OpenForm, form: Form): State {
	const wrong = firstWrong(state, open, form);
	if (form.submit && wrong === -1) return form.submit(state, open.focus);
	const walks = !form.submit && (wrong === -1 || wrong > open.focus);
	return focusOn(state, open, form, walks ? open.focus + 1 : wrong, !walks);
}

/** Puts values into the focused field and those after it, or none of them if there are too many. */
function fill(state: State, open: OpenForm, form: Form, values: readonly string[]): State {
	const fields = form.fields.slice(open.focus);
	if (values.length > fields.length) {
		return { ...state, notice: { kind: 'tooManyValues', values: values.length, fields: fields.length } };
	}
	const filled = Object.fromEntries(values.map((value, index) => [fields[index]?.id, value]));
	const drafted = withDraft(state, open.kind, { ...state.drafts[open.kind], ...filled });
	return focusOn(drafted, formScreen(open.kind), form, open.focus + values.length - 1);
}

/** Applies typing and movement to the open form. */
export function reduceForm(state: State, form: Form | undefined, action: FormAction): State {
	const { screen } = state;
	if (action.type === 'form/clearAll') return { ...state, drafts: {}, patternLength: DEFAULT_FACES };
	if (!form || !('focus' in screen)) return state;
	switch (action.type) {
		case 'form/edit':
			return fill(state, screen, form, [action.text]);
		case 'form/fill':
			return form.paste?.(state, action.text) ?? fill(state, screen, form, valuesIn(action.text));
		case 'form/moveFocus':
			return focusOn(state, screen, form, screen.focus + action.by);
		case 'form/submit':
			return submit(state, screen, form);
	}
}
