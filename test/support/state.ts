import { initialState, reduce } from '../../source/state/reducer.ts';
import { settingsOf } from './session.ts';

const NOON = new Date(2026, 11, 25, 12).toISOString();

/** The state at launch. Given a book, it has read that as its history. */
export function start({ book, ...settings } = {}) {
	const state = initialState(settingsOf(settings), book !== undefined, NOON);
	return book ? reduce(state, { type: 'history/read', book }) : state;
}

/** The state after some actions, of which those with no data may be given by name. */
export function after(actions, from = start()) {
	return actions.reduce(
		(state, action) => reduce(state, typeof action === 'string' ? { type: action } : action),
		from,
	);
}

export const open = (target) => ({ type: 'app/open', target });
export const edit = (text) => ({ type: 'form/edit', text });
export const times = (count, action) => new Array(count).fill(action);
export const reported = (id, action) => ({ type: 'job/reported', id, action });
