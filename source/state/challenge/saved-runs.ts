// The challenge's part of the record book, which is the summary of the history file. The history stores only the
// table (set of rules), the seed and the moves of a run (one play of the challenge), so each run is rebuilt here by
// replaying its moves. Each date has two daily runs: one on the classic table, and one on that weekday's own table,
// called its twist.

import { type Move, newRun, type Run, withMoves } from '../../core/challenge/run.ts';
import { type ChallengeTable, CLASSIC, isTwist, tableNamed, twistOn } from '../../core/challenge/tables.ts';
import { type Days, monthOf, withDateAdded } from '../../core/days.ts';

/** A run as the history holds it. A daily run's seed is its date. */
export type SavedRun = {
	readonly seed: string;
	readonly daily: boolean;
	/** The name of a twist. It is absent for the classic table. */
	readonly table?: string;
	readonly moves: readonly Move[];
};

/** What the record book knows of the challenge. */
export type Challenges = {
	/** How many runs were finished, practice included. */
	readonly finished: number;
	/** How many of the finished runs reached the goal. */
	readonly won: number;
	/** The run that was finished most recently. */
	readonly last?: Run;
	/** The dates on which either daily run was finished. */
	readonly days: Days;
	/** The finished daily runs. They are grouped by month, so that adding a run copies little. */
	readonly months: Readonly<Record<string, readonly Run[]>>;
	/** The daily runs that were begun and not finished. */
	readonly unfinished: readonly Run[];
};

export const NO_CHALLENGES: Challenges = { finished: 0, won: 0, days: [], months: {}, unfinished: [] };

/** What the history holds of a run. */
export function savedRunOf({ seed, table, moves }: Run, daily: boolean): SavedRun {
	return isTwist(table) ? { seed, daily, table: table.name, moves } : { seed, daily, moves };
}

/** The table of a saved run, or undefined if it names none that exists. */
export function tableOfSaved({ table }: SavedRun): ChallengeTable | undefined {
	return table === undefined ? CLASSIC : tableNamed(table);
}

/** The daily run of a date on a table, if it has been begun. */
export function runOn({ unfinished, months }: Challenges, date: string, table = CLASSIC): Run | undefined {
	const isWanted = (run: Run) => run.seed === date && run.table === table;
	return unfinished.find(isWanted) ?? months[monthOf(date)]?.find(isWanted);
}

/** Every finished daily run, earliest date first. The runs of one date are in the order in which they were finished. */
export function dailyRuns({ months }: Challenges): Run[] {
	return Object.values(months)
		.flat()
		.sort((a, b) => Date.parse(a.seed) - Date.parse(b.seed));
}

/** The daily runs that are waiting to be finished. One dated after today, as when the clock was put back, waits for its date. */
export function unfinishedRuns(book: Challenges, today: string): Run[] {
	return book.unfinished.filter((run) => run.seed <= today);
}

/**
 * The daily run to open for one of today's tables: an unfinished run, which must be finished first, or else today's
 * run if it has been begun. An unfinished classic holds up only the classic, and an unfinished twist only the twist.
 */
export function currentDailyRun(book: Challenges, today: string, table: ChallengeTable): Run | undefined {
	const unfinished = unfinishedRuns(book, today).find((run) => isTwist(run.table) === isTwist(table));
	return unfinished ?? runOn(book, today, table);
}

function countFinishedRun(book: Challenges, run: Run): Challenges {
	const won = run.ending === 'goal' ? book.won + 1 : book.won;
	return { ...book, finished: book.finished + 1, won, last: run };
}

/** A practice run is saved only at its end, so moves that do not finish it are invalid. */
function withPracticeRun(
	book: Challenges,
	{ seed, moves }: SavedRun,
	table: ChallengeTable,
): Challenges | undefined {
	const run = withMoves(newRun(seed, table), moves);
	return run?.ending ? countFinishedRun(book, run) : undefined;
}

/** Whether `moves` repeats all of a run's moves and then adds more. */
function continuesRun(run: Run, moves: readonly Move[]): boolean {
	return moves.length > run.moves.length && run.moves.every((move, index) => move === moves[index]);
}

/**
 * A daily run is saved again at every move. An entry counts only if it continues its date's moves so far,
 * so when two running instances of the program play the same date, the first to move wins.
 */
function withDailyRun(
	book: Challenges,
	{ seed: date, moves }: SavedRun,
	table: ChallengeTable,
): Challenges | undefined {
	const isTwistOfAnotherDay = isTwist(table) && table !== twistOn(date);
	if (isTwistOfAnotherDay) return undefined;

	const runSoFar = runOn(book, date, table) ?? newRun(date, table);
	if (runSoFar.ending || !continuesRun(runSoFar, moves)) return book;

	const run = withMoves(runSoFar, moves.slice(runSoFar.moves.length));
	if (!run) return undefined;

	const otherUnfinished = book.unfinished.filter((other) => other !== runSoFar);
	if (!run.ending) return { ...book, unfinished: [...otherUnfinished, run] };

	const month = monthOf(date);
	const months = { ...book.months, [month]: [...(book.months[month] ?? []), run] };
	const days = withDateAdded(book.days, date);

	return countFinishedRun({ ...book, unfinished: otherUnfinished, months, days }, run);
}

/**
 * Adds a saved run to the book. Returns undefined if the run could not have been played, and the same book if it is
 * a daily run that does not continue what the book already has.
 */
export function withRun(book: Challenges, saved: SavedRun): Challenges | undefined {
	const table = tableOfSaved(saved);
	if (!table) return undefined;

	return saved.daily ? withDailyRun(book, saved, table) : withPracticeRun(book, saved, table);
}
