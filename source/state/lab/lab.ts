import { seedFor } from '../../core/dice/seed.ts';
import { bestReply } from '../../core/odds/race.ts';
import { draftOf, FORMS } from '../forms/table.ts';
import type { LabRun, State } from '../state.ts';
import { RACER } from './race.ts';

/** Starts the experiment that a form describes. */
export function startLab(state: State, form: LabRun['form']): State {
	const { settings, used } = state;
	const plan = FORMS[form.id].plan(draftOf(state, form.id));
	if (!plan.ok) return state;
	const id = used.jobs + 1;
	const seed = seedFor(settings.seeds, 'lab', used.lab);
	const job = { ...plan.value, seed, paced: settings.animate };
	return {
		...state,
		screen: { kind: 'experiment', run: { ...job, kind: 'lab', id, form, results: [], done: false } },
		used: { ...used, lab: used.lab + 1, jobs: id },
	};
}

/** Runs the race again with the best reply to the first pattern as its rival. */
export function raceBestReply(state: State): State {
	const draft = draftOf(state, 'race');
	const first = RACER.read(draft);
	if (!first.ok || state.screen.kind !== 'experiment') return state;
	const race = { ...draft.text, rival: bestReply(first.value).reply };
	return startLab({ ...state, drafts: { ...state.drafts, race } }, state.screen.run.form);
}
