import { COUNT_FORMS, type CountId } from '../state/count/count.ts';
import { draftOf, type FieldId, type FormId, problemIn, textIn } from '../state/forms/form.ts';
import { NUMERAL } from '../state/roman/roman.ts';
import { fieldsOn } from '../state/screens.ts';
import { countChunks } from '../words/count/count.ts';
import { spaced } from '../words/dice.ts';
import { fieldWords } from '../words/fields.ts';
import { describeProblem } from '../words/problems.ts';
import { romanWords } from '../words/roman/roman.ts';
import type { Dialogue } from './dialogue.ts';

export type Advice = {
	/** What to say before asking for the field. */
	readonly say?: string;
	/** What to offer if the field's own default has been made wrong. */
	readonly instead?: string;
	/** Deals with an answer that is not the field's text, and says whether it was one. */
	takes?(answer: string): Promise<boolean>;
};

/** Asks for each field of the open form until it is right. */
export async function fillForm(
	dialogue: Dialogue,
	id: FormId,
	advise?: (field: FieldId) => Advice,
): Promise<void> {
	const draft = () => draftOf(dialogue.state, id);
	for (const [index, field] of fieldsOn(dialogue.state).entries()) {
		if (index > 0) await dialogue.act({ type: 'form/moveFocus', by: 1 });
		const advice = advise?.(field.id);
		const fallback = problemIn(draft(), field) ? advice?.instead : textIn(draft(), field);
		await dialogue.say(advice?.say);
		for (;;) {
			const { prompt, help, isPattern } = fieldWords(draft(), field.id);
			const text = await dialogue.ask({
				prompt,
				help: [help],
				fallback,
				fallbackAloud: isPattern ? fallback?.replace(/^[\dHT]+$/, spaced) : fallback,
			});
			if (await advice?.takes?.(text)) continue;
			await dialogue.act({ type: 'form/edit', text });
			const problem = problemIn(draft(), field);
			if (!problem) break;
			await dialogue.say(describeProblem(problem, dialogue.lines.spoken));
		}
	}
}

/** A count: the form, then the numbers on one line. */
export async function askCount(dialogue: Dialogue, id: CountId): Promise<void> {
	await fillForm(dialogue, id);
	const numbers = COUNT_FORMS[id].count(draftOf(dialogue.state, id));
	if (!numbers) return;
	await dialogue.work(async (signal) => {
		for (const chunk of countChunks(numbers)) {
			if (signal.aborted) return;
			await dialogue.lines.write(chunk);
		}
	});
}

/** One Roman conversion, with its working. */
export async function askRoman(dialogue: Dialogue): Promise<void> {
	await fillForm(dialogue, 'roman');
	const conversion = NUMERAL.read(draftOf(dialogue.state, 'roman'));
	if (!conversion.ok) return;
	const { answer, working } = romanWords(conversion.value);
	await dialogue.say(answer, working[0]);
}
