import { facesAt } from '../../core/dice/faces.ts';
import { seedFor } from '../../core/dice/seed.ts';
import { matchedFaces } from '../../core/rules/sequence.ts';
import { workOf } from '../../core/simulation/experiment.ts';
import { NOT_STARTED, type SearchProgress } from '../../core/simulation/job.ts';
import type { ScreenOf } from '../features.ts';
import { draftOf, type Form, formRules, formScreen, type OpenForm, withDraft } from '../forms/form.ts';
import type { SearchEntry } from '../records/book.ts';
import { withLogged } from '../records/log.ts';
import { type Job, type ScreenRules, stillRules, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { type AnswerAction, FOUND, reduceAnswer } from './answer.ts';
import { PATTERN, type PatternAction, reducePattern } from './pattern.ts';

type Search = {
	readonly id: number;
	readonly seed: string;
	readonly pattern: string;
	readonly progress: SearchProgress;
	readonly paced: boolean;
	readonly paused: boolean;
};

export type OpenSearch =
	/** `picked` is the ready pattern that is in the field, until it is edited. */
	| (OpenForm<'search'> & { readonly picked?: number })
	| { readonly kind: 'searching'; readonly search: Search }
	| {
			readonly kind: 'found';
			readonly found: SearchEntry;
			readonly answer: string;
			readonly refused: boolean;
	  };

type ControlAction =
	| { readonly type: 'search/togglePause' | 'search/step' | 'search/fullSpeed' }
	| { readonly type: 'search/progress'; readonly progress: SearchProgress };

export type SearchAction = ControlAction | PatternAction | AnswerAction;

/** The last `count` faces that a search has rolled, or all of them if there are fewer. */
export function lastRolls(seed: string, rolls: number, count: number): string {
	const shown = Math.min(count, rolls);
	return facesAt(seed, rolls - shown, shown);
}

function restarted(state: State, search: Omit<Search, 'id'>): State {
	return withJob(state, (id) => ({ kind: 'searching', search: { ...search, id } }));
}

/** Moves the search on, and shows the result once the whole pattern has matched. */
function advance(state: State, search: Search, progress: SearchProgress): State {
	const { seed, pattern } = search;
	if (progress.best < pattern.length) {
		return { ...state, screen: { kind: 'searching', search: { ...search, progress } } };
	}
	const found = {
		kind: 'search',
		seed,
		seeded: state.settings.seeds.given,
		pattern,
		rolls: progress.rolls,
	} as const;
	return withLogged(
		{ ...withDraft(state, 'search', {}), screen: { kind: 'found', found, answer: '', refused: false } },
		found,
	);
}

function step(state: State, search: Search): State {
	const { seed, pattern, progress } = search;
	const rolls = progress.rolls + 1;
	const best = Math.max(progress.best, matchedFaces(lastRolls(seed, rolls, pattern.length), pattern));
	return advance(state, search, { rolls, best, perSecond: 0 });
}

/** Applies the controls of a search. A job can start from any roll, so each change simply starts another. */
export function reduceSearch(state: State, action: SearchAction): State {
	const { screen } = state;
	if (screen.kind === 'search') return reducePattern(state, screen.picked, action);
	if (screen.kind === 'found') return reduceAnswer(state, screen, action);
	if (screen.kind !== 'searching') return state;
	const { search } = screen;
	switch (action.type) {
		case 'search/progress':
			return advance(state, search, action.progress);
		case 'search/togglePause':
			return restarted(state, { ...search, paused: !search.paused });
		case 'search/step':
			return step(state, { ...search, paused: true });
		case 'search/fullSpeed':
			return search.paced || search.paused
				? restarted(state, { ...search, paced: false, paused: false })
				: state;
		default:
			return state;
	}
}

const SEARCH_FORM: Form = {
	fields: [PATTERN],
	work(draft) {
		const pattern = PATTERN.read(draft);
		return pattern.ok ? workOf([{ kind: 'sequence', pattern: pattern.value }]) : 0;
	},
	submit(state) {
		const pattern = PATTERN.read(draftOf(state, 'search'));
		if (!pattern.ok) return state;
		const { settings, used } = state;
		const seed = seedFor(settings.seeds, 'search', used.search);
		return restarted(
			{ ...state, used: { ...used, search: used.search + 1 } },
			{ seed, pattern: pattern.value, progress: NOT_STARTED, paced: settings.animate, paused: false },
		);
	},
};

function jobOf(search: Search): Job {
	return {
		id: search.id,
		async run({ runner }, signal, report) {
			const tell = (progress: SearchProgress) => report({ type: 'search/progress', progress });
			tell(await runner.search({ ...search, from: search.progress }, signal, tell));
		},
	};
}

const SEARCHING: ScreenRules<ScreenOf<'searching'>> = {
	...stillRules(formScreen('search')),
	// A search waits while the help or the summary hides it.
	job: ({ search }, { help, summary }) => (search.paused || help || summary ? undefined : jobOf(search)),
};

export const SEARCH_SCREENS = {
	search: formRules('search', SEARCH_FORM, 'menu'),
	searching: SEARCHING,
	found: FOUND,
};
