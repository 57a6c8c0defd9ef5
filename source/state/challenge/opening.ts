// Decides which run of the challenge to open: a daily run, an unfinished practice run, or a new practice run. A
// table is a set of rules. Each date has one counted daily run on each of two tables, and the date is its seed. A
// visit lasts from the program's start to its exit. `seeds.given` means that the visit has a `--seed`, which makes
// every new run practice.
//
// `state.challenges` holds the runs that this visit has opened, and `state.book.challenges` all those that are saved.
// The saved ones are known only once `state.history` is no longer 'unread'. A date's two tables are the classic and
// that weekday's "twist". The "current" daily run of each is an unfinished one, even of an earlier date and so perhaps
// of another twist, or else today's.

import { newRun, type Run } from '../../core/challenge/run.ts';
import { type ChallengeTable, CLASSIC, tableNamed, tablesOn } from '../../core/challenge/tables.ts';
import { dateOf } from '../../core/days.ts';
import { seedFor } from '../../core/dice/seed.ts';
import type { State } from '../state.ts';
import { wayBackFrom } from './choosing.ts';
import { type Challenge, challengeOf, putInPlay } from './in-play.ts';
import { currentDailyRun, runOn, unfinishedRuns } from './saved-runs.ts';

/** The screen that shows until the history has been read. It remembers the table that was asked for, if one was. */
export type WaitingForRecords = { readonly kind: 'waitingForRecords'; readonly table?: ChallengeTable };

/** The table that `--table` chose for this visit, if it chose one. */
export function chosenTable({ settings: { tableName } }: State): ChallengeTable | undefined {
	return tableName === undefined ? undefined : tableNamed(tableName);
}

/** A finished run opens at its review, a new run at the rules, and any other in play. */
function firstScreenOf({ ending, moves }: Run): 'review' | 'rules' | 'challenge' {
	if (ending) return 'review';
	return moves.length === 0 ? 'rules' : 'challenge';
}

function showChallenge(state: State, challenge: Challenge): State {
	const { run } = challenge;
	const openedFrom = wayBackFrom(state.screen, run.table);
	return { ...putInPlay(state, challenge), screen: { kind: firstScreenOf(run), challenge, openedFrom } };
}

function newPractice(seed: string, table: ChallengeTable): Challenge {
	return challengeOf(newRun(seed, table), { daily: false });
}

function unfinishedPractices({ challenges }: State): Challenge[] {
	return challenges.filter(({ daily, run }) => !daily && !run.ending);
}

/** The latest practice run on a table that this visit has left unfinished, if there is one. */
export function unfinishedPracticeOn(state: State, table: ChallengeTable): Challenge | undefined {
	return unfinishedPractices(state).findLast(({ run }) => run.table === table);
}

/** Opens a practice run on a seed and a table. An unfinished run on those is resumed. */
function practiseOnSeed(state: State, seed: string, table: ChallengeTable): State {
	const unfinished = unfinishedPractices(state).findLast(
		({ run }) => run.seed === seed && run.table === table,
	);
	return showChallenge(state, unfinished ?? newPractice(seed, table));
}

/** Resumes the unfinished practice run on a table, or else starts one on a new seed. */
export function practise(state: State, table: ChallengeTable): State {
	const unfinished = unfinishedPracticeOn(state, table);
	if (unfinished) return showChallenge(state, unfinished);

	// `used.practice` counts the practice seeds drawn so far. Numbering starts at 1, because number 0 would be
	// the seed of `--seed` itself.
	const seedNumber = state.used.practice + 1;
	const seed = seedFor(state.settings.seeds, 'practice', seedNumber);

	return practiseOnSeed({ ...state, used: { ...state.used, practice: seedNumber } }, seed, table);
}

/** Those of today's tables whose daily run is still to be played or finished. A visit that was given a seed has none. */
export function dueTables({ settings, book, now }: State): ChallengeTable[] {
	if (settings.seeds.given) return [];

	const today = dateOf(now);
	return tablesOn(today).filter((table) => !currentDailyRun(book.challenges, today, table)?.ending);
}

/** Opens a table's current daily run, or begins today's. A visit that was given a seed practises on that seed. */
function openDailyOrSeededRun(state: State, table: ChallengeTable): State {
	const { seeds } = state.settings;
	if (seeds.given)
		return showChallenge(state, unfinishedPracticeOn(state, table) ?? newPractice(seeds.root, table));

	const today = dateOf(state.now);
	const run = currentDailyRun(state.book.challenges, today, table) ?? newRun(today, table);

	// The remembered challenge holds the stake that was last chosen, but it is out of date if another running
	// instance of the program has moved since.
	const remembered = state.challenges.find(
		(challenge) => challenge.daily && challenge.run.seed === run.seed && challenge.run.table === run.table,
	);
	const isUpToDate = remembered?.run.moves.length === run.moves.length;

	return showChallenge(state, isUpToDate ? remembered : challengeOf(run, { daily: true }));
}

/** Opens a table: its daily run if it is one of today's two, and otherwise practice. Under `--seed` it is always practice. */
export function openTable(state: State, table: ChallengeTable): State {
	if (state.history === 'unread') return { ...state, screen: { kind: 'waitingForRecords', table } };

	const isTodays = tablesOn(dateOf(state.now)).includes(table);
	return isTodays || state.settings.seeds.given ? openDailyOrSeededRun(state, table) : practise(state, table);
}

/** Opens one of a date's two tables: a finished run's review, the current daily run, or a missed run as practice. */
export function openTableOfDate(state: State, table: ChallengeTable, date: string): State {
	const today = dateOf(state.now);
	if (date > today) return { ...state, notice: { kind: 'dayToCome' } };

	const run = runOn(state.book.challenges, date, table);
	if (run?.ending) {
		// An old run is only looked at, so it is not remembered among this visit's runs.
		const challenge = challengeOf(run, { daily: true });
		return { ...state, screen: { kind: 'review', challenge, openedFrom: wayBackFrom(state.screen, table) } };
	}

	const wasMissed = !run && date !== today;
	return wasMissed ? practiseOnSeed(state, date, table) : openDailyOrSeededRun(state, table);
}

/**
 * Opens the challenge from the menu: the table that was asked for, or else an unfinished run, or else the choice
 * between today's two tables. Under `--seed` the classic opens in place of that choice. Until the history has been
 * read it shows a waiting screen, and the reducer then calls this again.
 */
export function openChallenge(state: State): State {
	const { screen, settings } = state;
	const awaitedTable = screen.kind === 'waitingForRecords' ? screen.table : undefined;
	const askedTable = awaitedTable ?? chosenTable(state);
	if (askedTable) return openTable(state, askedTable);

	if (state.history === 'unread') return { ...state, screen: { kind: 'waitingForRecords' } };
	if (settings.seeds.given)
		return openDailyOrSeededRun(state, unfinishedPractices(state).at(-1)?.run.table ?? CLASSIC);

	const [unfinished] = unfinishedRuns(state.book.challenges, dateOf(state.now));
	if (unfinished) return openDailyOrSeededRun(state, unfinished.table);

	// The `day` screen offers today's two tables, and starts on the first that is still due.
	const [table = CLASSIC] = dueTables(state);
	return { ...state, screen: { kind: 'day', table, openedFrom: { kind: 'menu' } } };
}
