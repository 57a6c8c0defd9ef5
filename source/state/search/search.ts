import { facesAt } from '../../core/dice/faces.ts';
import { seedFor } from '../../core/dice/seed.ts';
import { tidyWord } from '../../core/input/tidy.ts';
import { matchedFaces } from '../../core/rules/sequence.ts';
import { NOT_STARTED, type SearchProgress } from '../../core/simulation/job.ts';
import type { AnswerAction, SearchAction } from '../actions.ts';
import { draftOf, PATTERN } from '../forms/table.ts';
import { log } from '../records/log.ts';
import { formScreen, withHighlight } from '../screens.ts';
import type { Search, State } from '../state.ts';

/** The last `count` faces that a search has rolled, or all of them if there are fewer. */
export function lastRolls(seed: string, rolls: number, count: number): string {
	const shown = Math.min(count, rolls);
	return facesAt(seed, rolls - shown, shown);
}

function withNewJob(state: State, search: Omit<Search, 'id'>): State {
	const id = state.used.jobs + 1;
	return {
		...state,
		screen: { kind: 'searching', search: { ...search, id } },
		used: { ...state.used, jobs: id },
	};
}

/** Starts the search that the form describes. */
export function startSearch(state: State): State {
	const pattern = PATTERN.read(draftOf(state, 'search'));
	if (!pattern.ok) return state;
	const { settings, used } = state;
	return withNewJob(
		{ ...state, used: { ...used, search: used.search + 1 } },
		{
			kind: 'search',
			seed: seedFor(settings.seeds, 'search', used.search),
			pattern: pattern.value,
			progress: NOT_STARTED,
			paced: settings.animate,
			paused: false,
		},
	);
}

/** Moves the search on, and shows the result once the whole pattern has matched. */
export function advanceSearch(state: State, search: Search, progress: SearchProgress): State {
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
	return log(
		{
			...state,
			screen: { kind: 'found', found, answer: '', refused: false },
			drafts: { ...state.drafts, search: {} },
		},
		found,
	);
}

function step(state: State, search: Search): State {
	const { seed, pattern, progress } = search;
	const rolls = progress.rolls + 1;
	const best = Math.max(progress.best, matchedFaces(lastRolls(seed, rolls, pattern.length), pattern));
	return advanceSearch(state, search, { rolls, best, perSecond: 0 });
}

/** Applies the controls of a search. A job can start from any roll, so each change simply starts another. */
export function reduceSearch(state: State, action: SearchAction): State {
	const { screen } = state;
	if (screen.kind !== 'searching') return state;
	const { search } = screen;
	switch (action.type) {
		case 'togglePause':
			return withNewJob(state, { ...search, paused: !search.paused });
		case 'step':
			return step(state, { ...search, paused: true });
		case 'fullSpeed':
			return search.paced || search.paused
				? withNewJob(state, { ...search, paced: false, paused: false })
				: state;
	}
}

/** The answers to whether to search again. */
export const ANSWERS: ReadonlyMap<string, boolean> = new Map([
	['yes', true],
	['y', true],
	['no', false],
	['n', false],
]);

/** Applies the answer to whether to search again. The highlight follows what is typed. */
export function reduceAnswer(state: State, action: AnswerAction): State {
	const { screen } = state;
	if (screen.kind !== 'found') return state;
	switch (action.type) {
		case 'searchAgain':
			return { ...state, screen: formScreen('search') };
		case 'typeAnswer': {
			const typed = { ...state, screen: { ...screen, answer: action.text, refused: false } };
			const again = ANSWERS.get(tidyWord(action.text));
			return again === undefined ? typed : withHighlight(typed, again ? 0 : 1);
		}
		case 'sendAnswer': {
			const again = ANSWERS.get(tidyWord(screen.answer));
			if (again === undefined) return { ...state, screen: { ...screen, answer: '', refused: true } };
			return { ...state, screen: again ? formScreen('search') : { kind: 'menu' } };
		}
	}
}
