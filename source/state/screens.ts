import { longWait } from '../core/simulation/job.ts';
import { copyJob } from './clipboard/clipboard.ts';
import { SCREENS } from './features.ts';
import { draftOf, type Field } from './forms/form.ts';
import type { Job, ScreenRules } from './screen-rules.ts';
import type { State } from './state.ts';

/** The rules of the screen on show. */
export function rulesOf({ screen }: State): ScreenRules {
	return SCREENS[screen.kind];
}

/** Names the set of choices that is on show. */
export function placeOf(state: State): string {
	return state.summary ? 'summary' : (rulesOf(state).place(state.screen, state) ?? state.screen.kind);
}

/** The highlighted choice on show. */
export function highlightOf(state: State): number {
	return state.highlights[placeOf(state)] ?? 0;
}

/** The result on show, if there is one. */
export function resultOn(state: State): object | undefined {
	return rulesOf(state).result(state.screen, state);
}

/** The job that should be running now. */
export function wantedJob(state: State): Job | undefined {
	return state.left
		? undefined
		: (rulesOf(state).job(state.screen, state) ?? (state.copying && copyJob(state.copying)));
}

/** The fields of the open form, if there is one. */
export function fieldsOn(state: State): readonly Field[] {
	return rulesOf(state).form?.fields ?? [];
}

/** The field that typing goes to, if there is one. */
export function focusedField(state: State): Field | undefined {
	return 'focus' in state.screen ? fieldsOn(state)[state.screen.focus] : undefined;
}

/** How much work Enter would start from the open form, in rolls of the scan kernel. */
export function plannedWork(state: State): number {
	return 'focus' in state.screen ? (rulesOf(state).form?.work?.(draftOf(state, state.screen.kind)) ?? 0) : 0;
}

/** How many seconds that work should take, if it is long. */
export function plannedWait(state: State): number | undefined {
	return longWait(plannedWork(state), state.speed);
}
