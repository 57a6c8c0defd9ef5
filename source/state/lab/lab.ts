import { seedFor } from '../../core/dice/seed.ts';
import { bestReply } from '../../core/odds/race.ts';
import { workOf } from '../../core/simulation/experiment.ts';
import type { LabJob } from '../../core/simulation/job.ts';
import { type OneRace, oneRace } from '../../core/simulation/one-race.ts';
import type { Result } from '../../core/simulation/tally.ts';
import { type Draft, draftOf, formRules, formScreen, type OpenForm, withDraft } from '../forms/form.ts';
import { type EntryRules, type Job, type ScreenRules, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { PLANS } from './plans.ts';

export type LabFormId = 'waiting' | 'race' | 'players';

export type LabRun = LabJob & {
	readonly id: number;
	/** The form that it came from, as it was left. */
	readonly form: OpenForm<LabFormId>;
	readonly results: readonly Result[];
	readonly done: boolean;
};

/** One race that is being watched, and how many of its rolls are still to come. */
export type Watched = OneRace & { readonly index: number; readonly left: number };

export type OpenExperiment = {
	readonly kind: 'experiment';
	readonly run: LabRun;
	readonly watched?: Watched;
};

/** Of a long race, only the last so many rolls are watched. */
const WATCHED_ROLLS = 20;

export type LabAction =
	| { readonly type: 'lab/runAgain' | 'lab/raceBestReply' | 'lab/watchRace' | 'lab/stepRace' }
	| { readonly type: 'lab/tallied'; readonly results: Result[]; readonly done: boolean };

function start(state: State, form: LabRun['form']): State {
	const { settings, used } = state;
	const plan = PLANS[form.kind].read(draftOf(state, form.kind));
	if (!plan) return state;
	const job = { ...plan, seed: seedFor(settings.seeds, 'lab', used.lab), paced: settings.animate };
	return withJob({ ...state, used: { ...used, lab: used.lab + 1 } }, (id) => ({
		kind: 'experiment',
		run: { ...job, id, form, results: [], done: false },
	}));
}

function labForm(id: LabFormId): EntryRules {
	const { fields, read } = PLANS[id];
	const work = (draft: Draft) => {
		const plan = read(draft);
		return plan ? workOf(plan.experiments, plan.trials) : 0;
	};
	return formRules(
		id,
		{ fields, work, submit: (state, focus) => start(state, formScreen(id, focus)) },
		'lab',
	);
}

/** Applies what is asked of an experiment's result, and what its job reports. */
export function reduceLab(state: State, action: LabAction): State {
	if (state.screen.kind !== 'experiment') return state;
	const { run, watched } = state.screen;
	const [race] = run.experiments;
	switch (action.type) {
		case 'lab/runAgain':
			return start(state, run.form);
		case 'lab/raceBestReply': {
			if (race.kind !== 'race') return state;
			return start(
				withDraft(state, 'race', { ...state.drafts.race, rival: bestReply(race.first).reply }),
				run.form,
			);
		}
		case 'lab/watchRace': {
			if (race.kind !== 'race') return state;
			const index = watched ? watched.index + 1 : 0;
			const next = oneRace(race, run.seed, index);
			const left = state.settings.animate ? Math.min(next.rolls, WATCHED_ROLLS) : 0;
			return { ...state, screen: { ...state.screen, watched: { ...next, index, left } } };
		}
		case 'lab/stepRace':
			return watched?.left
				? { ...state, screen: { ...state.screen, watched: { ...watched, left: watched.left - 1 } } }
				: state;
		case 'lab/tallied':
			return {
				...state,
				screen: { kind: 'experiment', run: { ...run, results: action.results, done: action.done } },
			};
	}
}

function jobOf(job: LabRun): Job {
	return {
		id: job.id,
		async run({ runner }, signal, report) {
			const tell = (results: Result[], done = false) => report({ type: 'lab/tallied', results, done });
			tell(await runner.lab(job, signal, tell), true);
		},
	};
}

const EXPERIMENT: ScreenRules<OpenExperiment> = {
	parent: ({ run, watched }) => (watched ? { kind: 'experiment', run } : run.form),
	place: ({ run, watched }) => (watched ? 'one race' : run.done ? 'finished experiment' : undefined),
	result: ({ run }) => (run.done ? run : undefined),
	rest: (state) => state,
	job: ({ run }) => (run.done ? undefined : jobOf(run)),
};

export const LAB_SCREENS = {
	waiting: labForm('waiting'),
	race: labForm('race'),
	players: labForm('players'),
	experiment: EXPERIMENT,
};
