// What all forms share. A form is a list of fields, and a field is a parser with a starting text.
// The state holds only the typed text, which is parsed again whenever a value or a problem is needed.

import type { DieKind } from '../../core/fair/die.ts';
import { withinLineLimit } from '../../core/input/lines.ts';
import type { Parsed, Problem } from '../../core/input/problem.ts';
import type { Rules } from '../../core/rules/lucky.ts';
import type { Screen } from '../features.ts';
import { type OpenableRules, openableRules } from '../screen-rules.ts';
import type { State } from '../state.ts';

export type FieldId =
	| 'start'
	| 'interval'
	| 'maximum'
	| 'times'
	| 'roman'
	| 'pattern'
	| 'first'
	| 'compared'
	| 'rival'
	| 'stake'
	| 'trials'
	| 'players'
	| 'rolls';

/** The text in each of a form's fields. A field that is absent still holds its initial text. */
export type FormText = Readonly<Partial<Record<FieldId, string>>>;

/** The text that has been typed into a form, with the settings needed to parse it. */
export type Draft = {
	readonly text: FormText;
	/** How many faces a pattern to search for must have. */
	readonly patternLength: number;
	readonly rules: Rules;
	/** The kind of die that is being tested for fairness, which decides how many counts must be typed. */
	readonly die: DieKind;
};

export type Field<Value = unknown> = {
	readonly id: FieldId;
	/** The text in the field before anything is typed. */
	readonly initial: string;
	/** Parses the field's text. It takes the whole draft, because one field may depend on another. */
	read(draft: Draft): Parsed<Value>;
	/** Text to suggest while the field is empty, which Enter then accepts. It may depend on the fields before. */
	example?(draft: Draft): string;
};

export type Form = {
	readonly fields: readonly Field[];
	/**
	 * What Enter does once every field is valid. A form without `submit` shows its results as it is filled in,
	 * and Enter moves the focus through the fields and then on to the results.
	 */
	submit?(state: State, focusedIndex: number): State;
	/** Handles a paste of several values. Without `paste`, the values fill the fields in order. */
	paste?(state: State, text: string): State;
	/** How much work Enter would start, as the number of rolls that a search for a pattern makes in the same time. */
	work?(draft: Draft): number;
};

/** The state of a screen that shows a form. */
export type OpenForm<Id extends string = FormId> = {
	readonly kind: Id;
	/** The index of the field being edited. One past the last field means that the results have the focus. */
	readonly focus: number;
	/** Whether Enter was pressed on text that is not valid yet, which turns a hint into an error. */
	readonly hasPressedEnter: boolean;
};

/** The kinds of screen that are forms. Those are the screens that have a `focus`, as `OpenForm` does. */
export type FormId = Extract<Screen, { focus: number }>['kind'];

/** The screen of a form, with the field at the index `focus` being edited. */
export function formScreen<Id extends FormId>(kind: Id, focus = 0): OpenForm<Id> {
	return { kind, focus, hasPressedEnter: false };
}

/** The rules of a screen that is a form. Esc leads to `parent`. */
export function formRules(id: FormId, form: Form, parent: 'menu' | 'lab' | 'fair'): OpenableRules {
	return { ...openableRules({ screen: formScreen(id), parent: { kind: parent } }), form };
}

/** Makes a field from its initial text and its parser. Text that is too long is refused before it is parsed. */
export function defineField<Value>(
	id: FieldId,
	initial: string,
	parse: (text: string, draft: Draft) => Parsed<Value>,
): Field<Value> {
	return {
		id,
		initial,
		read(draft) {
			const line = withinLineLimit(draft.text[id] ?? initial);
			return line.ok ? parse(line.value, draft) : line;
		},
	};
}

/** Replaces all of a form's text. Fields that `text` leaves out go back to their initial text. */
export function withFormText(state: State, id: FormId, text: FormText): State {
	return { ...state, drafts: { ...state.drafts, [id]: text } };
}

/** The text in a field. */
export function textIn({ text }: Draft, { id, initial }: Field): string {
	return text[id] ?? initial;
}

/** The draft with each empty field's example filled in. An example that the other fields make invalid is left out. */
export function withExamples(draft: Draft, fields: readonly Field[]): Draft {
	let filled = draft;
	for (const field of fields) {
		if (!field.example || textIn(filled, field) !== '') continue;

		const withExample = { ...filled, text: { ...filled.text, [field.id]: field.example(filled) } };
		if (!problemIn(withExample, field)) filled = withExample;
	}
	return filled;
}

/** What is wrong with a field's text, if anything. */
export function problemIn(draft: Draft, field: Field): Problem | undefined {
	const parsed = field.read(draft);
	return parsed.ok ? undefined : parsed.problem;
}
