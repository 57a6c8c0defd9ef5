// A search rolls one die until a pattern of faces comes up. It has three screens in turn:
// the form for the pattern (`search`), the rolling (`searching`), and the result (`found`).
// The rolling is done by a job, which is slow work that runs outside the reducer and reports back with actions.

import { facesAt } from '../../core/dice/faces.ts';
import { seedFor } from '../../core/dice/seed.ts';
import { matchedFaces } from '../../core/rules/sequence.ts';
import { workOf } from '../../core/simulation/experiment.ts';
import { NOT_STARTED, type SearchProgress } from '../../core/simulation/job.ts';
import { draftOf } from '../draft.ts';
import type { ScreenOf } from '../features.ts';
import type { Form, OpenForm } from '../forms/form.ts';
import type { SearchEntry } from '../records/entry.ts';
import { withLogged } from '../records/log.ts';
import { DEFAULT_RULES, type Job, openableRules, type ScreenRules, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { type AnswerAction, FOUND_SCREEN_RULES, reduceAnswer } from './answer.ts';
import { PATTERN_FIELD, PATTERN_FORM_SCREEN, type PatternAction, reducePattern } from './pattern.ts';

/** A search that is under way. */
type Search = {
	/** The id of the job that does the rolling. */
	readonly id: number;
	readonly seed: string;
	readonly pattern: string;
	readonly progress: SearchProgress;
	/** Whether the rolling is slowed down so that it can be watched. */
	readonly paced: boolean;
	readonly paused: boolean;
};

type PatternFormScreen = OpenForm<'search'> & {
	/** Whether the field's text was there already or was suggested, and has not been edited since. */
	readonly isUnedited?: boolean;
};

type SearchingScreen = { readonly kind: 'searching'; readonly search: Search };

type FoundScreen = {
	readonly kind: 'found';
	readonly found: SearchEntry;
	/** What has been typed so far in answer to whether to search again. */
	readonly answer: string;
	/** Whether the last answer sent was neither yes nor no. */
	readonly refused: boolean;
};

export type OpenSearch = PatternFormScreen | SearchingScreen | FoundScreen;

type ControlAction =
	| { readonly type: 'search/togglePause' | 'search/step' | 'search/fullSpeed' }
	| { readonly type: 'search/progress'; readonly progress: SearchProgress };

export type SearchAction = ControlAction | PatternAction | AnswerAction;

/** The last `count` faces of a search that has made so many `rolls`, or all of its faces if there are fewer. */
export function lastRolls(seed: string, rolls: number, count: number): string {
	const length = Math.min(count, rolls);
	return facesAt(seed, rolls - length, length);
}

/**
 * Shows a search with a new job id, which aborts the old job. A job can start from any roll, so a change of speed
 * simply starts another. A paused search has an id too, but no job runs for it.
 */
function withNewSearchJob(state: State, search: Omit<Search, 'id'>): State {
	return withJob(state, (id) => ({ kind: 'searching', search: { ...search, id } }));
}

/** Logs a finished search and shows its result. */
function finishSearch(state: State, { seed, pattern }: Search, rolls: number): State {
	const isSeedFromPlayer = state.settings.seeds.given;
	const found: SearchEntry = { kind: 'search', seed, seeded: isSeedFromPlayer, pattern, rolls };
	const screen: FoundScreen = { kind: 'found', found, answer: '', refused: false };

	return withLogged({ ...state, screen }, found);
}

/** Moves the search on, and finishes it once the whole pattern has matched. */
function withProgress(state: State, search: Search, progress: SearchProgress): State {
	const mostFacesMatched = progress.best;
	const isFound = mostFacesMatched >= search.pattern.length;
	if (isFound) return finishSearch(state, search, progress.rolls);

	return { ...state, screen: { kind: 'searching', search: { ...search, progress } } };
}

/** Pauses the search and makes a single roll, which is quick enough to need no job. */
function rollOnce(state: State, search: Search): State {
	const { seed, pattern, progress } = search;
	const rolls = progress.rolls + 1;
	const matched = matchedFaces(lastRolls(seed, rolls, pattern.length), pattern);
	const best = Math.max(progress.best, matched);

	return withProgress(state, { ...search, paused: true }, { rolls, best, perSecond: 0 });
}

function reduceSearching(state: State, search: Search, action: SearchAction): State {
	switch (action.type) {
		case 'search/progress':
			return withProgress(state, search, action.progress);
		case 'search/togglePause':
			return withNewSearchJob(state, { ...search, paused: !search.paused });
		case 'search/step':
			return rollOnce(state, search);
		case 'search/fullSpeed': {
			const isAtFullSpeed = !search.paced && !search.paused;
			return isAtFullSpeed ? state : withNewSearchJob(state, { ...search, paced: false, paused: false });
		}
		default:
			return state;
	}
}

/** Applies an action to whichever of the search's screens is on show. */
export function reduceSearch(state: State, action: SearchAction): State {
	const { screen } = state;

	switch (screen.kind) {
		case 'search':
			return reducePattern(state, action);
		case 'searching':
			return reduceSearching(state, screen.search, action);
		case 'found':
			return reduceAnswer(state, screen, action);
		default:
			return state;
	}
}

/** Starts a search for a pattern, on the next seed. */
function startSearch(state: State, pattern: string): State {
	const { settings, used } = state;
	const seed = seedFor(settings.seeds, 'search', used.search);
	const search = { seed, pattern, progress: NOT_STARTED, paced: settings.animate, paused: false };

	return withNewSearchJob({ ...state, used: { ...used, search: used.search + 1 } }, search);
}

const SEARCH_FORM: Form = {
	fields: [PATTERN_FIELD],
	work(draft) {
		const pattern = PATTERN_FIELD.read(draft);
		return pattern.ok ? workOf([{ kind: 'sequence', pattern: pattern.value }]) : 0;
	},
	submit(state) {
		const pattern = PATTERN_FIELD.read(draftOf(state, 'search'));
		return pattern.ok ? startSearch(state, pattern.value) : state;
	},
};

function searchJob(search: Search): Job {
	return {
		id: search.id,
		async run({ runner }, signal, report) {
			const reportProgress = (progress: SearchProgress) => report({ type: 'search/progress', progress });

			const finalProgress = await runner.search({ ...search, from: search.progress }, signal, reportProgress);
			reportProgress(finalProgress);
		},
	};
}

const SEARCHING_SCREEN_RULES: ScreenRules<ScreenOf<'searching'>> = {
	...DEFAULT_RULES,
	parent: () => PATTERN_FORM_SCREEN,
	job({ search }, state) {
		const isCovered = state.isHelpOpen || state.isSummaryOpen;
		return search.paused || isCovered ? undefined : searchJob(search);
	},
};

export const SEARCH_SCREEN_RULES = {
	search: { ...openableRules({ screen: PATTERN_FORM_SCREEN, parent: { kind: 'menu' } }), form: SEARCH_FORM },
	searching: SEARCHING_SCREEN_RULES,
	found: FOUND_SCREEN_RULES,
};
