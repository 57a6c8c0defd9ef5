// The search, in which one die is rolled until the pattern that the user typed appears. This file runs it in
// line mode, which asks questions and reads a line for each answer.
import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { MAX_FACES } from '../core/rules/sequence.ts';
import { plannedWait } from '../state/screens.ts';
import { ANSWERS } from '../state/search/answer.ts';
import type { State } from '../state/state.ts';
import { describeProblem } from '../words/problems.ts';
import { featNews } from '../words/records/records.ts';
import { foundLines, luckLine, SEARCH_AGAIN_PROMPT, YES_OR_NO } from '../words/search/search.ts';
import type { ChoiceQuestion, Dialogue } from './dialogue.ts';
import { fillForm } from './forms.ts';

const SEARCH_AGAIN_QUESTION: ChoiceQuestion<boolean> = {
	prompt: `${SEARCH_AGAIN_PROMPT} ${YES_OR_NO}`,
	retryPrompt: YES_OR_NO,
	help: ['Type yes for another search, or no for the menu.'],
	interpret: (answer) => ANSWERS.get(answer),
};

const LENGTH_ANSWER = /^length[ :=]*(?<length>.*)$/;

/** Sets the length of the pattern from an answer such as `length 8`. Returns false for any other kind of answer. */
async function handleLengthAnswer(dialogue: Dialogue, answer: string): Promise<boolean> {
	const lengthText = LENGTH_ANSWER.exec(tidyWord(answer))?.groups?.length;
	if (lengthText === undefined) return false;

	const length = parseInRange(lengthText, 'faces', 1, MAX_FACES);
	if (length.ok) {
		await dialogue.dispatch({ type: 'search/resize', by: length.value - dialogue.state.patternLength });
	} else {
		await dialogue.say(describeProblem(length.problem));
	}
	return true;
}

/** Submits the open form and waits for its search, with a warning first if that will be long. */
async function submitSearch(dialogue: Dialogue): Promise<State> {
	const waitSeconds = plannedWait(dialogue.state);
	if (waitSeconds !== undefined) await dialogue.warnOfWait(waitSeconds);

	return dialogue.dispatch({ type: 'form/submit' });
}

/** Searches for one pattern after another, until the user wants no more. */
export async function runSearches(dialogue: Dialogue): Promise<void> {
	while (true) {
		await fillForm(dialogue, 'search', () => ({
			intercept: (answer) => handleLengthAnswer(dialogue, answer),
		}));
		const state = await dialogue.runCancellable(() => submitSearch(dialogue));
		if (state.screen.kind !== 'found') return;

		const { found } = state.screen;
		await dialogue.say(...foundLines(found), luckLine(found), featNews(state, 'search'));
		const wantsAnother = await dialogue.choose(SEARCH_AGAIN_QUESTION);
		if (!wantsAnother) return;

		await dialogue.dispatch({ type: 'search/again' });
		// A pattern left in the form would become the default answer, and a blank line in a script would then run it.
		await dialogue.dispatch({ type: 'form/edit', text: '' });
	}
}
