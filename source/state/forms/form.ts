import type { DieKind } from '../../core/fair/die.ts';
import { withinLineLimit } from '../../core/input/lines.ts';
import type { Parsed, Problem } from '../../core/input/problem.ts';
import type { Rules } from '../../core/rules/lucky.ts';
import { ownKind } from '../fair/own.ts';
import type { Screen } from '../features.ts';
import { type EntryRules, entryRules } from '../screen-rules.ts';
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

export type FormText = Readonly<Partial<Record<FieldId, string>>>;

/** What has been typed into a form, and the settings that it is read by. */
export type Draft = {
	readonly text: FormText;
	readonly patternLength: number;
	readonly rules: Rules;
	readonly die: DieKind;
};

export type Field<Value = unknown> = {
	readonly id: FieldId;
	readonly initial: string;
	read(draft: Draft): Parsed<Value>;
};

export type Form = {
	readonly fields: readonly Field[];
	/** What Enter does once the fields are right. Without this it walks through them, and on into the results. */
	submit?(state: State, focus: number): State;
	/** What a paste of several values does, in place of filling the fields. */
	paste?(state: State, text: string): State;
	/** How much work Enter would start, in rolls of the scan kernel. */
	work?(draft: Draft): number;
};

export type OpenForm<Id extends string = FormId> = {
	readonly kind: Id;
	/** The field being edited. One past the last is the results of a count. */
	readonly focus: number;
	/** Whether Enter was pressed on text that is not right yet. */
	readonly insisted: boolean;
};

export type FormId = Extract<Screen, { focus: number }>['kind'];

/** A form, with one field in focus. */
export function formScreen<Id extends FormId>(kind: Id, focus = 0): OpenForm<Id> {
	return { kind, focus, insisted: false };
}

/** The rules of a screen that is a form. */
export function formRules(id: FormId, form: Form, parent: 'menu' | 'lab' | 'fair'): EntryRules {
	return { ...entryRules(formScreen(id), { kind: parent }), form };
}

/** Describes a field by its starting text and the parser of what is typed there. */
export function field<Value>(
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

/** What a form holds now. */
export function draftOf(state: State, id: FormId): Draft {
	const { drafts, patternLength, settings } = state;
	return { text: drafts[id] ?? {}, patternLength, rules: settings.rules, die: ownKind(state) };
}

/** Puts some text in place of all that a form holds. */
export function withDraft(state: State, id: FormId, text: FormText): State {
	return { ...state, drafts: { ...state.drafts, [id]: text } };
}

/** The text in a field. */
export function textIn({ text }: Draft, { id, initial }: Field): string {
	return text[id] ?? initial;
}

/** What is wrong with a field's text, if anything. */
export function problemIn(draft: Draft, field: Field): Problem | undefined {
	const parsed = field.read(draft);
	return parsed.ok ? undefined : parsed.problem;
}
