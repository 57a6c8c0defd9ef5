import { reviewOf } from '../../core/challenge/review.ts';
import { dateOf, streakOf, withDate } from '../../core/days.ts';
import { type Challenges, dueRun, runOn } from '../../state/challenge/book.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import type { Figure } from '../figures.ts';
import { counted, number } from '../format.ts';
import { points, runBrief } from './review.ts';

export const CHALLENGE_TITLE = 'Daily challenge';

/** Says how many days in a row have been played, if any have. */
export function streakText(state: State): string | undefined {
	const streak = streakOf(state.book.challenges.days, dateOf(state.now));
	return isSaving(state) && streak > 0 ? `Streak: ${counted(streak, 'day')}` : undefined;
}

/** What the menu says of the challenge, once there is more to say than what it is. */
export function challengeStatus(state: State): string | undefined {
	const { settings, book, now } = state;
	if (settings.seeds.given) return 'Practise on the seed that you gave';
	const run = dueRun(book.challenges, dateOf(now));
	if (!run && book.challenges.finished === 0) return undefined;
	if (run && run.seed !== dateOf(now)) return `Finish the run of ${run.seed} first`;
	const today = !run
		? 'Not played today'
		: !run.ending
			? 'In play'
			: run.ending === 'goal'
				? 'Won today'
				: 'Played today';
	return [today, streakText(state)].filter(Boolean).join('. ');
}

/** Whether any run has been begun. */
export function hasChallenges({ finished, daily }: Challenges): boolean {
	return finished + daily.length > 0;
}

function streakFigure(book: Challenges, today: string): string {
	const streak = streakOf(book.days, today);
	const { seed = today } = dueRun(book, today) ?? {};
	const kept = seed < today ? streakOf(withDate(book.days, seed), today) : 0;
	return counted(streak, 'day') + (kept > streak ? `, or ${kept} once you finish the run of ${seed}` : '');
}

/** Today's result, the streak and the wins. */
export function challengeFigures(book: Challenges, today: string): Figure[] {
	const run = runOn(book, today);
	return [
		['Today', run ? runBrief(run) : 'not played yet'],
		['Streak', streakFigure(book, today)],
		['Wins', `${number(book.won)} of ${counted(book.finished, 'run')}, with practice`],
	];
}

/** What the decisions of recent runs cost, oldest first. */
export function recentCosts({ recent }: Challenges): number[] {
	return recent.map((run) => reviewOf(run).cost);
}

/** Those costs in words. */
export function recentCostsFigure(book: Challenges): Figure[] {
	const costs = recentCosts(book).map(points);
	return costs.length > 0
		? [['Cost', `${costs.join(', ')} points${costs.length > 1 ? ', latest last' : ''}`]]
		: [];
}
