import { seedFor } from '../core/dice/seed.ts';
import { bestReply } from '../core/odds/race.ts';
import { readFirst, readPlan } from './forms.ts';
import { EXPERIMENTS, type ExperimentId, type Screen, type State } from './state.ts';

/** Whether a screen is the form of an experiment. */
export function isLabForm(screen: Screen): screen is ExperimentId {
	return EXPERIMENTS.some((id) => id === screen);
}

/** Starts the experiment that the form describes. */
export function startLab(state: State): State {
	const { screen, settings, used } = state;
	const plan = readPlan(state);
	if (!isLabForm(screen) || !plan.ok) return state;
	const id = used.jobs + 1;
	const seed = seedFor(settings.seeds, 'lab', used.lab);
	return {
		...state,
		screen: 'experiment',
		used: { ...used, lab: used.lab + 1, jobs: id },
		lab: { ...plan.value, id, form: screen, seed, paced: settings.animate, results: [], done: false },
	};
}

/** Goes back to the experiment's form, cancelling its trials if they are still running. */
export function closeLab(state: State): State {
	return state.lab ? { ...state, screen: state.lab.form, lab: undefined } : state;
}

/** Runs the race again with the best reply to the first pattern as its rival. */
export function raceBestReply(state: State): State {
	const first = readFirst(state);
	if (state.lab?.form !== 'race' || !first.ok) return state;
	const text = { ...state.form.text, rival: bestReply(first.value).reply };
	return startLab({ ...closeLab(state), form: { ...state.form, text } });
}
