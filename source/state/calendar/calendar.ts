// The calendar of daily challenges. Dates are written YYYY-MM-DD, so they can be compared as strings.

import { dateOf } from '../../core/days.ts';
import { openChallenge, practiseOnSeed } from '../challenge/opening.ts';
import { runOn } from '../challenge/saved-runs.ts';
import { challengeOf } from '../challenge/table.ts';
import type { Screen } from '../features.ts';
import { defaultRules, type ScreenRules } from '../screen-rules.ts';
import type { State } from '../state.ts';

/** The calendar screen. It shows the month that holds `date`, with that day selected. */
export type Calendar = {
	readonly kind: 'calendar';
	readonly date: string;
	/** The screen that Esc returns to. */
	readonly openedFrom: Screen;
};

export type CalendarAction = { readonly type: 'calendar/show' | 'calendar/open'; readonly date: string };

/** The calendar with a day selected. A calendar that is already open keeps its way back. */
function calendarAt({ screen }: State, date: string): Calendar {
	const openedFrom = screen.kind === 'calendar' ? screen.openedFrom : screen;
	return { kind: 'calendar', date, openedFrom };
}

/** Selects a day, going no later than today. */
function selectDay(state: State, date: string): State {
	const today = dateOf(state.now);
	return { ...state, screen: calendarAt(state, date < today ? date : today) };
}

/** Opens a finished day's review, the daily run that is due, or a missed day's dice as practice. */
function openDay(state: State, date: string): State {
	const today = dateOf(state.now);
	if (date > today) return { ...state, notice: { kind: 'dayToCome' } };

	const run = runOn(state.book.challenges, date);
	if (run?.ending) {
		const challenge = challengeOf(run, { daily: true });
		return { ...state, screen: { kind: 'review', challenge, fromCalendar: calendarAt(state, date) } };
	}

	const wasMissed = !run && date !== today;
	return wasMissed ? practiseOnSeed(state, date) : openChallenge(state);
}

/** Selects a day of the calendar, or opens it. */
export function reduceCalendar(state: State, { type, date }: CalendarAction): State {
	return type === 'calendar/show' ? selectDay(state, date) : openDay(state, date);
}

export const CALENDAR_SCREEN: ScreenRules<Calendar> = {
	...defaultRules({ kind: 'menu' }),
	parent: ({ openedFrom }) => openedFrom,
};
