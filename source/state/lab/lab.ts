// Runs the lab's simulations. Submitting one of the forms in `plans.ts` opens the `simulation` screen,
// whose job reports its results as the trials go. A job is slow work that runs outside the reducer.
// A race rolls one die until either of two patterns comes up. Once a simulation of many races has finished,
// they can be watched one at a time, roll by roll.

import { seedFor } from '../../core/dice/seed.ts';
import { bestReply } from '../../core/odds/race.ts';
import { workOf } from '../../core/simulation/experiment.ts';
import type { LabJob } from '../../core/simulation/job.ts';
import { type OneRace, oneRace } from '../../core/simulation/one-race.ts';
import type { LabResult } from '../../core/simulation/tally.ts';
import { draftOf } from '../draft.ts';
import { type Form, formRules, formScreen, type OpenForm, withFormText } from '../forms/form.ts';
import { DEFAULT_RULES, type Job, type OpenableRules, type ScreenRules, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { PLAN_FORMS } from './plans.ts';

/** The forms for simulating waits for a pattern, races between two patterns, and many players' games. */
export type LabFormId = 'waiting' | 'race' | 'players';

/**
 * A simulation that is under way or finished. An experiment is what each trial does, such as waiting for one pattern.
 * A simulation has one experiment, unless it compares the waits for two patterns, when it has one for each.
 */
export type LabRun = LabJob & {
	/** The id of the job that runs the trials. */
	readonly id: number;
	/** The form that started the simulation, as it was left. */
	readonly form: OpenForm<LabFormId>;
	/** The result so far of each experiment. It is empty until the job first reports. */
	readonly results: readonly LabResult[];
	readonly done: boolean;
};

/** One race that is being watched roll by roll. */
export type WatchedRace = OneRace & {
	/** Which of the simulation's trials the race is, from 0. */
	readonly index: number;
	/** How many of the race's rolls are still to be shown. */
	readonly rollsLeft: number;
};

/** The screen of a simulation. */
export type OpenSimulation = {
	readonly kind: 'simulation';
	readonly run: LabRun;
	readonly watched?: WatchedRace;
};

export type LabAction =
	| { readonly type: 'lab/runAgain' | 'lab/raceBestReply' | 'lab/watchRace' | 'lab/stepRace' }
	/** The job's report of its results so far. */
	| { readonly type: 'lab/tallied'; readonly results: LabResult[]; readonly done: boolean };

/** A long race is watched only for this many rolls at its end. */
const MAX_WATCHED_ROLLS = 20;

/** Starts the simulation that a form asks for, on the lab's next seed. An invalid form starts nothing. */
function startSimulation(state: State, form: OpenForm<LabFormId>): State {
	const plan = PLAN_FORMS[form.kind].read(draftOf(state, form.kind));
	if (!plan) return state;

	const { settings, used } = state;
	const job = { ...plan, seed: seedFor(settings.seeds, 'lab', used.lab), paced: settings.animate };
	// `used.lab` counts the seeds that the lab has taken, so the next simulation gets a new one.
	const withSeedUsed = { ...state, used: { ...used, lab: used.lab + 1 } };

	return withJob(withSeedUsed, (id) => ({
		kind: 'simulation',
		run: { ...job, id, form, results: [], done: false },
	}));
}

/** Races again, with the rival changed to the pattern that does best against the first. */
function raceBestReply(state: State, { run }: OpenSimulation): State {
	const [experiment] = run.experiments;
	if (experiment.kind !== 'race') return state;

	const rival = bestReply(experiment.first).reply;
	return startSimulation(withFormText(state, 'race', { ...state.drafts.race, rival }), run.form);
}

/** Starts watching the simulation's first race, or the race after the one being watched. */
function watchNextRace(state: State, screen: OpenSimulation): State {
	const { run, watched } = screen;
	const [experiment] = run.experiments;
	if (experiment.kind !== 'race') return state;

	const index = watched ? watched.index + 1 : 0;
	const race = oneRace(experiment, run.seed, index);
	// Without animation no rolls are left to reveal, so the race shows its end at once.
	const rollsToShow = state.settings.animate ? Math.min(race.rolls, MAX_WATCHED_ROLLS) : 0;

	return { ...state, screen: { ...screen, watched: { ...race, index, rollsLeft: rollsToShow } } };
}

/** Shows one more roll of the race being watched. */
function stepWatchedRace(state: State, screen: OpenSimulation): State {
	const { watched } = screen;
	if (!watched || watched.rollsLeft === 0) return state;

	return { ...state, screen: { ...screen, watched: { ...watched, rollsLeft: watched.rollsLeft - 1 } } };
}

/** Applies an action to the simulation on show. */
export function reduceLab(state: State, action: LabAction): State {
	const { screen } = state;
	if (screen.kind !== 'simulation') return state;

	switch (action.type) {
		case 'lab/runAgain':
			return startSimulation(state, screen.run.form);
		case 'lab/raceBestReply':
			return raceBestReply(state, screen);
		case 'lab/watchRace':
			return watchNextRace(state, screen);
		case 'lab/stepRace':
			return stepWatchedRace(state, screen);
		case 'lab/tallied': {
			const run = { ...screen.run, results: action.results, done: action.done };
			const finishedSimulations = run.done ? [...state.finishedSimulations, run] : state.finishedSimulations;
			return { ...state, finishedSimulations, screen: { kind: 'simulation', run } };
		}
	}
}

function simulationJob(simulation: LabRun): Job {
	return {
		id: simulation.id,
		async run({ runner }, signal, report) {
			const reportProgress = (results: LabResult[]) => report({ type: 'lab/tallied', results, done: false });

			const results = await runner.lab(simulation, signal, reportProgress);
			report({ type: 'lab/tallied', results, done: true });
		},
	};
}

function labFormRules(id: LabFormId): OpenableRules {
	const form: Form = {
		fields: PLAN_FORMS[id].fields,
		work(draft) {
			const plan = PLAN_FORMS[id].read(draft);
			return plan ? workOf(plan.experiments, plan.trials) : 0;
		},
		submit: (state, focus) => startSimulation(state, formScreen(id, focus)),
	};

	return formRules(id, form, 'lab');
}

const SIMULATION_SCREEN_RULES: ScreenRules<OpenSimulation> = {
	...DEFAULT_RULES,
	// Esc closes a watched race first, and only then goes back to the form.
	parent: ({ run, watched }) => (watched ? { kind: 'simulation', run } : run.form),
	choiceSet({ run, watched }) {
		if (watched) return 'one race';
		return run.done ? 'finished simulation' : undefined;
	},
	result: ({ run }) => (run.done ? run : undefined),
	job: ({ run }) => (run.done ? undefined : simulationJob(run)),
};

export const LAB_SCREEN_RULES = {
	waiting: labFormRules('waiting'),
	race: labFormRules('race'),
	players: labFormRules('players'),
	simulation: SIMULATION_SCREEN_RULES,
};
