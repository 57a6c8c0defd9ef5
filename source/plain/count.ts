import { COUNT_FORMS, type CountId } from '../state/count/count.ts';
import { draftOf } from '../state/draft.ts';
import { countChunks } from '../words/count/count.ts';
import type { Dialogue } from './dialogue.ts';
import { fillForm } from './forms.ts';

/**
 * Asks for a count, which is a list of evenly spaced whole numbers, and prints it on one line.
 * A long count can be cancelled part of the way.
 */
export async function askAndCount(dialogue: Dialogue, formId: CountId): Promise<void> {
	await fillForm(dialogue, formId);
	const count = COUNT_FORMS[formId].count(draftOf(dialogue.state, formId));
	if (!count) return;

	await dialogue.runCancellable(async (signal) => {
		for (const piece of countChunks(count)) {
			if (signal.aborted) return;
			await dialogue.channel.write(piece);
		}
	});
}
