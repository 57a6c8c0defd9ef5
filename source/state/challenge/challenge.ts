import { type Move, newRun, type Run, withMove } from '../../core/challenge/run.ts';
import { dateOf } from '../../core/days.ts';
import { seedFor } from '../../core/dice/seed.ts';
import { STAKES, STARTING_STAKE } from '../../core/rules/lucky.ts';
import { neighbour } from '../game/game.ts';
import { withLogged } from '../records/log.ts';
import { type EntryRules, type ScreenRules, stillRules } from '../screen-rules.ts';
import type { Direction, State } from '../state.ts';
import { dueRun } from './book.ts';

export type Challenge = {
	readonly run: Run;
	readonly daily: boolean;
	readonly stake: number;
	/** The run before its last move, which stays on show while that move's dice tumble. */
	readonly runBeforeTumble?: Run;
};

export type OpenChallenge = {
	readonly kind: 'rules' | 'challenge' | 'review';
	readonly challenge: Challenge;
	/** Whether the rules were asked for at the table, and are not the run's opening page. */
	readonly fromTable?: boolean;
	/** The day of the calendar that a review was opened from. */
	readonly fromDay?: string;
};

export type ChallengeAction =
	| { readonly type: 'challenge/roll' | 'challenge/reroll' | 'challenge/pass' | 'challenge/land' }
	| { readonly type: 'challenge/practise' }
	| { readonly type: 'challenge/setStake'; readonly stake: number }
	| { readonly type: 'challenge/shiftStake'; readonly by: Direction }
	| { readonly type: 'challenge/show'; readonly view: OpenChallenge['kind'] };

/** A run at the stake of its last throw. */
export function challengeOf(run: Run, daily: boolean): Challenge {
	return { run, daily, stake: run.moves.findLast((move) => typeof move === 'number') ?? STARTING_STAKE };
}

/** Puts a challenge on the table, and remembers it for when the player comes back. */
export function playing(state: State, challenge: Challenge): State {
	const { daily, run } = challenge;
	// A date has one run, but a seed can be practised again once it is finished.
	const at = state.challenges.findLastIndex(
		(each) =>
			each.daily === daily && each.run.seed === run.seed && (daily || !each.run.ending || each.run === run),
	);
	const challenges = state.challenges.toSpliced(at < 0 ? state.challenges.length : at, 1, {
		...challenge,
		runBeforeTumble: undefined,
	});
	return { ...state, screen: { kind: 'challenge', challenge }, challenges };
}

function opened(state: State, challenge: Challenge): State {
	const { ending, moves } = challenge.run;
	const kind = ending ? 'review' : moves.length === 0 ? 'rules' : 'challenge';
	return { ...playing(state, challenge), screen: { kind, challenge } };
}

/** The practice run that was left unfinished, if there is one. */
export function openPractice({ challenges }: State): Challenge | undefined {
	return challenges.findLast(({ daily, run }) => !daily && !run.ending);
}

/** Practises on a seed, from where that was left. */
export function practiseOn(state: State, seed: string): State {
	const left = state.challenges.findLast(({ daily, run }) => !daily && !run.ending && run.seed === seed);
	return opened(state, left ?? challengeOf(newRun(seed), false));
}

function practise(state: State): State {
	const open = openPractice(state);
	if (open) return opened(state, open);
	// The first seed of all is the one given, which the menu plays.
	const practice = state.used.practice + 1;
	return practiseOn(
		{ ...state, used: { ...state.used, practice } },
		seedFor(state.settings.seeds, 'practice', practice),
	);
}

/** Whether a daily run is still to be played or finished. */
export function isDailyDue({ settings, book, now }: State): boolean {
	return !settings.seeds.given && !dueRun(book.challenges, dateOf(now))?.ending;
}

/** Opens the run that is due, or its review if it is over. That takes the history, so it may have to wait. */
export function openChallenge(state: State): State {
	const { settings, book, challenges, now } = state;
	if (state.history === 'unread') return { ...state, screen: { kind: 'waitingForRecords' } };
	if (settings.seeds.given)
		return opened(state, openPractice(state) ?? challengeOf(newRun(settings.seeds.root), false));
	const today = dateOf(now);
	const run = dueRun(book.challenges, today) ?? newRun(today);
	const left = challenges.find((each) => each.daily && each.run.seed === run.seed);
	return opened(state, left?.run.moves.length === run.moves.length ? left : challengeOf(run, true));
}

function land(state: State): State {
	const { screen } = state;
	if (screen.kind !== 'challenge' || !screen.challenge.runBeforeTumble) return state;
	return playing(state, { ...screen.challenge, runBeforeTumble: undefined });
}

/** A daily move is logged before its dice are seen, so that no way of ending the program can take it back. */
function move(state: State, challenge: Challenge, made: Move): State {
	const { settings } = state;
	const { daily } = challenge;
	if (challenge.runBeforeTumble) return land(state);
	const run = withMove(challenge.run, made);
	if (!run) return state;
	const runBeforeTumble = settings.animate && made !== 'pass' ? challenge.run : undefined;
	const moved = playing(state, { ...challenge, run, runBeforeTumble });
	const { seed, moves } = run;
	return daily || run.ending
		? withLogged(moved, { kind: 'challenge', seed, seeded: settings.seeds.given, daily, moves })
		: moved;
}

/** Applies what the player asks of the challenge. During a tumble, a move only lands the dice. */
export function reduceChallenge(state: State, action: ChallengeAction): State {
	const { screen } = state;
	if (!('challenge' in screen)) return state;
	const { challenge } = screen;
	switch (action.type) {
		case 'challenge/roll':
			return move(state, challenge, challenge.stake);
		case 'challenge/reroll':
			return move(state, challenge, 'reroll');
		case 'challenge/pass':
			return move(state, challenge, 'pass');
		case 'challenge/land':
			return land(state);
		case 'challenge/setStake':
			return playing(state, { ...challenge, stake: action.stake });
		case 'challenge/shiftStake':
			return playing(state, { ...challenge, stake: neighbour(STAKES, challenge.stake, action.by) });
		case 'challenge/show':
			return {
				...state,
				screen: {
					kind: action.view,
					challenge: { ...challenge, runBeforeTumble: undefined },
					fromTable: true,
				},
			};
		case 'challenge/practise':
			return practise(state);
	}
}

const REVIEW: ScreenRules<OpenChallenge> = {
	...stillRules({ kind: 'menu' }),
	parent: ({ fromDay }) => (fromDay ? { kind: 'calendar', date: fromDay } : { kind: 'menu' }),
	result: (screen) => (screen.challenge.run.ending && !screen.challenge.runBeforeTumble ? screen : undefined),
};

const CHALLENGE: EntryRules<OpenChallenge> = {
	...REVIEW,
	open: openChallenge,
	place: ({ challenge }) => `challenge after ${challenge.run.moves.length} moves`,
	rest: land,
};

const RULES_PAGE: ScreenRules<OpenChallenge> = {
	...stillRules({ kind: 'menu' }),
	parent: (screen) => (screen.fromTable ? { ...screen, kind: 'challenge' } : { kind: 'menu' }),
};

export const CHALLENGE_SCREENS = { rules: RULES_PAGE, challenge: CHALLENGE, review: REVIEW };
