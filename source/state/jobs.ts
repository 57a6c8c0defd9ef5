import { expectedRolls } from '../core/odds/waiting.ts';
import { workOf } from '../core/simulation/experiment.ts';
import { longWait } from '../core/simulation/job.ts';
import { readPattern, readPlan } from './forms.ts';
import { isLabForm } from './lab.ts';
import type { LabRun, Search, State } from './state.ts';

/** The search or experiment that should be running now. A search waits while help or the summary hides it. */
export function wantedJob({ search, lab, help, summary }: State): Search | LabRun | undefined {
	if (search) return search.paused || help || summary ? undefined : search;
	return lab?.done === false ? lab : undefined;
}

/** How much work Enter would start from the open form, in rolls of the scan kernel. */
export function plannedWork(state: State): number {
	if (state.screen === 'search') {
		const pattern = readPattern(state);
		return pattern.ok ? expectedRolls(pattern.value) : 0;
	}
	const plan = isLabForm(state.screen) ? readPlan(state) : undefined;
	return plan?.ok ? workOf(plan.value.experiments, plan.value.trials) : 0;
}

/** How many seconds that work should take, if it is long. */
export function plannedWait(state: State): number | undefined {
	return longWait(plannedWork(state), state.speed);
}
