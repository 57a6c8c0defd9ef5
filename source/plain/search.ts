import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { MAX_FACES } from '../core/rules/sequence.ts';
import { plannedWait } from '../state/screens.ts';
import { ANSWERS } from '../state/search/answer.ts';
import { waitWarning } from '../words/lab/explain.ts';
import { describeProblem } from '../words/problems.ts';
import { featNews } from '../words/records/records.ts';
import { foundLines, TRY_AGAIN, YES_OR_NO } from '../words/search/search.ts';
import type { Dialogue } from './dialogue.ts';
import { fillForm } from './forms.ts';

const AGAIN = { prompt: TRY_AGAIN, help: ['Type yes for another search, or no for the menu.'] };

/** Takes an answer such as `length 8`, and says whether it was one. */
async function setLength(dialogue: Dialogue, answer: string): Promise<boolean> {
	const given = /^length[ :=]*(.*)$/.exec(tidyWord(answer))?.[1];
	if (given === undefined) return false;
	const length = parseInRange(given, 'faces', 1, MAX_FACES);
	if (length.ok)
		await dialogue.act({ type: 'search/resize', by: length.value - dialogue.state.patternLength });
	else await dialogue.say(describeProblem(length.problem));
	return true;
}

/** Searches for one pattern after another, until the answer is no. */
export async function search(dialogue: Dialogue): Promise<void> {
	for (;;) {
		await fillForm(dialogue, 'search', () => ({ takes: (answer) => setLength(dialogue, answer) }));
		const seconds = plannedWait(dialogue.state);
		const state = await dialogue.work(async () => {
			if (seconds !== undefined) await dialogue.say(waitWarning(seconds, 'Ctrl+C', !dialogue.lines.typed));
			return dialogue.act({ type: 'form/submit' });
		});
		if (state.screen.kind !== 'found') return;
		await dialogue.say(...foundLines(state.screen.found), featNews(state, 'search'));
		if (!(await dialogue.choose(AGAIN, YES_OR_NO, ANSWERS))) return;
		await dialogue.act({ type: 'search/again' });
	}
}
