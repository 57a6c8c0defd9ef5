import { openChallenge } from './challenge/challenge.ts';
import { withOtherCopies } from './challenge/copies.ts';
import { type FeatureActions, initialSlices, REDUCERS, SCREENS } from './features.ts';
import { endGame } from './game/game.ts';
import { EMPTY_BOOK } from './records/book.ts';
import { EMPTY_LOG, withHistory } from './records/log.ts';
import { placeOf, rulesOf, wantedJob } from './screens.ts';
import type { Action, Request, Settings, State } from './state.ts';

/** The state at launch. */
export function initialState(settings: Settings, keepsHistory: boolean, now: string): State {
	return {
		...initialSlices(settings),
		settings,
		now,
		screen: { kind: 'menu' },
		help: false,
		summary: false,
		left: false,
		highlights: {},
		used: { game: 0, search: 0, lab: 0, practice: 0, mystery: 0, jobs: 0 },
		log: EMPTY_LOG,
		history: keepsHistory ? 'unread' : 'off',
		book: EMPTY_BOOK,
	};
}

/** Hands an action to the feature that its prefix names. */
function reduceFeature<Name extends keyof FeatureActions>(state: State, action: FeatureActions[Name]): State {
	return REDUCERS[action.type.split('/')[0] as Name](state, action);
}

function reduceRequest(state: State, action: Request): State {
	const { rest, parent } = rulesOf(state);
	switch (action.type) {
		case 'app/open':
			if (action.target === 'summary') return { ...rest(state), summary: true, help: false };
			return SCREENS[action.target].open(state);
		case 'app/back':
			if (state.help) return { ...state, help: false };
			return state.summary ? { ...state, summary: false } : { ...rest(state), screen: parent(state.screen) };
		case 'app/toggleHelp':
			return { ...rest(state), help: !state.help };
		case 'app/highlight':
			return { ...state, highlights: { ...state.highlights, [placeOf(state)]: action.index } };
		default:
			return reduceFeature(state, action);
	}
}

function reduceAction(state: State, action: Action): State {
	switch (action.type) {
		case 'timer/ended':
			return reduceFeature(state, action.action);
		case 'job/reported':
			return action.id === wantedJob(state)?.id ? reduceFeature(state, action.action) : state;
		case 'job/failed': {
			if (action.id !== wantedJob(state)?.id) return state;
			const screen = rulesOf(state).parent(state.screen);
			return { ...state, screen, notice: { kind: 'jobFailed', reason: action.reason } };
		}
		case 'history/read': {
			const read = withHistory(state, action.book);
			return read.screen.kind === 'waitingForRecords' ? openChallenge(read) : read;
		}
		case 'history/grew':
			return withOtherCopies(state, action.moves, action.own);
		case 'history/saved': {
			const { failure } = action;
			if (failure === state.unsaved) return state;
			const isNews = failure !== undefined && state.unsaved === undefined;
			return {
				...state,
				unsaved: failure,
				notice: isNews ? { kind: 'notKept', reason: failure } : state.notice,
			};
		}
		case 'app/clock':
			return { ...state, now: action.now };
		case 'app/measured':
			return { ...state, speed: action.speed };
		case 'app/notify':
			return { ...state, notice: action.notice };
		case 'app/leave':
			return state.left ? state : { ...endGame({ ...state, notice: undefined }), left: true };
		default:
			if (state.left) return state;
			return reduceRequest(state.notice ? { ...state, notice: undefined } : state, action);
	}
}

/** The one reducer behind the full screen and line mode. */
export function reduce(state: State, action: Action): State {
	const next = reduceAction(state, action);
	if (placeOf(state) === placeOf(next)) return next;
	// On arriving somewhere the highlight starts on the first choice, but the two lists remember theirs.
	const { menu = 0, lab = 0 } = next.highlights;
	return { ...next, highlights: { menu, lab } };
}
