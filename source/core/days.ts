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

/** Whether a date is among some days. */
export function hasDate(days: Days, date: string): boolean {
	const day = dayOf(date);
	return days.some(([first, last]) => first <= day && day <= last);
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
