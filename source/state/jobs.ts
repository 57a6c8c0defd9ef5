import { expectedRolls } from '../core/odds/waiting.ts';
import { workOf } from '../core/simulation/experiment.ts';
import { longWait } from '../core/simulation/job.ts';
import { draftOf, FORMS, PATTERN } from './forms/table.ts';
import type { LabRun, RollsJob, Search, State } from './state.ts';

/** Slow work, which the session does and reports on. */
export type Job = Search | LabRun | RollsJob;

/** The job that the screen belongs to, whether or not it is running. */
export function jobOf({ screen }: State): Job | undefined {
	if (screen.kind === 'searching') return screen.search;
	if (screen.kind === 'fair') return screen.reading;
	return screen.kind === 'experiment' ? screen.run : undefined;
}

/** The job that should be running now. A search waits while help or the summary hides it. */
export function wantedJob(state: State): Job | undefined {
	const job = jobOf(state);
	if (!job || state.left) return undefined;
	switch (job.kind) {
		case 'search':
			return job.paused || state.help || state.summary ? undefined : job;
		case 'lab':
			return job.done ? undefined : job;
		case 'rolls':
			return job;
	}
}

/** How much work Enter would start from the open form, in rolls of the scan kernel. */
export function plannedWork(state: State): number {
	if (state.screen.kind !== 'form') return 0;
	const form = FORMS[state.screen.id];
	const draft = draftOf(state, state.screen.id);
	switch (form.kind) {
		case 'search': {
			const pattern = PATTERN.read(draft);
			return pattern.ok ? expectedRolls(pattern.value) : 0;
		}
		case 'lab': {
			const plan = form.plan(draft);
			return plan.ok ? workOf(plan.value.experiments, plan.value.trials) : 0;
		}
		case 'count':
		case 'roman':
		case 'rolls':
			return 0;
	}
}

/** How many seconds that work should take, if it is long. */
export function plannedWait(state: State): number | undefined {
	return longWait(plannedWork(state), state.speed);
}
