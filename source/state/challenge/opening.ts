// Decides which run of the challenge to open: a daily run, an unfinished practice run, or a new practice run.

import { newRun, type Run } from '../../core/challenge/run.ts';
import { dateOf } from '../../core/days.ts';
import { seedFor } from '../../core/dice/seed.ts';
import type { State } from '../state.ts';
import { dueRun } from './saved-runs.ts';
import { type Challenge, challengeOf, putOnTable } from './table.ts';

/** A finished run opens at its review, a new run at the rules, and any other at the table. */
function firstScreenOf({ ending, moves }: Run): 'review' | 'rules' | 'challenge' {
	if (ending) return 'review';
	return moves.length === 0 ? 'rules' : 'challenge';
}

function showChallenge(state: State, challenge: Challenge): State {
	return { ...putOnTable(state, challenge), screen: { kind: firstScreenOf(challenge.run), challenge } };
}

function newPractice(seed: string): Challenge {
	return challengeOf(newRun(seed), { daily: false });
}

function isUnfinishedPractice({ daily, run }: Challenge): boolean {
	return !daily && !run.ending;
}

/** The latest practice run that this visit has left unfinished, if there is one. */
export function openPractice({ challenges }: State): Challenge | undefined {
	return challenges.findLast(isUnfinishedPractice);
}

/** Opens a practice run on a seed. An unfinished run on that seed is resumed. */
export function practiseOnSeed(state: State, seed: string): State {
	const unfinished = state.challenges.findLast(
		(challenge) => isUnfinishedPractice(challenge) && challenge.run.seed === seed,
	);
	return showChallenge(state, unfinished ?? newPractice(seed));
}

/** Resumes the unfinished practice run, or else starts one on a new seed. */
export function practise(state: State): State {
	const unfinished = openPractice(state);
	if (unfinished) return showChallenge(state, unfinished);

	// Numbering starts at 1, because seed 0 is the one given by `--seed`, which the menu's own entry plays.
	const seedNumber = state.used.practice + 1;
	const seed = seedFor(state.settings.seeds, 'practice', seedNumber);

	return practiseOnSeed({ ...state, used: { ...state.used, practice: seedNumber } }, seed);
}

/** Whether a daily run is still to be played or finished. A visit that was given a seed has no daily run. */
export function isDailyDue({ settings, book, now }: State): boolean {
	return !settings.seeds.given && !dueRun(book.challenges, dateOf(now))?.ending;
}

/** The daily run that is due, or today's finished run. */
function dailyChallenge({ book, challenges, now }: State): Challenge {
	const today = dateOf(now);
	const run = dueRun(book.challenges, today) ?? newRun(today);

	// The remembered challenge holds the stake that was last chosen, but another copy may have moved since.
	const remembered = challenges.find((challenge) => challenge.daily && challenge.run.seed === run.seed);
	const isUpToDate = remembered?.run.moves.length === run.moves.length;

	return isUpToDate ? remembered : challengeOf(run, { daily: true });
}

/**
 * Opens the challenge from the menu: the daily run, or practice if the visit was given a seed.
 * Until the history has been read it shows a waiting screen, and the reducer then calls this again.
 */
export function openChallenge(state: State): State {
	if (state.history === 'unread') return { ...state, screen: { kind: 'waitingForRecords' } };

	const { seeds } = state.settings;
	if (seeds.given) return showChallenge(state, openPractice(state) ?? newPractice(seeds.root));

	return showChallenge(state, dailyChallenge(state));
}
