import { bestStreakOf, dateOf, daysAfter, hasBegun, streakOf, withDate } from '../../core/days.ts';
import { type Challenges, dueRun, runOn } from '../../state/challenge/book.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { counted, type Figure, figureLines, number } from '../format.ts';
import { runBrief } from './review.ts';

export const CHALLENGE_TITLE = 'Daily challenge';

/** Says how many days in a row have been played, if any have. */
export function streakText(state: State): string | undefined {
	const streak = streakOf(state.book.challenges.days, dateOf(state.now));
	return isSaving(state) && streak > 0 ? `Streak: ${number(streak)}` : undefined;
}

/** Says when the next challenge comes, once today's is over. */
export function nextText({ book, now }: State): string | undefined {
	return dueRun(book.challenges, dateOf(now))?.ending && 'Next at midnight';
}

/** What the menu says of the challenge, once there is more to say than what it is. */
export function challengeStatus(state: State): string | undefined {
	const { settings, book, now } = state;
	if (settings.seeds.given) return 'Practise on the seed that you gave';
	const run = dueRun(book.challenges, dateOf(now));
	if (!run && book.challenges.finished === 0) return undefined;
	if (run && run.seed !== dateOf(now)) return `Finish the run of ${run.seed} first`;
	const begun = run?.ending === 'goal' ? 'Won' : run?.ending ? 'Played' : 'In play';
	return [run ? begun : 'Not played today', nextText(state), streakText(state)].filter(Boolean).join('. ');
}

/** Whether any run has been begun. */
export function hasChallenges({ finished, open }: Challenges): boolean {
	return finished + open.length > 0;
}

function streakFigure(book: Challenges, today: string): string {
	const streak = streakOf(book.days, today);
	const { seed = today } = dueRun(book, today) ?? {};
	const kept = seed < today ? streakOf(withDate(book.days, seed), today) : 0;
	return counted(streak, 'day') + (kept > streak ? `, or ${kept} once you finish the run of ${seed}` : '');
}

/** The streak, the best streak and the wins. */
export function challengeFigures(book: Challenges, today: string): Figure[] {
	return [
		['Streak', streakFigure(book, today)],
		['Best streak', counted(bestStreakOf(book.days), 'day')],
		['Wins', `${number(book.won)} of ${counted(book.finished, 'run')}, with practice`],
	];
}

/** What became of a date that has come. */
export function dayText(book: Challenges, date: string, today: string): string {
	const run = runOn(book, date);
	return run ? runBrief(run) : date < today && hasBegun(book.days, date) ? 'missed' : 'not played yet';
}

const LISTED_DAYS = 14;

/** The calendar as plain lines: the latest days, back to the first that was played. */
export function calendarLines(book: Challenges, today: string): string[] {
	const dates = Array.from({ length: LISTED_DAYS }, (_, back) => daysAfter(today, -back)).filter(
		(date) => hasBegun(book.days, date) || date === today,
	);
	const days = dates.map((date): Figure => [date === today ? 'Today' : date, dayText(book, date, today)]);
	return [
		...figureLines([...challengeFigures(book, today), ...days]),
		'Type a date at the menu to review it, or to practise one that you missed.',
	];
}
