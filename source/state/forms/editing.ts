// The reducer for whichever form is open: typing, pasting, moving between fields, and Enter.
// A form with no `submit` function shows its results below its fields, as soon as every field is valid.

import { valuesIn } from '../../core/input/lines.ts';
import { DEFAULT_FACES } from '../../core/rules/sequence.ts';
import { draftOf } from '../draft.ts';
import type { State } from '../state.ts';
import {
	type Form,
	formScreen,
	type OpenForm,
	problemIn,
	textIn,
	withExamples,
	withFormText,
} from './form.ts';

export type FormAction =
	/** Replaces the text of the focused field. */
	| { readonly type: 'form/edit'; readonly text: string }
	/** Pastes text that may hold several values. */
	| { readonly type: 'form/fill'; readonly text: string }
	| { readonly type: 'form/moveFocus'; readonly by: number }
	| { readonly type: 'form/submit' }
	/** Puts every form, open or not, back as it was at launch. */
	| { readonly type: 'form/clearAll' };

/** The index of the first field whose text has a problem, if there is such a field. */
function firstInvalidIndex(state: State, screen: OpenForm, form: Form): number | undefined {
	const draft = draftOf(state, screen.kind);
	const index = form.fields.findIndex((field) => problemIn(draft, field));
	return index === -1 ? undefined : index;
}

/** Moves the focus to an index, or as near as it can go. Results on show count as one more field. */
function withFocus(state: State, screen: OpenForm, form: Form, index: number): State {
	const showsResults = !form.submit && firstInvalidIndex(state, screen, form) === undefined;
	const lastIndex = showsResults ? form.fields.length : form.fields.length - 1;
	const focus = Math.max(0, Math.min(index, lastIndex));

	return { ...state, screen: { ...screen, focus, hasPressedEnter: false } };
}

/** Handles Enter: submits a valid form, steps to the next field, or goes to the first invalid field. */
function pressEnter(state: State, screen: OpenForm, form: Form): State {
	const invalidIndex = firstInvalidIndex(state, screen, form);
	if (invalidIndex === undefined && form.submit) return form.submit(state, screen.focus);

	// A form with nothing to submit is filled in field by field, so a later field may still be invalid.
	const canStepOn = invalidIndex === undefined || (!form.submit && invalidIndex > screen.focus);
	if (canStepOn) return withFocus(state, screen, form, screen.focus + 1);

	return { ...state, screen: { ...screen, focus: invalidIndex, hasPressedEnter: true } };
}

/**
 * Handles Enter, after putting its example into an empty field. Enter on a form with nothing typed in it takes all
 * the examples, as if it had been pressed in every field. Neither happens if the focused field offers no example.
 */
function pressEnterWithExamples(state: State, screen: OpenForm, form: Form): State {
	const draft = draftOf(state, screen.kind);
	const field = form.fields[screen.focus];
	if (!field?.example) return pressEnter(state, screen, form);

	const examples = withExamples(draft, form.fields);
	const isBlankForm = form.fields.every((each) => textIn(draft, each) === '');
	if (isBlankForm) {
		const atLastField = { ...screen, focus: form.fields.length - 1 };
		return pressEnter(withFormText(state, screen.kind, examples.text), atLastField, form);
	}

	const text = { ...draft.text, [field.id]: textIn(examples, field) };
	return pressEnter(withFormText(state, screen.kind, text), screen, form);
}

/** Puts values into the focused field and the fields after it. If there are too many values, none is used. */
function fillFields(state: State, screen: OpenForm, form: Form, values: readonly string[]): State {
	const fields = form.fields.slice(screen.focus);
	if (values.length > fields.length) {
		return { ...state, notice: { kind: 'tooManyValues', values: values.length, fields: fields.length } };
	}

	const newText = Object.fromEntries(values.map((value, index) => [fields[index]?.id, value]));
	const filled = withFormText(state, screen.kind, { ...state.drafts[screen.kind], ...newText });
	const lastFilledIndex = screen.focus + values.length - 1;

	// A fresh screen drops whatever described the old text, such as that it was selected.
	return withFocus(filled, formScreen(screen.kind), form, lastFilledIndex);
}

/** Applies an action to `form`, which is the form of the screen on show, if that screen has one. */
export function reduceForm(state: State, form: Form | undefined, action: FormAction): State {
	if (action.type === 'form/clearAll') return { ...state, drafts: {}, patternLength: DEFAULT_FACES };

	// Only a form's screen has a `focus`, which is the index of the field that typing goes to.
	const { screen } = state;
	if (!form || !('focus' in screen)) return state;

	switch (action.type) {
		case 'form/edit':
			return fillFields(state, screen, form, [action.text]);
		case 'form/fill':
			if (form.paste) return form.paste(state, action.text);
			return fillFields(state, screen, form, valuesIn(action.text));
		case 'form/moveFocus':
			return withFocus(state, screen, form, screen.focus + action.by);
		case 'form/submit':
			return pressEnterWithExamples(state, screen, form);
	}
}
