// The challenge's actions and reducer, and the rules of its three screens:
// the page of rules, the table where a run is played, and the review of a run.

import { type Move, withMove } from '../../core/challenge/run.ts';
import { stepWithin } from '../../core/lists.ts';
import { STAKES } from '../../core/rules/lucky.ts';
import type { Screen } from '../features.ts';
import { withLogged } from '../records/log.ts';
import { defaultRules, type OpenableRules, type ScreenRules } from '../screen-rules.ts';
import type { Direction, State } from '../state.ts';
import { openChallenge, practise } from './opening.ts';
import { type Challenge, putOnTable, shownRunOf, withoutTumble } from './table.ts';

/** One of the challenge's screens. The kind `challenge` is the table. */
export type OpenChallenge = {
	readonly kind: 'rules' | 'challenge' | 'review';
	readonly challenge: Challenge;
	/** Whether the rules were asked for at the table, and are not the run's opening page. */
	readonly fromTable?: boolean;
	/** The calendar, if a review was opened from it. */
	readonly fromCalendar?: Screen;
};

export type ChallengeAction =
	| { readonly type: 'challenge/roll' | 'challenge/reroll' | 'challenge/pass' | 'challenge/land' }
	| { readonly type: 'challenge/practise' }
	| { readonly type: 'challenge/setStake'; readonly stake: number }
	| { readonly type: 'challenge/shiftStake'; readonly by: Direction }
	| { readonly type: 'challenge/show'; readonly view: OpenChallenge['kind'] };

/** Ends the tumble, if there is one, so that the last move's outcome shows. */
function landDice(state: State): State {
	const { screen } = state;
	if (screen.kind !== 'challenge' || !screen.challenge.runBeforeTumble) return state;

	return putOnTable(state, withoutTumble(screen.challenge));
}

/** Makes a move if the rules allow it. During a tumble, a move only lands the dice. */
function makeMove(state: State, challenge: Challenge, move: Move): State {
	if (challenge.runBeforeTumble) return landDice(state);

	const run = withMove(challenge.run, move);
	if (!run) return state;

	const { settings } = state;
	const tumbles = settings.animate && move !== 'pass';
	const runBeforeTumble = tumbles ? challenge.run : undefined;
	const moved = putOnTable(state, { ...challenge, run, runBeforeTumble, isStakeSet: true });

	// Practice is logged only at its end. A daily move is logged before its dice are seen,
	// so that no way of ending the program can take the move back.
	const { daily } = challenge;
	if (!daily && !run.ending) return moved;

	const seeded = settings.seeds.given;
	return withLogged(moved, { kind: 'challenge', seed: run.seed, seeded, daily, moves: run.moves });
}

function setStake(state: State, challenge: Challenge, stake: number): State {
	return putOnTable(state, { ...challenge, stake, isStakeSet: true });
}

/** Steps the stake down or up. The first step of a run, either way, sets the starting stake. */
function shiftStake(state: State, challenge: Challenge, by: Direction): State {
	const stake = challenge.isStakeSet ? stepWithin(STAKES, challenge.stake, by) : challenge.stake;
	return setStake(state, challenge, stake);
}

/** Applies an action to the challenge on show. */
export function reduceChallenge(state: State, action: ChallengeAction): State {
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
			return landDice(state);
		case 'challenge/setStake':
			return setStake(state, challenge, action.stake);
		case 'challenge/shiftStake':
			return shiftStake(state, challenge, action.by);
		case 'challenge/show':
			return {
				...state,
				screen: { kind: action.view, challenge: withoutTumble(challenge), fromTable: true },
			};
		case 'challenge/practise':
			return practise(state);
	}
}

const RULES_SCREEN: ScreenRules<OpenChallenge> = {
	...defaultRules({ kind: 'menu' }),
	parent: (screen) => (screen.fromTable ? { ...screen, kind: 'challenge' } : { kind: 'menu' }),
};

const REVIEW_SCREEN: ScreenRules<OpenChallenge> = {
	...defaultRules({ kind: 'menu' }),
	parent: ({ fromCalendar }) => fromCalendar ?? { kind: 'menu' },
	result(screen) {
		const { run, runBeforeTumble } = screen.challenge;
		const showsEnding = run.ending && !runBeforeTumble;
		return showsEnding ? screen : undefined;
	},
};

const TABLE_SCREEN: OpenableRules<OpenChallenge> = {
	...REVIEW_SCREEN,
	open: openChallenge,
	// Each move brings a new choice set, so the highlight never stays on the last move's choice.
	choiceSet({ challenge }) {
		if (!challenge.isStakeSet) return 'challenge with no stake';
		return `challenge after ${shownRunOf(challenge).moves.length} moves`;
	},
	// Neither the first throw nor the answer to a miss has a default. While the dice tumble, the highlight is on
	// the move that threw them, and so gives nothing away.
	hasDefault({ challenge }) {
		const isAskingToReroll = challenge.run.miss !== undefined && !challenge.runBeforeTumble;
		return challenge.isStakeSet && !isAskingToReroll;
	},
	stopMotion: landDice,
};

export const CHALLENGE_SCREENS = { rules: RULES_SCREEN, challenge: TABLE_SCREEN, review: REVIEW_SCREEN };
