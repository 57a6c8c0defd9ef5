import { fieldsOf, problemIn, readCount, readRoman } from '../state/forms.ts';
import type { FieldId } from '../state/state.ts';
import { countChunks } from '../words/counting.ts';
import { fieldWords } from '../words/fields.ts';
import { describeProblem } from '../words/problems.ts';
import { romanWords } from '../words/roman.ts';
import type { Dialogue } from './dialogue.ts';

/** What to say before asking for a field, and what to offer if its own default has been made wrong. */
export type Advice = { readonly say?: string; readonly instead?: string };

/** Asks for each field of the open form until it is right. */
export async function fillForm(dialogue: Dialogue, advise?: (field: FieldId) => Advice): Promise<void> {
	for (const [index, field] of fieldsOf(dialogue.state).entries()) {
		if (index > 0) await dialogue.act({ type: 'moveFocus', by: 1 });
		const advice = advise?.(field);
		const fallback = problemIn(dialogue.state, field) ? advice?.instead : dialogue.state.form.text[field];
		await dialogue.say(advice?.say);
		for (;;) {
			const text = await dialogue.ask(fieldWords(dialogue.state, field).prompt, fallback);
			const problem = problemIn(await dialogue.act({ type: 'edit', text }), field);
			if (!problem) break;
			await dialogue.say(describeProblem(problem));
		}
	}
}

/** A count: the form, then the numbers on one line. */
export async function count(dialogue: Dialogue): Promise<void> {
	await fillForm(dialogue);
	const numbers = readCount(dialogue.state);
	if (numbers.ok) for (const chunk of countChunks(numbers.value)) await dialogue.lines.write(chunk);
}

/** One Roman conversion, with its working. */
export async function roman(dialogue: Dialogue): Promise<void> {
	await fillForm(dialogue);
	const conversion = readRoman(dialogue.state);
	if (!conversion.ok) return;
	const { answer, working } = romanWords(conversion.value);
	await dialogue.say(answer, working[0]);
}
