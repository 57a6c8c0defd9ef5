// The challenge's actions and reducer, and how its three screens behave: the page of rules, the screen on which a
// run is played, and the review of a run. A move takes effect at once, but its outcome is hidden during the tumble,
// which is the animation of the dice. To land the dice is to end the tumble. A table is a set of rules. A daily run
// is the one counted run of its date and table, and any other run is practice.

import { type Move, withMove } from '../../core/challenge/run.ts';
import type { ChallengeTable } from '../../core/challenge/tables.ts';
import { stepWithin } from '../../core/lists.ts';
import { stakesFor } from '../../core/rules/lucky.ts';
import type { Screen } from '../features.ts';
import { withLogged } from '../records/log.ts';
import { DEFAULT_RULES, type OpenableRules, type ScreenRules } from '../screen-rules.ts';
import type { Direction, State } from '../state.ts';
import { CHOOSER_SCREEN_RULES } from './choosing.ts';
import { type Challenge, putInPlay, shownRunOf, withoutTumble } from './in-play.ts';
import { openChallenge, openTable, openTableOfDate, practise } from './opening.ts';
import { savedRunOf } from './saved-runs.ts';

/** One of the challenge's screens. The kind `challenge` is the run in play. */
export type OpenChallenge = {
	readonly kind: 'rules' | 'challenge' | 'review';
	readonly challenge: Challenge;
	/** Whether the screen was reached from another of the run's own. The rules are then not the run's opening page. */
	readonly fromPlay?: boolean;
	/** Where Esc leads from the opening page or the review, if not to the menu. */
	readonly openedFrom?: Screen;
};

type RunAction =
	| { readonly type: 'challenge/roll' | 'challenge/reroll' | 'challenge/pass' }
	| { readonly type: 'challenge/land'; readonly isEarly?: boolean }
	| { readonly type: 'challenge/setStake'; readonly stake: number }
	| { readonly type: 'challenge/shiftStake'; readonly by: Direction }
	| { readonly type: 'challenge/show'; readonly view: OpenChallenge['kind'] };

export type ChallengeAction =
	| RunAction
	| { readonly type: 'challenge/practise'; readonly table: ChallengeTable }
	| { readonly type: 'challenge/listTables'; readonly table: ChallengeTable }
	// With no date, this opens today's daily run on the table, or practice if the table has none today.
	| { readonly type: 'challenge/open'; readonly table: ChallengeTable; readonly date?: string };

/**
 * Ends the tumble, if there is one, so that the last move's outcome shows.
 *
 * The screen cuts some tumbles short, and then lands the dice with `isEarly`. A player who expects the usual length
 * may press a key to skip a tumble that is already over, and that key must not make the next move. So while
 * `hasLandedEarly` is set, the screen binds the keys that throw to this function and not to a move.
 * The screen's timer also calls it again when the usual length is up. Either call clears the flag.
 */
function landDice(state: State, isEarly?: boolean): State {
	const { screen } = state;
	if (screen.kind !== 'challenge') return state;

	const { challenge } = screen;
	if (!challenge.runBeforeTumble && !challenge.hasLandedEarly) return state;

	return putInPlay(state, { ...withoutTumble(challenge), hasLandedEarly: isEarly });
}

/** Makes a move if the rules allow it. During a tumble, a move only lands the dice. */
function makeMove(state: State, challenge: Challenge, move: Move): State {
	if (challenge.runBeforeTumble) return landDice(state);

	const run = withMove(challenge.run, move);
	if (!run) return state;

	const { settings } = state;
	const tumbles = settings.animate && move !== 'pass';
	const runBeforeTumble = tumbles ? challenge.run : undefined;
	const moved = putInPlay(state, { ...withoutTumble(challenge), run, runBeforeTumble, isStakeSet: true });

	// Practice is logged only at its end. A daily move is logged before its dice are seen,
	// so that no way of ending the program can take the move back.
	const { daily } = challenge;
	if (!daily && !run.ending) return moved;

	// `seeded` says that the player chose the seed, with `--seed`.
	const seeded = settings.seeds.given;
	const { seed, ...play } = savedRunOf(run, daily);
	return withLogged(moved, { kind: 'challenge', seed, seeded, ...play });
}

