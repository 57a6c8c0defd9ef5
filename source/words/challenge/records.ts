// What the menu, the calendar and the Records screen say about the daily challenge. Each date has a run on two
// tables (sets of rules): the classic, and the weekday's own, called its twist. The seed of a daily run is its date,
// written as YYYY-MM-DD, so dates can be compared as strings. `challenges.days` holds the dates on which either
// daily run was finished, and `hasDateUpTo` says whether one of them is on or before a date.

import { type ChallengeTable, CLASSIC, isTwist, tablesOn, twistOn } from '../../core/challenge/tables.ts';
import { bestStreakOf, dateOf, daysAfter, hasDateUpTo, streakOf, withDateAdded } from '../../core/days.ts';
import { chosenTable, dueTables } from '../../state/challenge/opening.ts';
import { type Challenges, currentDailyRun, runOn, unfinishedRuns } from '../../state/challenge/saved-runs.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { counted, number } from '../format.ts';
import { type Figure, figureLines } from '../table.ts';
import { runBrief } from './review.ts';
import { tableTitle } from './tables.ts';

export const CHALLENGE_TITLE = 'Daily challenge';

const NEW_AT_MIDNIGHT = 'New dice at midnight';

/** How many days the plain-text calendar lists, counting today. */
const LISTED_DAYS = 14;

/** Says how many days in a row have been played, if there is a streak and the history is being saved. */
export function streakText(state: State): string | undefined {
	const streak = streakOf(state.book.challenges.days, dateOf(state.now));
	return isSaving(state) && streak > 0 ? `Streak: ${number(streak)}` : undefined;
}

/** Says when the next challenge comes, if today's run is over on every one of `tables`. */
export function nextChallengeText({ book, now }: State, tables = tablesOn(dateOf(now))): string | undefined {
	const areAllOver = tables.every((table) => currentDailyRun(book.challenges, dateOf(now), table)?.ending);
	return areAllOver ? NEW_AT_MIDNIGHT : undefined;
}

function todaysProgress(state: State): string {
	const [firstDue, secondDue] = dueTables(state);
	if (!firstDue) return 'Done until midnight';
	return secondDue ? 'Not played today' : `Still to play: ${tableTitle(firstDue)}`;
}

/**
 * The status that the menu shows for the challenge. The chosen table is the one that `--table` names, if any.
 * A newcomer who has chosen none has no status, and sees the usual description.
 */
export function challengeStatus(state: State): string | undefined {
	const { settings, book, now } = state;
	const today = dateOf(now);
	const table = chosenTable(state);
	if (settings.seeds.given)
		return table ? `Practise ${tableTitle(table)}` : 'Practice only, as you gave --seed';
	if (table && !tablesOn(today).includes(table)) return `Practise ${tableTitle(table)}`;

	// An unfinished run on the day's other table does not hold up the table that was chosen.
	const unfinished = unfinishedRuns(book.challenges, today).find(
		(run) => !table || isTwist(run.table) === isTwist(table),
	);
	if (unfinished && unfinished.seed !== today) return `Finish the run of ${unfinished.seed} first`;

	const isNewcomer = !unfinished && book.challenges.finished === 0;
	if (isNewcomer) return table ? `Play today's ${tableTitle(table)}` : undefined;

	const parts = [unfinished ? 'In play' : todaysProgress(state), streakText(state)];
	return parts.filter((part) => part !== undefined).join('. ');
}

/** Whether the player has finished any run of the challenge, or has a daily run still unfinished. */
export function hasChallenges({ finished, unfinished }: Challenges): boolean {
	return finished + unfinished.length > 0;
}

/** Gives the streak, and also the longer streak that finishing an earlier day's run would restore. */
function streakValue(challenges: Challenges, today: string): string {
	const streak = streakOf(challenges.days, today);
	const days = counted(streak, 'day');

	const unfinishedDate = unfinishedRuns(challenges, today)[0]?.seed ?? today;
	if (unfinishedDate >= today) return days;

	const streakOnceFinished = streakOf(withDateAdded(challenges.days, unfinishedDate), today);
	if (streakOnceFinished <= streak) return days;
	return `${days}, or ${streakOnceFinished} once you finish the run of ${unfinishedDate}`;
}

/** The streak, the best streak and the wins. */
export function challengeFigures(challenges: Challenges, today: string): Figure[] {
	return [
		['Streak', streakValue(challenges, today)],
		['Best streak', counted(bestStreakOf(challenges.days), 'day')],
		['Wins', `${number(challenges.won)} of ${counted(challenges.finished, 'run')}, practice included`],
	];
}

/** Says how a table's daily run went today or on a past date. Days before the first that was played are not "missed". */
export function dayText(challenges: Challenges, date: string, table: ChallengeTable, today: string): string {
	const run = runOn(challenges, date, table);
	if (run) return runBrief(run);

	const isMissed = date < today && hasDateUpTo(challenges.days, date);
	return isMissed ? 'missed' : 'not played yet';
}

/** Says how a date's classic run went, and then its twist if that was begun. */
function bothRunsText(challenges: Challenges, date: string, today: string): string {
	const classic = dayText(challenges, date, CLASSIC, today);
	const twist = runOn(challenges, date, twistOn(date));
	return twist ? `${classic}. ${tableTitle(twist.table)}: ${runBrief(twist)}` : classic;
}

/** The calendar in plain text. It lists recent days, latest first, and none before the first that was played. */
export function calendarLines(challenges: Challenges, today: string): string[] {
	const recentDates = Array.from({ length: LISTED_DAYS }, (_, daysAgo) => daysAfter(today, -daysAgo));
	const days = recentDates
		.filter((date) => date === today || hasDateUpTo(challenges.days, date))
		.map((date): Figure => [date === today ? 'Today' : date, bothRunsText(challenges, date, today)]);

	return [
		...figureLines([...challengeFigures(challenges, today), ...days]),
		'Type a date at the menu to review it, or to practise one that you missed.',
		'For its twist, type twist and then the date.',
	];
}
