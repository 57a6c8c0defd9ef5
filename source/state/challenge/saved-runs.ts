// The challenge's part of the record book. The history stores only the seed and the moves of a run
// (one play of the challenge), so each run is rebuilt here by replaying its moves.

import { type Move, newRun, type Run, withMoves } from '../../core/challenge/run.ts';
import { type Days, monthOf, withFinishedDate } from '../../core/days.ts';

/** A run as the history holds it. A daily run's seed is its date. */
export type SavedRun = { readonly seed: string; readonly daily: boolean; readonly moves: readonly Move[] };

/** What the record book knows of the challenge. */
export type Challenges = {
	/** How many runs were finished, practice included. */
	readonly finished: number;
	/** How many of the finished runs reached the goal. */
	readonly won: number;
	/** The run that was finished most recently. */
	readonly last?: Run;
	/** The dates whose daily run was finished. */
	readonly days: Days;
	/** The finished daily runs. They are grouped by month, so that adding a run copies little. */
	readonly months: Readonly<Record<string, readonly Run[]>>;
	/** The daily runs that were begun and not finished. */
	readonly open: readonly Run[];
};

export const NO_CHALLENGES: Challenges = { finished: 0, won: 0, days: [], months: {}, open: [] };

/** The daily run of a date, if it has been begun. */
export function runOn({ open, months }: Challenges, date: string): Run | undefined {
	const isOnDate = (run: Run) => run.seed === date;
	return open.find(isOnDate) ?? months[monthOf(date)]?.find(isOnDate);
}

/** Every finished daily run, earliest date first. */
export function dailyRuns({ months }: Challenges): Run[] {
	return Object.values(months)
		.flat()
		.sort((a, b) => (a.seed < b.seed ? -1 : 1));
}

/**
 * The daily run to open: an unfinished run, which must be finished first, or else today's run if it has been begun.
 * An unfinished run dated after today, as when the clock has been put back, waits for its date.
 */
export function dueRun(book: Challenges, today: string): Run | undefined {
	return book.open.find((run) => run.seed <= today) ?? runOn(book, today);
}

function countFinishedRun(book: Challenges, run: Run): Challenges {
	const won = run.ending === 'goal' ? book.won + 1 : book.won;
	return { ...book, finished: book.finished + 1, won, last: run };
}

/** A practice run is saved only at its end, so moves that do not finish it are invalid. */
function withPracticeRun(book: Challenges, { seed, moves }: SavedRun): Challenges | undefined {
	const run = withMoves(newRun(seed), moves);
	return run?.ending ? countFinishedRun(book, run) : undefined;
}

/** Whether `moves` repeats all of a run's moves and then adds more. */
function continuesRun(run: Run, moves: readonly Move[]): boolean {
	return moves.length > run.moves.length && run.moves.every((move, index) => move === moves[index]);
}

/**
 * A daily run is saved again at every move. An entry counts only if it continues its date's moves so far,
 * so when two copies of the program play the same date, the first to move wins.
 */
function withDailyRun(book: Challenges, { seed: date, moves }: SavedRun): Challenges | undefined {
	const runSoFar = runOn(book, date) ?? newRun(date);
	if (runSoFar.ending || !continuesRun(runSoFar, moves)) return book;

	const run = withMoves(runSoFar, moves.slice(runSoFar.moves.length));
	if (!run) return undefined;

	const otherUnfinished = book.open.filter((other) => other !== runSoFar);
	if (!run.ending) return { ...book, open: [...otherUnfinished, run] };

	const month = monthOf(date);
	const months = { ...book.months, [month]: [...(book.months[month] ?? []), run] };
	const days = withFinishedDate(book.days, date);

	return countFinishedRun({ ...book, open: otherUnfinished, months, days }, run);
}

/** Adds a saved run to the book. Returns undefined if the run's moves break the rules. */
export function withRun(book: Challenges, saved: SavedRun): Challenges | undefined {
	return saved.daily ? withDailyRun(book, saved) : withPracticeRun(book, saved);
}
