import { ANSWERS } from '../state/search.ts';
import { featNews } from '../words/records.ts';
import { foundLines, TRY_AGAIN, YES_OR_NO } from '../words/search.ts';
import type { Dialogue } from './dialogue.ts';
import { fillForm } from './forms.ts';

/** Searches for one pattern after another, until the answer is no. */
export async function search(dialogue: Dialogue): Promise<void> {
	for (;;) {
		await fillForm(dialogue, 'search');
		const state = await dialogue.act({ type: 'submit' });
		if (state.screen.kind !== 'found') return;
		await dialogue.say(...foundLines(state.screen.found), featNews(state, 'search'));
		if (!(await dialogue.choose(TRY_AGAIN, YES_OR_NO, ANSWERS))) return;
		await dialogue.act({ type: 'searchAgain' });
	}
}
