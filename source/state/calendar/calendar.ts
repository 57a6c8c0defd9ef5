// The calendar of daily challenges. Each date has a run on two tables, or sets of rules: the classic, and one that
// depends on the weekday. Dates are written YYYY-MM-DD, so they can be compared as strings.

import { CLASSIC, tablesOn } from '../../core/challenge/tables.ts';
import { dateOf } from '../../core/days.ts';
import { runOn } from '../challenge/saved-runs.ts';
import type { Screen } from '../features.ts';
import { DEFAULT_RULES, type ScreenRules } from '../screen-rules.ts';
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

/** Offers a day's two tables. The highlight starts on one that was played, since that has a review to read. */
function openDay(state: State, date: string): State {
	const playedTable = tablesOn(date).find((table) => runOn(state.book.challenges, date, table));
	const table = playedTable ?? CLASSIC;
	return { ...state, screen: { kind: 'day', date, table, openedFrom: state.screen } };
}

/** Selects a day of the calendar, or opens it. */
export function reduceCalendar(state: State, { type, date }: CalendarAction): State {
	return type === 'calendar/show' ? selectDay(state, date) : openDay(state, date);
}

export const CALENDAR_SCREEN_RULES: ScreenRules<Calendar> = {
	...DEFAULT_RULES,
	parent: ({ openedFrom }) => openedFrom,
};
