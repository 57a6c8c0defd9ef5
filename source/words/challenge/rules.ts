// The rules of the challenge as the player reads them, and the names and titles of its runs. A table is a set of
// rules, and a twist is any table but the classic. A run is one play of the challenge, and is either the daily run or
// practice. A daily run's seed is its date. A practice run may have a date for its seed too.

import { type ChallengeTable, isTwist, tablesOn } from '../../core/challenge/tables.ts';
import { dateOf, isDate } from '../../core/days.ts';
import type { Challenge } from '../../state/challenge/in-play.ts';
import { runOn } from '../../state/challenge/saved-runs.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { seedText } from '../seed.ts';
import { tableTitle } from './tables.ts';

/** The rules of a table, in three lines. The first says what is special about it. */
export function tableRules(table: ChallengeTable): string[] {
	const idea = `${table.idea} A miss loses the bet.`;
	if (table.rerolls === 0) {
		return [
			idea,
			'There are no rerolls, so every miss is final.',
			'Your stakes are scored out of 100, win or lose.',
		];
	}

	return [
		idea,
		`After a miss, you may spend one of ${table.rerolls} rerolls to roll one die again.`,
		'Your stakes and rerolls are scored out of 100, win or lose.',
	];
}

/** Explains whether a run is the daily challenge or practice. */
export function runKind({ daily }: Challenge): string {
	return daily
		? 'Everyone has the same dice today, and only your first run counts.'
		: 'This is practice: each move is judged, and the streak is left alone.';
}

/**
 * Warns a player who is about to practise on the dice of a daily run that they have yet to finish, as happens when
 * a friend's shared command is run on the same day.
 */
export function todaysDiceWarning({ book, now }: State, { run, daily }: Challenge): string[] | undefined {
	const today = dateOf(now);
	const hasTodaysDice = run.seed === today && tablesOn(today).includes(run.table);
	const isDailyRunOver = runOn(book.challenges, today, run.table)?.ending !== undefined;
	if (daily || !hasTodaysDice || isDailyRunOver) return undefined;

	return [
		"This practice will show you today's dice, and it does not count.",
		`To play for real, quit and run: lucky-dice --table ${run.table.name}`,
	];
}

/** Names a daily run by its date, and a practice run by its seed. A twist's name starts with its title. */
export function runName({ daily, run }: Challenge): string {
	const title = tableTitle(run.table);
	if (daily) return isTwist(run.table) ? `${title}, the twist of ${run.seed}` : `Challenge of ${run.seed}`;

	const kind = isTwist(run.table) ? `${title} practice` : 'Practice';
	return `${kind}, seed ${seedText(run.seed)}`;
}

/** Warns that the run is not being saved, if it is not. */
export function notSavedLine(state: State): string | undefined {
	if (isSaving(state)) return undefined;
	return state.history === 'off' ? 'This run is not kept (--no-history).' : 'This run is not kept.';
}

/** The header's title for a run. If the run is not being saved, the title says so even in a small window. */
export function challengeTitle(state: State, { daily, run }: Challenge, isRoomy: boolean): string {
	const title = tableTitle(run.table);
	if (!isRoomy) {
		if (!isSaving(state)) return 'Not kept';
		return daily ? title : 'Practice';
	}

	const kind = daily ? title : `${title} practice`;
	const name = isDate(run.seed) ? `${kind}, ${run.seed}` : kind;
	return isSaving(state) ? name : `${name} (not kept)`;
}
