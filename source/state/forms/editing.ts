import { parseRollsInput } from '../../core/fair/input.ts';
import { valuesIn } from '../../core/input/paste.ts';
import { MAX_FACES } from '../../core/rules/sequence.ts';
import type { FormAction } from '../actions.ts';
import { takeInput } from '../fair/fair.ts';
import { startLab } from '../lab/lab.ts';
import { startSearch } from '../search/search.ts';
import type { OpenForm, State } from '../state.ts';
import { draftOf, FORMS, focusedField, isFormOf, NUMERAL, OFFER, problemIn } from './table.ts';

function focusOn(state: State, open: OpenForm, focus: number, insisted = false): State {
	const form = FORMS[open.id];
	const hasResults = form.kind === 'count' && form.count(draftOf(state, open.id)).ok;
	const last = form.fields.length - (hasResults ? 0 : 1);
	return { ...state, screen: { ...open, focus: Math.max(0, Math.min(focus, last)), insisted } };
}

/** Enter goes to the first field that is wrong; with none, it does what the form is for. */
function submit(state: State, open: OpenForm): State {
	const { id, focus } = open;
	const wrong = FORMS[id].fields.findIndex((field) => problemIn(draftOf(state, id), field));
	if (isFormOf('count', id) && (wrong === -1 || wrong > focus)) return focusOn(state, open, focus + 1);
	if (wrong !== -1) return focusOn(state, open, wrong, true);
	if (isFormOf('lab', id)) return startLab(state, { ...open, id });
	if (isFormOf('count', id)) return state;
	switch (id) {
		case 'search':
			return startSearch(state);
		case 'rolls':
			return takeInput(state, OFFER.read(draftOf(state, id)));
		case 'roman': {
			// Clearing the field keeps the next value from running on into this one.
			const conversion = NUMERAL.read(draftOf(state, id));
			return conversion.ok
				? { ...state, converted: conversion.value, drafts: { ...state.drafts, roman: {} } }
				: state;
		}
	}
}

/** Puts pasted values into the focused field and those after it, or none of them if there are too many. */
function fill(state: State, open: OpenForm, text: string): State {
	if (open.id === 'rolls') return takeInput(state, parseRollsInput(text, 'counts'));
	const values = valuesIn(text);
	const fields = FORMS[open.id].fields.slice(open.focus);
	if (values.length > fields.length) {
		return { ...state, notice: { kind: 'tooManyValues', values: values.length, fields: fields.length } };
	}
	const filled = Object.fromEntries(
		fields.slice(0, values.length).map(({ id }, index) => [id, values[index]]),
	);
	const drafts = { ...state.drafts, [open.id]: { ...state.drafts[open.id], ...filled } };
	return focusOn({ ...state, drafts }, open, open.focus + values.length - 1);
}

/** Patterns for someone who would rather not type one. Each is repeated to the length in force. */
export const READY_PATTERNS = ['123456', '111', '1212', '654321'];

function pick(state: State, open: OpenForm, index: number): State {
	const picked = (index + READY_PATTERNS.length) % READY_PATTERNS.length;
	const pattern = ''.padEnd(state.patternLength, READY_PATTERNS[picked]);
	return {
		...state,
		screen: { ...open, picked, insisted: false },
		drafts: { ...state.drafts, search: { pattern } },
	};
}

/** Whether Left and Right pick a ready pattern, as they do while there is no typing for them to move through. */
export function canPick({ drafts }: State, { id, picked }: OpenForm): boolean {
	return id === 'search' && (picked !== undefined || !drafts.search?.pattern);
}

/** Applies typing and movement to the open form. */
export function reduceForm(state: State, action: FormAction): State {
	const { screen, drafts } = state;
	if (screen.kind !== 'form') return state;
	switch (action.type) {
		case 'edit': {
			const field = focusedField(state);
			if (!field) return state;
			const text = { ...drafts[screen.id], [field.id]: action.text };
			return {
				...state,
				screen: { ...screen, insisted: false, picked: undefined },
				drafts: { ...drafts, [screen.id]: text },
			};
		}
		case 'fill':
			return fill(state, screen, action.text);
		case 'moveFocus':
			return focusOn(state, screen, screen.focus + action.by);
		case 'resizePattern': {
			const resized = {
				...state,
				patternLength: Math.max(1, Math.min(state.patternLength + action.by, MAX_FACES)),
			};
			return screen.picked === undefined ? resized : pick(resized, screen, screen.picked);
		}
		case 'pickPattern':
			return pick(state, screen, (screen.picked ?? (action.by > 0 ? -1 : 0)) + action.by);
		case 'submit':
			return submit(state, screen);
	}
}
