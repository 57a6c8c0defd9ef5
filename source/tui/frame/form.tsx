import { isUnfinished } from '../../core/input/problem.ts';
import { draftOf } from '../../state/draft.ts';
import { type Draft, type Field, type OpenForm, problemIn, textIn } from '../../state/forms/form.ts';
import { fieldsOn } from '../../state/screens.ts';
import { fieldWords } from '../../words/fields.ts';
import { describeProblem } from '../../words/problems.ts';
import { FormField, type Message } from '../parts/form-field.tsx';
import { Stack } from '../parts/layout.tsx';
import { Panel } from '../parts/panel.tsx';
import { Prose } from '../parts/text.tsx';
import { useView } from '../view.ts';

/** Matches die faces that are followed by a final H or T. Typing that letter starts a pattern of coins instead. */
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
	const isHint = isUnfinished(problem) && !hasMovedPast && !form.insisted;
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
	const fields = fieldsOn(state).map((field, index) => ({
		...fieldWords(draft, field.id),
		id: field.id,
		value: textIn(draft, field),
		message: messageFor(draft, field, index, form),
	}));
	const focusedField = fields[form.focus];
	const hasOneField = fields.length === 1;

	function labelOf(field: { prompt: string; label: string }): string {
		if (hasOneField) return '';
		return fitsTwoPanels ? field.prompt : field.label;
	}
	const labelWidth = Math.max(...fields.map((field) => labelOf(field).length));

	// A small window has room for only one message. The focused field's comes first, unless that field is empty.
	const hasTypedProblem = Boolean(focusedField?.value && focusedField.message);
	const fieldToExplain = hasTypedProblem ? focusedField : fields.find((field) => field.message);

	const content = (
		<Stack>
			{(hasOneField || !fitsTwoPanels) && <Prose bold>{prompt ?? focusedField?.prompt}</Prose>}
			{fields.map((field) => (
				<FormField
					key={field.id}
					label={labelOf(field)}
					labelWidth={labelWidth}
					value={field.value}
					focused={field === focusedField}
					except={reservedKeys}
					message={fitsTwoPanels || field === fieldToExplain ? field.message : undefined}
					spaced={fitsTwoPanels || hasOneField}
					onChange={(typedText) => {
						const text = field.isPattern ? typedText.replace(FACES_BEFORE_COIN, '') : typedText;
						dispatch({ type: 'form/edit', text });
					}}
					onValues={(text) => dispatch({ type: 'form/fill', text })}
				/>
			))}
		</Stack>
	);

	return fitsTwoPanels ? <Panel paddingX={2}>{content}</Panel> : content;
}
