import { DEFAULT_FACES, MAX_FACES } from '../core/rules/sequence.ts';
import type { FormAction } from './actions.ts';
import { fieldsOf, focusedField, freshForm, isForm, problemIn, readCount } from './forms.ts';
import { startLab } from './lab.ts';
import { startSearch } from './search.ts';
import type { FormId, State } from './state.ts';

/** Opens a form with its starting text. */
export function openForm(state: State, id: FormId): State {
	return { ...state, screen: id, form: freshForm(id), patternLength: DEFAULT_FACES };
}

function isCount({ screen }: State): boolean {
	return screen === 'countTo' || screen === 'countTimes';
}

function focusOn(state: State, focus: number, insisted = false): State {
	const last = fieldsOf(state).length - (isCount(state) && readCount(state).ok ? 0 : 1);
	return { ...state, form: { ...state.form, focus: Math.max(0, Math.min(focus, last)), insisted } };
}

/** Enter goes to the first field that is wrong; with none, it does what the form is for. */
function submit(state: State): State {
	const { focus } = state.form;
	const fields = fieldsOf(state);
	const wrong = fields.findIndex((field) => problemIn(state, field));
	if (isCount(state) && (wrong === -1 || wrong > focus)) return focusOn(state, focus + 1);
	if (wrong !== -1) return focusOn(state, wrong, true);
	if (state.screen === 'search') return startSearch(state);
	return state.screen === 'roman' ? state : startLab(state);
}

/** Applies typing and movement to the open form. */
export function reduceForm(state: State, action: FormAction): State {
	if (!isForm(state.screen)) return state;
	switch (action.type) {
		case 'edit': {
			const field = focusedField(state);
			if (!field) return state;
			const text = { ...state.form.text, [field]: action.text };
			return { ...state, form: { ...state.form, text, insisted: false } };
		}
		case 'moveFocus':
			return focusOn(state, state.form.focus + action.by);
		case 'resizePattern':
			return { ...state, patternLength: Math.max(1, Math.min(state.patternLength + action.by, MAX_FACES)) };
		case 'submit':
			return submit(state);
	}
}
