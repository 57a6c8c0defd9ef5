import { draftOf } from '../state/draft.ts';
import { NUMERAL_FIELD } from '../state/roman/roman.ts';
import { romanWords } from '../words/roman/roman.ts';
import type { Dialogue } from './dialogue.ts';
import { fillForm } from './forms.ts';

/** Asks for a number or a Roman numeral, and prints its conversion with the first line of the working. */
export async function convertRoman(dialogue: Dialogue): Promise<void> {
	await fillForm(dialogue, 'roman');
	const conversion = NUMERAL_FIELD.read(draftOf(dialogue.state, 'roman'));
	if (!conversion.ok) return;

	const { answer, working } = romanWords(conversion.value);
	await dialogue.say(answer, working[0]);
}
