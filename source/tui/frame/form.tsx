// Draws the fields of the open form, and sends what is typed to the state. A form's draft is the text in its fields
// so far.

import { isUnfinished } from '../../core/input/problem.ts';
import { draftOf } from '../../state/draft.ts';
import {
	type Draft,
	type Field,
	type OpenForm,
	problemIn,
	textIn,
	withExamples,
} from '../../state/forms/form.ts';
import { fieldsOn, focusedField } from '../../state/screens.ts';
import type { State } from '../../state/state.ts';
import { fieldWords } from '../../words/fields.ts';
import { describeProblem } from '../../words/problems.ts';
import type { Binding } from '../keys/binding.ts';
import { CLEAR_FIELD, HELP } from '../keys/common.ts';
import { FormField, type Message } from '../parts/form-field.tsx';
import { Column, Stack } from '../parts/layout.tsx';
import { Panel } from '../parts/panel.tsx';
import { Centred, Prose } from '../parts/text.tsx';
import { useView } from '../view.ts';

/** The keys that open the help, and so are not typed into a field. */
export const HELP_KEYS = ['?'];

/** Matches the die faces before a final H or T. They are removed, so that the letter starts a pattern of coin tosses. */
const FACES_BEFORE_COIN = /^[1-6]+(?=[ht]$)/i;

/**
 * The message to show under a field whose text has a problem. Text that is only unfinished gets a hint rather
 * than an error, until the person moves past the field or presses Enter.
 */
function messageFor(draft: Draft, field: Field, fieldIndex: number, form: OpenForm): Message | undefined {
	const problem = problemIn(draft, field);
	const isEmptyAndNotReached = fieldIndex > form.focus && !textIn(draft, field);
	if (!problem || isEmptyAndNotReached) return undefined;

	const hasMovedPast = fieldIndex < form.focus;
	const isHint = isUnfinished(problem) && !hasMovedPast && !form.hasPressedEnter;
	return { text: describeProblem(problem), isHint };
}

type FormFieldsProps = {
	readonly form: OpenForm;
	/** Keys that the fields must ignore, because the screen uses them for something else. */
	readonly reservedKeys?: readonly string[];
	/** A question to stand above the fields, in place of the focused field's usual one. */
	readonly prompt?: string;
};

/**
 * The fields of the open form. In a roomy window each question stands beside its field. In a small window, or
 * when there is only one field, the focused field's question stands above the fields.
 */
export function FormFields({ form, reservedKeys, prompt }: FormFieldsProps) {
	const { state, dispatch, fitsTwoPanels } = useView();
	const draft = draftOf(state, form.kind);
	const examples = withExamples(draft, fieldsOn(state));
	const fields = fieldsOn(state).map((field, index) => {
		const value = textIn(draft, field);
		const example = value === '' ? textIn(examples, field) : '';
		const message = messageFor(draft, field, index, form);

		return {
			...fieldWords(draft, field.id),
			id: field.id,
			value,
			placeholder: example ? `e.g. ${example}` : undefined,
			// An example says what to type better than a hint does.
			message: example && message?.isHint ? undefined : message,
		};
	});
	const currentField = fields[form.focus];
	const hasOneField = fields.length === 1;

	function labelOf(field: { prompt: string; label: string }): string {
		if (hasOneField) return '';
		return fitsTwoPanels ? field.prompt : field.label;
	}
	const labelWidth = Math.max(...fields.map((field) => labelOf(field).length));

	// A small window has room for only one message. The focused field's comes first, unless that field is empty.
	const hasTypedProblem = Boolean(currentField?.value && currentField.message);
	const fieldToExplain = hasTypedProblem ? currentField : fields.find((field) => field.message);

	const content = (
		<Stack>
			{(hasOneField || !fitsTwoPanels) && <Prose bold>{prompt ?? currentField?.prompt}</Prose>}
			{fields.map((field) => (
				<FormField
					key={field.id}
					label={labelOf(field)}
					labelWidth={labelWidth}
					value={field.value}
					placeholder={field.placeholder}
					focused={field === currentField}
					reservedKeys={reservedKeys}
					message={fitsTwoPanels || field === fieldToExplain ? field.message : undefined}
					reservesMessageRow={fitsTwoPanels || hasOneField}
					onChange={(typedText) => {
						const text = field.isPattern ? typedText.replace(FACES_BEFORE_COIN, '') : typedText;
						dispatch({ type: 'form/edit', text });
					}}
					onPasteValues={(text) => dispatch({ type: 'form/fill', text })}
				/>
			))}
		</Stack>
	);

	return fitsTwoPanels ? <Panel paddingX={2}>{content}</Panel> : content;
}

/** What is said under a form's only field: a hint, an error with any advice on mending it, or the program's answer. */
export type LoneMessage = {
	readonly kind: 'hint' | 'error' | 'answer';
	readonly text: string;
	readonly advice?: string;
};

const MESSAGE_TONES = { hint: 'muted', error: 'bad', answer: undefined } as const;

/** Wide enough for the longest pattern or numeral, with the caret and the mark before it. A frame takes 4 more columns. */
const LONE_FIELD_WIDTH = 20;
const FRAMED_FIELD_WIDTH = LONE_FIELD_WIDTH + 4;

type LoneFieldProps = Pick<FormFieldsProps, 'form' | 'reservedKeys'> & {
	readonly field: Field;
	readonly message: LoneMessage | undefined;
	/** Whether the text is selected, so that typing replaces it. */
	readonly isSelected?: boolean;
};

/** The field of a form that asks for one short value. It stands in the middle, between its question and its message. */
export function LoneField({ form, field, message, isSelected, reservedKeys = [] }: LoneFieldProps) {
	const { state, dispatch, fitsTwoPanels, glyphs } = useView();
	const draft = draftOf(state, form.kind);

	const input = (
		<FormField
			focused
			value={textIn(draft, field)}
			isSelected={isSelected}
			reservedKeys={[...HELP_KEYS, ...reservedKeys]}
			onChange={(text) => dispatch({ type: 'form/edit', text })}
			onPasteValues={(text) => dispatch({ type: 'form/fill', text })}
		/>
	);

	// A cross marks an error where there is no colour.
	const mark = message?.kind === 'error' ? glyphs.cross : undefined;
	const messageText = [mark, message?.text, message?.advice].filter(Boolean).join(' ');

	return (
		<Stack>
			<Column>
				<Centred bold>{fieldWords(draft, field.id).prompt}</Centred>
			</Column>
			<Column widest={fitsTwoPanels ? FRAMED_FIELD_WIDTH : LONE_FIELD_WIDTH}>
				{fitsTwoPanels ? <Panel>{input}</Panel> : input}
			</Column>
			<Column>
				<Stack minHeight={fitsTwoPanels ? 1 : 2}>
					<Centred tone={message && MESSAGE_TONES[message.kind]} bold={message?.kind === 'answer'}>
						{messageText}
					</Centred>
				</Stack>
			</Column>
		</Stack>
	);
}

/**
 * The keys for a form whose values never contain `?`, which leaves that key free to open the help. The footer also
 * names Ctrl+U while there is text to clear.
 */
export function formKeys(state: State): Binding[] {
	const { screen } = state;
	const field = focusedField(state);
	const isForm = 'focus' in screen;
	const hasText = field && isForm && textIn(draftOf(state, screen.kind), field) !== '';
	const clear = { ...CLEAR_FIELD, hint: hasText ? CLEAR_FIELD.hint : undefined, help: 'Clear the field' };

	return [HELP, clear];
}
