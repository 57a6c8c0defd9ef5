// The root reducer. It handles navigation, jobs and the history itself, and hands every other action to its feature.
//
// Three parts of the state are about saved results. The history is the file that keeps results between visits (runs of
// the program), and `state.history` says only whether it has been read. `state.log` lists the entries that this visit
// adds to the file. `state.book`, the record book, holds the totals and bests that all the entries add up to.
//
// The "rules" in this file are those of the screen on show, such as which screen is its parent, and not the game's.

import { withOtherCopies } from './challenge/copies.ts';
import { openChallenge } from './challenge/opening.ts';
import { withSavedDice } from './fair/copies.ts';
import { type FeatureActions, initialSlices, REDUCERS, SCREENS } from './features.ts';
import { endGame } from './game/game.ts';
import { firstMenuHighlight } from './menu/first-highlight.ts';
import { EMPTY_LOG, withHistory } from './records/log.ts';
import { EMPTY_RECORD_BOOK } from './records/record-book.ts';
import { choiceSetOf, rulesOf, wantedJob } from './screens.ts';
import type { Action, Request, Settings, State } from './state.ts';

/** Each activity counts the seeds that it has used, so that it never repeats its dice. `jobs` counts job ids. */
const NO_SEEDS_OR_JOBS_USED: State['used'] = { game: 0, search: 0, lab: 0, practice: 0, mystery: 0, jobs: 0 };

/** The state at launch. `now` is an ISO 8601 timestamp. */
export function initialState(settings: Settings, hasHistory: boolean, now: string): State {
	return {
		...initialSlices(settings),
		settings,
		now,
		screen: { kind: 'menu' },
		isHelpOpen: false,
		isSummaryOpen: false,
		hasQuit: false,
		highlights: { menu: firstMenuHighlight(settings) },
		used: NO_SEEDS_OR_JOBS_USED,
		log: EMPTY_LOG,
		history: hasHistory ? 'unread' : 'off',
		book: EMPTY_RECORD_BOOK,
	};
}

/** Hands an action to the feature that its prefix names: `game/roll` goes to the game's reducer. */
function reduceFeature<Name extends keyof FeatureActions>(state: State, action: FeatureActions[Name]): State {
	const feature = action.type.split('/')[0] as Name;
	return REDUCERS[feature](state, action);
}

/** Closes the help or the summary if one is open, and otherwise leaves the screen for its parent. */
function goBack(state: State): State {
	if (state.isHelpOpen) return { ...state, isHelpOpen: false };
	if (state.isSummaryOpen) return { ...state, isSummaryOpen: false };

	const rules = rulesOf(state);
	return { ...rules.beforeHiding(state), screen: rules.parent(state.screen) };
}

/** Handles an action that the player asked for, as opposed to an event from a timer, a job or the history. */
function reduceRequest(state: State, action: Request): State {
	const rules = rulesOf(state);

	switch (action.type) {
		case 'app/open':
			if (action.target === 'summary')
				return { ...rules.beforeHiding(state), isSummaryOpen: true, isHelpOpen: false };
			return SCREENS[action.target].open(state);
		case 'app/back':
			return goBack(state);
		case 'app/toggleHelp':
			return { ...rules.beforeHiding(state), isHelpOpen: !state.isHelpOpen };
		case 'app/highlight':
			return { ...state, highlights: { ...state.highlights, [choiceSetOf(state)]: action.index } };
		default:
			return reduceFeature(state, action);
	}
}

/** A job is slow work, such as a search. One that the screen no longer needs may still report, and is ignored. */
function isJobWanted(state: State, id: number): boolean {
	return id === wantedJob(state)?.id;
}

/** Leaves the screen whose job failed, and says why. */
function withJobFailure(state: State, reason: string): State {
	const screen = rulesOf(state).parent(state.screen);
	return { ...state, screen, notice: { kind: 'jobFailed', reason } };
}

/** Notes how the latest save went. Of several failures in a row, only the first gets a notice. */
function withSaveOutcome(state: State, failure: string | undefined): State {
	if (failure === state.saveFailure) return state;

	const isFirstFailure = failure !== undefined && state.saveFailure === undefined;
	return {
		...state,
		saveFailure: failure,
		notice: isFirstFailure ? { kind: 'notKept', reason: failure } : state.notice,
	};
}

function withoutNotice(state: State): State {
	return state.notice ? { ...state, notice: undefined } : state;
}

function reduceAction(state: State, action: Action): State {
	switch (action.type) {
		case 'timer/ended':
			return reduceFeature(state, action.action);
		case 'job/reported':
			return isJobWanted(state, action.id) ? reduceFeature(state, action.action) : state;
		case 'job/failed':
			return isJobWanted(state, action.id) ? withJobFailure(state, action.reason) : state;
		case 'history/read': {
			const next = withHistory(state, action.book);
			// A challenge that was asked for before the history had been read can open now.
			const isChallengeWaiting = next.screen.kind === 'waitingForRecords';
			return isChallengeWaiting ? openChallenge(next) : next;
		}
		case 'history/grew':
			// Other running instances of the program may have saved moves of the same daily challenge.
			return withOtherCopies(state, action.moves, action.ownMove);
		case 'history/rollsRead':
			// These are the saved counts of the player's own dice, for the fair-die test.
			return withSavedDice(state, action.savedDice);
		case 'history/saveEnded':
			return withSaveOutcome(state, action.failure);
		case 'app/clock':
			return { ...state, now: action.now };
		case 'app/measured':
			return { ...state, speed: action.speed };
		case 'app/notify':
			return { ...state, notice: action.notice };
		case 'app/leave':
			if (state.hasQuit) return state;
			return { ...endGame(withoutNotice(state)), hasQuit: true };
		default:
			if (state.hasQuit) return state;
			return reduceRequest(withoutNotice(state), action);
	}
}

/** Gives the state after an action. This one reducer is behind both the full screen and line mode. */
export function reduce(state: State, action: Action): State {
	const next = reduceAction(state, action);
	if (choiceSetOf(state) === choiceSetOf(next)) return next;

	// The choices on show have changed, so the highlight starts afresh. Only the menu and the lab's list keep theirs.
	const { menu = 0, lab = 0 } = next.highlights;
	return { ...next, highlights: { menu, lab } };
}
