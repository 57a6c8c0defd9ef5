const DAY_MS = 86_400_000;

/** The local date of a timestamp: `2026-12-25`. */
export function dateOf(timestamp: string): string {
	const day = new Date(timestamp);
	const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
	return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** A set of dates, as the first and last day of each unbroken stretch. It grows only when a day is missed. */
export type Days = readonly (readonly [first: number, last: number])[];

// A bare date is read as midnight UTC, so every day is the same length.
function dayOf(date: string): number {
	return Date.parse(date) / DAY_MS;
}

/** The date so many days after another. */
export function daysAfter(date: string, days: number): string {
	return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Whether some text is a date that exists. */
export function isDate(text: string): boolean {
	return !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

/** The whole weeks that cover the month of a date, each from Monday. */
export function weeksOf(date: string): string[][] {
	const first = `${date.slice(0, 8)}01`;
	const before = (new Date(first).getUTCDay() + 6) % 7;
	const weeks = Array.from({ length: 6 }, (_, week) =>
		Array.from({ length: 7 }, (_, day) => daysAfter(first, 7 * week + day - before)),
	);
	return weeks.filter((week) => week.some((day) => monthOf(day) === monthOf(date)));
}

/** The month of a date: `2026-12`. */
export function monthOf(date: string): string {
	return date.slice(0, 7);
}

/** Adds a date, joining the stretches on either side of it. */
export function withDate(days: Days, date: string): Days {
	const day = dayOf(date);
	const touches = ([first, last]: Days[number]) => first - 1 <= day && day <= last + 1;
	const ends = [day, ...days.filter(touches).flat()];
	return [...days.filter((stretch) => !touches(stretch)), [Math.min(...ends), Math.max(...ends)]];
}

/** How many days in a row end today, or yesterday while today is still to come. */
export function streakOf(days: Days, today: string): number {
	const day = dayOf(today);
	const [first, last] = days.find(([first, last]) => first <= day && day <= last + 1) ?? [day + 1, day];
	return Math.min(last, day) - first + 1;
}

/** The most days in a row that there have been. */
export function bestStreakOf(days: Days): number {
	return days.reduce((best, [first, last]) => Math.max(best, last - first + 1), 0);
}

/** Whether some day was on a date or before it. */
export function hasBegun(days: Days, date: string): boolean {
	return days.some(([first]) => first <= dayOf(date));
}
