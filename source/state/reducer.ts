import type { Action, Direction, Request } from './actions.ts';
import { openForm, reduceForm } from './editing.ts';
import { autoRoll, endGame, land, newGame, reduceGame, restGame } from './game.ts';
import { closeLab, isLabForm, raceBestReply, startLab } from './lab.ts';
import { advanceSearch, reduceSearch } from './search.ts';
import { EXPERIMENTS, type ExperimentId, MENU, type MenuTarget, type State } from './state.ts';

const LIST_LENGTHS = { menu: MENU.length, lab: EXPERIMENTS.length, found: 2 };

function open(state: State, target: MenuTarget | ExperimentId): State {
	switch (target) {
		case 'summary':
			return { ...restGame(state), summary: true, help: false };
		case 'game':
			return { ...state, screen: 'game', game: state.game?.over === false ? state.game : newGame(state) };
		case 'lab':
		case 'records':
			return { ...state, screen: target };
		default:
			return openForm(state, target);
	}
}

function cancelSearch(state: State): State {
	return { ...state, screen: 'search', search: undefined };
}

function back(state: State): State {
	if (state.help) return { ...state, help: false };
	if (state.summary) return { ...state, summary: false };
	if (state.search) return cancelSearch(state);
	if (state.lab) return closeLab(state);
	return { ...restGame(state), screen: isLabForm(state.screen) ? 'lab' : 'menu' };
}

function moveHighlight(state: State, by: Direction): State {
	const { screen, highlight } = state;
	if (screen !== 'menu' && screen !== 'lab' && screen !== 'found') return state;
	const length = LIST_LENGTHS[screen];
	return { ...state, highlight: { ...highlight, [screen]: (highlight[screen] + by + length) % length } };
}

function reduceRequest(state: State, action: Request): State {
	switch (action.type) {
		case 'open':
			return open(state, action.target);
		case 'back':
			return back(state);
		case 'toggleHelp':
			return { ...restGame(state), help: !state.help };
		case 'moveHighlight':
			return moveHighlight(state, action.by);
		case 'runAgain':
			return state.lab ? startLab(closeLab(state)) : state;
		case 'raceBestReply':
			return raceBestReply(state);
		case 'edit':
		case 'moveFocus':
		case 'resizePattern':
		case 'submit':
			return reduceForm(state, action);
		case 'togglePause':
		case 'step':
		case 'fullSpeed':
		case 'searchAgain':
			return reduceSearch(state, action);
		default:
			return reduceGame(state, action);
	}
}

/** The one reducer behind the full screen and line mode. Reports from a job that was replaced are dropped. */
export function reduce(state: State, action: Action): State {
	const { search, lab } = state;
	switch (action.type) {
		case 'land':
			return land(state);
		case 'autoRoll':
			return autoRoll(state);
		case 'leave':
			if (state.left) return state;
			return { ...endGame({ ...state, notice: undefined }), search: undefined, lab: undefined, left: true };
		case 'searched':
			return search?.id === action.id ? advanceSearch(state, search, action.progress) : state;
		case 'tallied':
			if (lab?.id !== action.id) return state;
			return { ...state, lab: { ...lab, results: action.results, done: action.done } };
		case 'failed': {
			const notice = { kind: 'jobFailed', reason: action.reason } as const;
			if (search?.id === action.id) return { ...cancelSearch(state), notice };
			return lab?.id === action.id ? { ...closeLab(state), notice } : state;
		}
		case 'measured':
			return { ...state, speed: action.speed };
		case 'historyRead':
			return { ...state, history: action.book };
		case 'saved':
			return { ...state, finishedAt: [...state.finishedAt, action.at] };
		case 'notify':
			return { ...state, notice: action.notice };
		default:
			return state.left
				? state
				: reduceRequest(state.notice ? { ...state, notice: undefined } : state, action);
	}
}
