// Forms in line mode, where the program prints a question and reads a line. They are the same forms as on the
// full screen, asked one field at a time. A form's "draft" is what has been entered in it so far.
import { draftOf } from '../state/draft.ts';
import { type FieldId, type FormId, problemIn, textIn } from '../state/forms/form.ts';
import { fieldsOn } from '../state/screens.ts';
import { fieldWords } from '../words/fields.ts';
import { spacedFaces } from '../words/pattern.ts';
import { describeProblem } from '../words/problems.ts';
import type { Dialogue } from './dialogue.ts';

type Field = ReturnType<typeof fieldsOn>[number];

/** What a feature may add to the way in which one field is asked. */
export type FieldExtras = {
	/** A line to print before the question. */
	readonly introduction?: string;
	/** The default answer to offer if earlier answers have made the field's own default invalid. */
	readonly backupDefault?: string;
	/** Sees each answer first. If it returns true, it has dealt with the answer, and the field is asked again. */
	intercept?(answer: string): Promise<boolean>;
};

/** Matches a pattern of die faces or coin tosses. */
const PATTERN_TEXT = /^[\dHT]+$/;

/** Asks for the field that has the focus, until the answer is valid. */
async function askField(
	dialogue: Dialogue,
	formId: FormId,
	field: Field,
	extras: FieldExtras,
): Promise<void> {
	const currentDraft = () => draftOf(dialogue.state, formId);
	const defaultAnswer = problemIn(currentDraft(), field)
		? extras.backupDefault
		: textIn(currentDraft(), field);
	await dialogue.say(extras.introduction);

	while (true) {
		const { prompt, help, isPattern } = fieldWords(currentDraft(), field.id);
		// Spaces make a screen reader say a pattern face by face, and not as one large number.
		const spokenDefault = isPattern ? defaultAnswer?.replace(PATTERN_TEXT, spacedFaces) : defaultAnswer;
		const answer = await dialogue.ask({ prompt, help: [help], defaultAnswer, spokenDefault });

		const isIntercepted = await extras.intercept?.(answer);
		if (isIntercepted) continue;

		await dialogue.dispatch({ type: 'form/edit', text: answer });
		const problem = problemIn(currentDraft(), field);
		if (!problem) return;

		await dialogue.say(describeProblem(problem, dialogue.isSpoken));
	}
}

/** Asks for each field of the open form in turn. The form is left filled in, but not submitted. */
export async function fillForm(
	dialogue: Dialogue,
	formId: FormId,
	extrasFor?: (fieldId: FieldId) => FieldExtras,
): Promise<void> {
	for (const [index, field] of fieldsOn(dialogue.state).entries()) {
		if (index > 0) await dialogue.dispatch({ type: 'form/moveFocus', by: 1 });
		await askField(dialogue, formId, field, extrasFor?.(field.id) ?? {});
	}
}
