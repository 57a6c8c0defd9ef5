// What the menu, the calendar and the Records screen say about the daily challenge.
// The seed of a daily run is its date, written as YYYY-MM-DD, so dates can be compared as strings.

import type { Run } from '../../core/challenge/run.ts';
import { bestStreakOf, dateOf, daysAfter, hasBegun, streakOf, withFinishedDate } from '../../core/days.ts';
import { type Challenges, dueRun, runOn } from '../../state/challenge/saved-runs.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { counted, number } from '../format.ts';
import { type Figure, figureLines } from '../table.ts';
import { runBrief } from './review.ts';

export const CHALLENGE_TITLE = 'Daily challenge';

/** How many days the plain-text calendar lists, counting today. */
const LISTED_DAYS = 14;

/** Says how many days in a row have been played, if there is a streak and the history is being saved. */
export function streakText(state: State): string | undefined {
	const streak = streakOf(state.book.challenges.days, dateOf(state.now));
	return isSaving(state) && streak > 0 ? `Streak: ${number(streak)}` : undefined;
}

/** Says when the next challenge comes, once today's is over. */
export function nextChallengeText({ book, now }: State): string | undefined {
	const run = dueRun(book.challenges, dateOf(now));
	return run?.ending ? 'Next at midnight' : undefined;
}

function todaysProgress(run: Run | undefined): string {
	if (!run) return 'Not played today';
	if (!run.ending) return 'In play';
	return run.ending === 'goal' ? 'Won' : 'Played';
}

/** The status that the menu shows for the challenge. A newcomer has no status, and sees the usual description. */
export function challengeStatus(state: State): string | undefined {
	const { settings, book, now } = state;
	if (settings.seeds.given) return 'Practise on the seed that you gave';

	const today = dateOf(now);
	const run = dueRun(book.challenges, today);
	if (!run && book.challenges.finished === 0) return undefined;
	if (run && run.seed !== today) return `Finish the run of ${run.seed} first`;

	const parts = [todaysProgress(run), nextChallengeText(state), streakText(state)];
	return parts.filter((part) => part !== undefined).join('. ');
}

/** Whether the player has begun any run of the challenge. */
export function hasChallenges({ finished, open }: Challenges): boolean {
	return finished + open.length > 0;
}

/** Gives the streak, and also the longer streak that finishing an earlier day's run would restore. */
function streakValue(challenges: Challenges, today: string): string {
	const streak = streakOf(challenges.days, today);
	const days = counted(streak, 'day');

	const dueDate = dueRun(challenges, today)?.seed ?? today;
	if (dueDate >= today) return days;

	const streakOnceFinished = streakOf(withFinishedDate(challenges.days, dueDate), today);
	if (streakOnceFinished <= streak) return days;
	return `${days}, or ${streakOnceFinished} once you finish the run of ${dueDate}`;
}

/** The streak, the best streak and the wins. */
export function challengeFigures(challenges: Challenges, today: string): Figure[] {
	return [
		['Streak', streakValue(challenges, today)],
		['Best streak', counted(bestStreakOf(challenges.days), 'day')],
		['Wins', `${number(challenges.won)} of ${counted(challenges.finished, 'run')}, with practice`],
	];
}

/** Says how the challenge went today or on a past date. Days before the first that was played are not "missed". */
export function dayText(challenges: Challenges, date: string, today: string): string {
	const run = runOn(challenges, date);
	if (run) return runBrief(run);

	const isMissed = date < today && hasBegun(challenges.days, date);
	return isMissed ? 'missed' : 'not played yet';
}

/** The calendar in plain text. It lists recent days, latest first, and none before the first that was played. */
export function calendarLines(challenges: Challenges, today: string): string[] {
	const recentDates = Array.from({ length: LISTED_DAYS }, (_, daysAgo) => daysAfter(today, -daysAgo));
	const days = recentDates
		.filter((date) => date === today || hasBegun(challenges.days, date))
		.map((date): Figure => [date === today ? 'Today' : date, dayText(challenges, date, today)]);

	return [
		...figureLines([...challengeFigures(challenges, today), ...days]),
		'Type a date at the menu to review it, or to practise one that you missed.',
	];
}
