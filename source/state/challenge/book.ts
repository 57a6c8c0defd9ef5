import { type Move, newRun, type Run, withMoves } from '../../core/challenge/run.ts';
import { type Days, monthOf, withDate } from '../../core/days.ts';

/** A run of the challenge as the history holds it. A daily run's seed is its date. */
export type KeptRun = { readonly seed: string; readonly daily: boolean; readonly moves: readonly Move[] };

/** What Records knows of the challenge. */
export type Challenges = {
	/** How many runs were finished and won, practice included. */
	readonly finished: number;
	readonly won: number;
	readonly last?: Run;
	/** The dates whose run was finished, and those runs. They go by month, so that adding one copies little. */
	readonly days: Days;
	readonly months: Readonly<Record<string, readonly Run[]>>;
	/** The daily runs that were begun and not finished. */
	readonly open: readonly Run[];
};

export const NO_CHALLENGES: Challenges = { finished: 0, won: 0, days: [], months: {}, open: [] };

function withFinished(book: Challenges, last: Run): Challenges {
	return { ...book, finished: book.finished + 1, won: book.won + (last.ending === 'goal' ? 1 : 0), last };
}

/** The run of a date, if it has been begun. */
export function runOn({ open, months }: Challenges, date: string): Run | undefined {
	const isIt = ({ seed }: Run) => seed === date;
	return open.find(isIt) ?? months[monthOf(date)]?.find(isIt);
}

/** Every finished daily run, by date. */
export function dailyRuns({ months }: Challenges): Run[] {
	return Object.values(months)
		.flat()
		.sort((a, b) => (a.seed < b.seed ? -1 : 1));
}

/**
 * Enters a run, or gives nothing if its moves break the rules. A daily run is entered again at every move,
 * and counts only where it carries on from its date's moves so far: of two copies, the first to move wins.
 */
export function withRun(book: Challenges, { seed, daily, moves }: KeptRun): Challenges | undefined {
	if (!daily) {
		const run = withMoves(newRun(seed), moves);
		return run?.ending && withFinished(book, run);
	}
	const soFar = runOn(book, seed) ?? newRun(seed);
	const carriesOn = moves.length > soFar.moves.length && soFar.moves.every((move, at) => move === moves[at]);
	if (!carriesOn || soFar.ending) return book;
	const run = withMoves(soFar, moves.slice(soFar.moves.length));
	if (!run) return undefined;
	const open = book.open.filter((each) => each !== soFar);
	if (!run.ending) return { ...book, open: [...open, run] };
	const months = { ...book.months, [monthOf(seed)]: [...(book.months[monthOf(seed)] ?? []), run] };
	return withFinished({ ...book, open, months, days: withDate(book.days, seed) }, run);
}

/** The daily run that is due: one that was begun and must be finished, or else today's. One dated later waits for its date. */
export function dueRun(book: Challenges, today: string): Run | undefined {
	return book.open.find(({ seed }) => seed <= today) ?? runOn(book, today);
}
