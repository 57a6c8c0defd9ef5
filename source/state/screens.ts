// Questions about the screen on show, whichever kind it is. Each is answered from that screen's `ScreenRules`.
// A choice set is a list of choices, of which one may be highlighted. A job is slow work that runs outside the reducer.
// The summary opens over a screen and leaves `state.screen` as it was, so it has no rules here.

import { secondsOfLongWait } from '../core/simulation/job.ts';
import { copyJob } from './clipboard/clipboard.ts';
import { draftOf } from './draft.ts';
import { SCREENS } from './features.ts';
import type { Field } from './forms/form.ts';
import type { Job, ScreenRules } from './screen-rules.ts';
import { NO_HIGHLIGHT, type State } from './state.ts';

/** The rules of the screen on show. */
export function rulesOf({ screen }: State): ScreenRules {
	return SCREENS[screen.kind];
}

/**
 * The name of the choice set on show, under which the state remembers its highlight. If the screen's rules give no
 * name, the screen's kind is the name.
 */
export function choiceSetOf(state: State): string {
	if (state.isSummaryOpen) return 'summary';
	return rulesOf(state).choiceSet(state.screen, state) ?? state.screen.kind;
}

/** The index of the highlighted choice in the choice set on show, or `NO_HIGHLIGHT`. */
export function highlightOf(state: State): number {
	const movedTo = state.highlights[choiceSetOf(state)];
	if (movedTo !== undefined) return movedTo;

	if (state.isSummaryOpen) return 0;

	// The player has not moved the highlight, so it is on the default choice, if there is one.
	const rules = rulesOf(state);
	if (!rules.hasDefault(state.screen, state)) return NO_HIGHLIGHT;
	return rules.defaultIndex?.(state.screen) ?? 0;
}

/** The result on show, which a held key must not dismiss. Only its identity matters: each new result is a new object. */
export function resultOn(state: State): object | undefined {
	return rulesOf(state).result(state.screen, state);
}

/** The job that should be running now. The screen's own job comes before a copy to the clipboard. */
export function wantedJob(state: State): Job | undefined {
	if (state.hasQuit) return undefined;

	const screenJob = rulesOf(state).job(state.screen, state);
	if (screenJob) return screenJob;

	return state.copying ? copyJob(state.copying) : undefined;
}

/** The fields of the open form, or none if no form is open. */
export function fieldsOn(state: State): readonly Field[] {
	return rulesOf(state).form?.fields ?? [];
}

/** The field that typing goes to, if there is one. */
export function focusedField(state: State): Field | undefined {
	return 'focus' in state.screen ? fieldsOn(state)[state.screen.focus] : undefined;
}

/**
 * How much work Enter would start from the open form, as the number of rolls that a search makes in the same time.
 * It is 0 if no form is open.
 */
export function plannedWork(state: State): number {
	const { screen } = state;
	const { form } = rulesOf(state);
	if (!('focus' in screen) || !form?.work) return 0;

	return form.work(draftOf(state, screen.kind));
}

/** How many seconds the planned work should take, if that is long enough to be worth a warning. */
export function plannedWait(state: State): number | undefined {
	return secondsOfLongWait(plannedWork(state), state.speed);
}
