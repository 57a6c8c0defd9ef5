import { DEFAULT_FACES } from '../core/rules/sequence.ts';
import type { Action, Request } from './actions.ts';
import { catchUp, landChallenge, openChallenge, reduceChallenge } from './challenge/challenge.ts';
import { NOTHING_TAPPED, reduceFair, takeReading } from './fair/fair.ts';
import { reduceForm } from './forms/editing.ts';
import { autoRoll, endGame, land, newGame, reduceGame, restGame } from './game/game.ts';
import { jobOf } from './jobs.ts';
import { raceBestReply, startLab } from './lab/lab.ts';
import type { Target } from './menu/menu.ts';
import { EMPTY_BOOK } from './records/book.ts';
import { withHistory } from './records/log.ts';
import { formScreen, parentOf, withHighlight, withHighlightReset } from './screens.ts';
import { advanceSearch, reduceAnswer, reduceSearch } from './search/search.ts';
import type { Settings, State } from './state.ts';
import { landTwoDice, openTwoDice, pauseTwoDice, reduceTwoDice, throwMore } from './two-dice/two-dice.ts';

/** The state at launch. */
export function initialState(settings: Settings, keepsHistory: boolean, now: string): State {
	return {
		settings,
		now,
		screen: { kind: 'menu' },
		help: false,
		summary: false,
		left: false,
		highlights: {},
		drafts: {},
		patternLength: DEFAULT_FACES,
		game: newGame(settings, 0),
		challenges: [],
		fair: { tapped: NOTHING_TAPPED },
		used: { game: 0, search: 0, lab: 0, practice: 0, mystery: 0, jobs: 0 },
		log: [],
		history: keepsHistory ? 'unread' : 'off',
		saving: keepsHistory,
		book: EMPTY_BOOK,
	};
}

/** Brings whatever is moving to rest, as when the player looks away. */
function rest(state: State): State {
	return pauseTwoDice(landChallenge(restGame(state)));
}

function open(state: State, target: Target): State {
	switch (target) {
		case 'summary':
			return { ...rest(state), summary: true, help: false };
		case 'game':
			return { ...reduceGame(state, { type: 'newGame' }), screen: { kind: 'game' } };
		case 'challenge':
			return openChallenge(state);
		case 'twoDice':
			return openTwoDice(state);
		case 'lab':
		case 'fair':
		case 'records':
			return { ...state, screen: { kind: target } };
		default:
			// Only a form's id is left, so a new target with no case above does not compile.
			return { ...state, screen: formScreen(target) };
	}
}

function back(state: State): State {
	if (state.help) return { ...state, help: false };
	if (state.summary) return { ...state, summary: false };
	return { ...restGame(state), screen: parentOf(state.screen) };
}

function reduceRequest(state: State, action: Request): State {
	switch (action.type) {
		case 'open':
			return open(state, action.target);
		case 'back':
			return back(state);
		case 'toggleHelp':
			return { ...rest(state), help: !state.help };
		case 'highlight':
			return withHighlight(
				state.summary ? state : reduceAnswer(state, { type: 'typeAnswer', text: '' }),
				action.index,
			);
		case 'runAgain':
			return state.screen.kind === 'experiment' ? startLab(state, state.screen.run.form) : state;
		case 'raceBestReply':
			return raceBestReply(state);
		case 'clearForms':
			return { ...state, drafts: {}, patternLength: DEFAULT_FACES };
		case 'edit':
		case 'fill':
		case 'moveFocus':
		case 'resizePattern':
		case 'pickPattern':
		case 'submit':
			return reduceForm(state, action);
		case 'throw':
		case 'reroll':
		case 'pass':
		case 'setBet':
		case 'shiftBet':
		case 'show':
		case 'practise':
			return reduceChallenge(state, action);
		case 'throwOnce':
		case 'throwTo':
		case 'pauseThrows':
		case 'resetThrows':
			return reduceTwoDice(state, action);
		case 'tap':
		case 'takeBack':
		case 'clearRolls':
		case 'offer':
		case 'ownRolls':
		case 'nextDie':
		case 'newMystery':
		case 'rollMystery':
		case 'reveal':
			return reduceFair(state, action);
		case 'togglePause':
		case 'step':
		case 'fullSpeed':
			return reduceSearch(state, action);
		case 'searchAgain':
		case 'typeAnswer':
		case 'sendAnswer':
			return reduceAnswer(state, action);
		default:
			return reduceGame(state, action);
	}
}

function reduceAction(state: State, action: Action): State {
	const job = jobOf(state);
	if ('id' in action && (action.id !== job?.id || state.left)) return state;
	switch (action.type) {
		case 'clock':
			return { ...state, now: action.now };
		case 'land':
			return landTwoDice(landChallenge(land(state)));
		case 'throwMore':
			return throwMore(state);
		case 'autoRoll':
			return autoRoll(state);
		case 'leave':
			return state.left ? state : { ...endGame({ ...state, notice: undefined }), left: true };
		case 'searched':
			return job?.kind === 'search' ? advanceSearch(state, job, action.progress) : state;
		case 'tallied': {
			if (job?.kind !== 'lab') return state;
			const run = { ...job, results: action.results, done: action.done };
			return { ...state, screen: { kind: 'experiment', run } };
		}
		case 'rollsRead':
			return job?.kind === 'rolls' ? takeReading(state, job.source, action.reading) : state;
		case 'failed':
			return {
				...state,
				screen: parentOf(state.screen),
				notice: { kind: 'jobFailed', reason: action.reason },
			};
		case 'measured':
			return { ...state, speed: action.speed };
		case 'historyRead': {
			const read = withHistory(state, action.book);
			return read.screen.kind === 'waitingForRecords' ? openChallenge(read) : read;
		}
		case 'caughtUp':
			return catchUp(state, action.moves);
		case 'saved': {
			const { failure } = action;
			if (failure === undefined) return { ...state, saving: true };
			return state.saving ? { ...state, saving: false, notice: { kind: 'notKept', reason: failure } } : state;
		}
		case 'notify':
			return { ...state, notice: action.notice };
		default:
			return state.left
				? state
				: reduceRequest(state.notice ? { ...state, notice: undefined } : state, action);
	}
}

/** The one reducer behind the full screen and line mode. Reports from a job that was replaced are dropped. */
export function reduce(state: State, action: Action): State {
	return withHighlightReset(state, reduceAction(state, action));
}
