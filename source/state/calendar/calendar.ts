import { dateOf } from '../../core/days.ts';
import { runOn } from '../challenge/book.ts';
import { challengeOf, openChallenge, practiseOn } from '../challenge/challenge.ts';
import type { State } from '../state.ts';
/** The month of a day, with that day picked. */
export type Calendar = { readonly kind: 'calendar'; readonly date: string };

export type CalendarAction = { readonly type: 'calendar/show' | 'calendar/open'; readonly date: string };

/** Picks a day, or opens it: its review if it was played, and its dice as practice if it was missed. Days to come are closed. */
export function reduceCalendar(state: State, { type, date }: CalendarAction): State {
	const today = dateOf(state.now);
	if (type === 'calendar/show')
		return { ...state, screen: { kind: 'calendar', date: date < today ? date : today } };
	if (date > today) return { ...state, notice: { kind: 'dayToCome' } };
	const run = runOn(state.book.challenges, date);
	if (run?.ending)
		return { ...state, screen: { kind: 'review', challenge: challengeOf(run, true), fromDay: date } };
	return run || date === today ? openChallenge(state) : practiseOn(state, date);
}