function setStake(state: State, challenge: Challenge, stake: number): State {
	return putInPlay(state, { ...challenge, stake, isStakeSet: true });
}

/**
 * Steps the stake down or up. A run opens with no stake set, and its first step in either direction only selects the
 * starting stake.
 */
function shiftStake(state: State, challenge: Challenge, by: Direction): State {
	const stakes = stakesFor(shownRunOf(challenge).position.cash, challenge.stake);
	const stake = challenge.isStakeSet ? stepWithin(stakes, challenge.stake, by) : challenge.stake;
	return setStake(state, challenge, stake);
}

/** Applies an action to the run on show. */
function reduceRun(state: State, action: RunAction): State {
	const { screen } = state;
	if (!('challenge' in screen)) return state;

	const { challenge } = screen;
	switch (action.type) {
		case 'challenge/roll':
			return makeMove(state, challenge, challenge.stake);
		case 'challenge/reroll':
			return makeMove(state, challenge, 'reroll');
		case 'challenge/pass':
			return makeMove(state, challenge, 'pass');
		case 'challenge/land':
			return landDice(state, action.isEarly);
		case 'challenge/setStake':
			return setStake(state, challenge, action.stake);
		case 'challenge/shiftStake':
			return shiftStake(state, challenge, action.by);
		case 'challenge/show':
			return {
				...state,
				screen: { kind: action.view, challenge: withoutTumble(challenge), fromPlay: true },
			};
	}
}

/** Opens a run or the list of tables, or applies an action to the run on show. */
export function reduceChallenge(state: State, action: ChallengeAction): State {
	switch (action.type) {
		case 'challenge/open':
			return action.date ? openTableOfDate(state, action.table, action.date) : openTable(state, action.table);
		case 'challenge/practise':
			return practise(state, action.table);
		case 'challenge/listTables':
			// The screen `practice` lists every table, for the player to pick one to practise on.
			return { ...state, screen: { kind: 'practice', table: action.table, openedFrom: state.screen } };
		default:
			return reduceRun(state, action);
	}
}

const RULES_PAGE_SCREEN_RULES: ScreenRules<OpenChallenge> = {
	...DEFAULT_RULES,
	parent(screen) {
		if (screen.fromPlay) return { ...screen, kind: 'challenge' };
		return screen.openedFrom ?? { kind: 'menu' };
	},
};

const REVIEW_SCREEN_RULES: ScreenRules<OpenChallenge> = {
	...DEFAULT_RULES,
	parent: ({ openedFrom }) => openedFrom ?? { kind: 'menu' },
	// A held key cannot dismiss a screen while it has a result.
	result(screen) {
		const { run, runBeforeTumble } = screen.challenge;
		const showsEnding = run.ending && !runBeforeTumble;
		return showsEnding ? screen : undefined;
	},
};

const PLAY_SCREEN_RULES: OpenableRules<OpenChallenge> = {
	// This shares the review's `result`, which counts a run's ending only once the dice have landed.
	...REVIEW_SCREEN_RULES,
	open: openChallenge,
	parent: () => ({ kind: 'menu' }),
	// The highlight is reset whenever this name changes, so it never stays on the last move's choice.
	choiceSet({ challenge }) {
		if (!challenge.isStakeSet) return 'challenge with no stake';
		return `challenge after ${shownRunOf(challenge).moves.length} moves`;
	},
	// No choice starts highlighted before a stake is set, or when a miss needs an answer. A miss does not count while
	// the dice still tumble, because the highlight would vanish and give the result away.
	hasDefault({ challenge }) {
		const isAskingToReroll = challenge.run.miss !== undefined && !challenge.runBeforeTumble;
		return challenge.isStakeSet && !isAskingToReroll;
	},
	beforeHiding: (state) => landDice(state),
};

export const CHALLENGE_SCREEN_RULES = {
	...CHOOSER_SCREEN_RULES,
	rules: RULES_PAGE_SCREEN_RULES,
	challenge: PLAY_SCREEN_RULES,
	review: REVIEW_SCREEN_RULES,
};
