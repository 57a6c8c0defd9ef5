import { type Move, newRun, type Run, withMoves } from '../../core/challenge/run.ts';
import { type Days, hasDate, withDate } from '../../core/days.ts';

/** A run of the challenge as the history holds it. A daily run's seed is its date. */
export type KeptRun = { readonly seed: string; readonly daily: boolean; readonly moves: readonly Move[] };

/** What Records knows of the challenge. */
export type Challenges = {
	/** How many runs were finished and won, practice included. */
	readonly finished: number;
	readonly won: number;
	/** The latest of those, oldest first. */
	readonly recent: readonly Run[];
	/** The dates whose run was finished. */
	readonly days: Days;
	/** The daily runs that were played last, finished or not. */
	readonly daily: readonly Run[];
};

export const NO_CHALLENGES: Challenges = { finished: 0, won: 0, recent: [], days: [], daily: [] };

const RECENT_RUNS = 20;
/** Enough to find today's run after the clock or the time zone has been moved and put back. */
const RECENT_DAYS = 7;

function withFinished(book: Challenges, run: Run): Challenges {
	return {
		...book,
		finished: book.finished + 1,
		won: book.won + (run.ending === 'goal' ? 1 : 0),
		recent: [...book.recent, run].slice(-RECENT_RUNS),
	};
}

/** The run of a date, if it has been begun. */
export function runOn({ daily }: Challenges, date: string): Run | undefined {
	return daily.find(({ seed }) => seed === date);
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
	if (hasDate(book.days, seed)) return book;
	const soFar = runOn(book, seed) ?? newRun(seed);
	const carriesOn = moves.length > soFar.moves.length && soFar.moves.every((move, at) => move === moves[at]);
	if (!carriesOn) return book;
	const run = withMoves(soFar, moves.slice(soFar.moves.length));
	if (!run) return undefined;
	const entered = {
		...book,
		daily: [...book.daily.filter((each) => each !== soFar), run].slice(-RECENT_DAYS),
	};
	return run.ending ? withFinished({ ...entered, days: withDate(book.days, seed) }, run) : entered;
}

/** The daily run that is due: one that was begun and must be finished, or else today's. One dated later waits for its date. */
export function dueRun(book: Challenges, today: string): Run | undefined {
	return book.daily.find(({ ending, seed }) => !ending && seed <= today) ?? runOn(book, today);
}
