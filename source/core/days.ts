// Calendar dates and streaks of consecutive days. A "date" is text such as `2026-12-25`, and a
// "day number" counts days since 1 January 1970.

const DAY_MS = 86_400_000;
const DAYS_PER_WEEK = 7;
const MOST_WEEKS_IN_MONTH = 6;

/** The first and last day number of some consecutive days. */
type Streak = readonly [first: number, last: number];

/** A set of dates, held as its streaks in no particular order. The list gains an item only after a day is missed. */
export type Days = readonly Streak[];

/** The local date of a timestamp. */
export function dateOf(timestamp: string): string {
	const time = new Date(timestamp);
	const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
	return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

function dayNumberOf(date: string): number {
	// A date with no time is parsed as midnight UTC, so every day is the same length.
	return Date.parse(date) / DAY_MS;
}

/** The date that is `days` days after `date`, or before it if `days` is negative. */
export function daysAfter(date: string, days: number): string {
	const time = new Date(Date.parse(date) + days * DAY_MS);
	return time.toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** Whether some text is a date that exists. */
export function isDate(text: string): boolean {
	if (Number.isNaN(Date.parse(text))) return false;
	// `Date.parse` turns 30 February into a day in March, so the text must also survive a round trip.
	return daysAfter(text, 0) === text;
}

/** The month of a date: `2026-12`. */
export function monthOf(date: string): string {
	return date.slice(0, 'YYYY-MM'.length);
}

/** The whole weeks that cover the month of a date. Each starts on `firstWeekday`: 1 is Monday and 7 is Sunday. */
export function weeksOf(date: string, firstWeekday: number): string[][] {
	const month = monthOf(date);
	const firstOfMonth = `${month}-01`;
	const daysSinceSunday = new Date(firstOfMonth).getUTCDay();
	const daysSinceWeekStart = (daysSinceSunday + DAYS_PER_WEEK - firstWeekday) % DAYS_PER_WEEK;

	const weeks = Array.from({ length: MOST_WEEKS_IN_MONTH }, (_, week) => {
		const weekOffset = DAYS_PER_WEEK * week - daysSinceWeekStart;
		return Array.from({ length: DAYS_PER_WEEK }, (_, weekday) =>
			daysAfter(firstOfMonth, weekOffset + weekday),
		);
	});
	return weeks.filter((week) => week.some((day) => monthOf(day) === month));
}

/** Adds a date to a set, joining it to any streak that it touches. */
export function withDateAdded(days: Days, date: string): Days {
	const day = dayNumberOf(date);
	const touchesDay = ([first, last]: Streak) => first - 1 <= day && day <= last + 1;

	const untouched = days.filter((streak) => !touchesDay(streak));
	const ends = [day, ...days.filter(touchesDay).flat()];
	const joined: Streak = [Math.min(...ends), Math.max(...ends)];
	return [...untouched, joined];
}

/** The length of the streak up to today. A streak that ended yesterday counts, since today may yet extend it. */
export function streakOf(days: Days, today: string): number {
	const day = dayNumberOf(today);
	const streak = days.find(([first, last]) => first <= day && day <= last + 1);
	if (!streak) return 0;

	const [first, last] = streak;
	return Math.min(last, day) - first + 1;
}

/** The length of the longest streak. */
export function bestStreakOf(days: Days): number {
	return days.reduce((longest, [first, last]) => Math.max(longest, last - first + 1), 0);
}

/** Whether the set holds `date` or any earlier date. */
export function hasDateUpTo(days: Days, date: string): boolean {
	return days.some(([first]) => first <= dayNumberOf(date));
}
