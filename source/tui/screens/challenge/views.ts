// The choices and keys of the challenge's three screens: the rules, the run in play, and the review. After a move
// the dice tumble, which is an animation, and to land them is to end it.
// A run is one play of the challenge, and a table is a set of rules for it. Each of today's tables has one daily run.

import { dateOf } from '../../../core/days.ts';
import type { ChallengeAction, OpenChallenge } from '../../../state/challenge/challenge.ts';
import { type Challenge, shownRunOf } from '../../../state/challenge/in-play.ts';
import { dueTables } from '../../../state/challenge/opening.ts';
import type { Action, Notice, State } from '../../../state/state.ts';
import { shareLines } from '../../../words/challenge/share.ts';
import { tableTitle } from '../../../words/challenge/tables.ts';
import { type Binding, UP_DOWN } from '../../keys/binding.ts';
import {
	arrowKeys,
	back,
	bettingKeys,
	type Choice,
	choice,
	choiceKeys,
	HELP,
	type KeySource,
	QUIT,
	SIDEWAYS,
	stakeKeys,
	TYPED_STAKE,
	usualKeys,
	Y_OR_N,
} from '../../keys/common.ts';
import type { ScreenView } from '../../view.ts';
import { ChallengeScreen } from './play.tsx';
import { ReviewScreen } from './review.tsx';
import { RulesScreen } from './rules.tsx';

/** The action that switches to another of the challenge's screens. */
function showScreen(view: OpenChallenge['kind']): Action {
	return { type: 'challenge/show', view };
}

/** A move as the player is offered it. */
type MoveOffer = {
	readonly label: string;
	readonly action: ChallengeAction;
	/** The answer that the move stands for. Its first letter is the move's key. */
	readonly answer: 'yes' | 'no';
	readonly help: string;
};

const THROW: MoveOffer = {
	label: 'Throw',
	action: { type: 'challenge/roll' },
	answer: 'yes',
	help: 'Throw the dice (also Space)',
};

const REROLL: MoveOffer = {
	label: 'Reroll',
	action: { type: 'challenge/reroll' },
	answer: 'yes',
	help: 'Spend a reroll',
};

const TAKE_LOSS: MoveOffer = {
	label: 'Take the loss',
	action: { type: 'challenge/pass' },
	answer: 'no',
	help: 'Take the loss, and save the reroll',
};

/**
 * The choice that makes a move. While the dice tumble it only lands them, so a key that was pressed to skip the
 * animation can never make the next move. After a shortened tumble, this guard lasts as long as a full tumble would
 * have. Taking the loss is then allowed at once, because its key is not one that skips a tumble.
 */
function moveChoice(challenge: Challenge, move: MoveOffer): Choice {
	const isTumbling = challenge.runBeforeTumble !== undefined;
	const onlySkips = isTumbling || (challenge.hasLandedEarly && move !== TAKE_LOSS);
	const action: ChallengeAction = onlySkips ? { type: 'challenge/land' } : move.action;
	const key = move.answer.charAt(0);

	// `word` lets the player type the answer in full. `final` stops a held key from repeating the move.
	return { ...choice(move.label, action, key, move.help), word: move.answer, final: !onlySkips };
}

const READ_RULES = choice('Rules', showScreen('rules'), 'r', 'Read the rules');

const LEAVE_RUN = back('menu', 'Go back to the menu, keeping the run');

const NO_STAKE: Notice = { kind: 'noStake' };

/** The keys of a run that has no stake yet. Those that would throw ask for a stake instead. */
function keysBeforeStake(source: KeySource): Binding[] {
	const askForStake: Binding = { keys: ['y'], press: () => ({ type: 'app/notify', notice: NO_STAKE }) };

	return [
		stakeKeys(source, 'challenge'),
		...arrowKeys(source, source.glyphs.upDown, UP_DOWN),
		...choiceKeys(source, NO_STAKE),
		askForStake,
		TYPED_STAKE,
		LEAVE_RUN,
		HELP,
		QUIT,
	];
}

/**
 * A hint for the footer, which handles no key: the choices themselves bind `y` and `n`. The question has no default,
 * so the footer names both.
 */
const ANSWER_HINT: Binding = { keys: [], label: 'y/n', hint: 'answer', press: () => undefined };

/** The keys of the question whether to reroll. */
function rerollKeys(source: KeySource): Binding[] {
	// A roomy window has the choices in a column. Any arrow works either way, and only the footer's label differs.
	const arrowsLabel = source.isRoomy ? source.glyphs.upDown : source.glyphs.leftRight;
	return [ANSWER_HINT, ...usualKeys(source, LEAVE_RUN, arrowsLabel), Y_OR_N];
}

export const rulesView: ScreenView<'rules'> = {
	Component: RulesScreen,
	choices: ({ fromPlay }) => [choice(fromPlay ? 'Go on' : 'Start', showScreen('challenge'))],
	keys: (source) => usualKeys(source, back('back', 'Go back')),
};

export const challengeView: ScreenView<'challenge'> = {
	Component: ChallengeScreen,

	choices({ challenge }) {
		const shownRun = shownRunOf(challenge);
		if (shownRun.ending) return [choice('See the review', showScreen('review'))];
		// `miss` is a losing throw that the player may still reroll.
		if (shownRun.miss) return [moveChoice(challenge, REROLL), moveChoice(challenge, TAKE_LOSS)];
		if (!challenge.isStakeSet) return [READ_RULES];
		return [moveChoice(challenge, THROW), READ_RULES];
	},

	keys(source, { challenge }) {
		const shownRun = shownRunOf(challenge);
		if (shownRun.ending) return usualKeys(source, LEAVE_RUN);
		if (shownRun.miss) return rerollKeys(source);
		if (!challenge.isStakeSet) return keysBeforeStake(source);
		return bettingKeys(source, LEAVE_RUN, 'challenge');
	},
};

/** What to play after a review: one of today's runs if any is still to be finished, and otherwise practice. */
function nextRunChoice(state: State, { run }: Challenge): Choice {
	const [firstDue, secondDue] = dueTables(state);
	if (!firstDue) {
		return choice(
			'Practice',
			{ type: 'challenge/listTables', table: run.table },
			'p',
			'Practise, with a coach',
		);
	}

	const help = "Play today's challenge";
	if (secondDue) return choice("Today's runs", { type: 'app/open', target: 'challenge' }, 't', help);
	return choice(`Play ${tableTitle(firstDue)}`, { type: 'challenge/open', table: firstDue }, 't', help);
}

export const reviewView: ScreenView<'review'> = {
	Component: ReviewScreen,

	choices({ challenge }, state) {
		const shareText = shareLines(state, challenge).join('\n');
		// The seed of a daily run is its date.
		const calendarDate = challenge.daily ? challenge.run.seed : dateOf(state.now);

		return [
			nextRunChoice(state, challenge),
			choice('Copy', { type: 'clipboard/copy', text: shareText }, 'c', 'Copy the text to share'),
			choice('Calendar', { type: 'calendar/show', date: calendarDate }),
		];
	},

	// Up and Down turn the review's pages, so only the sideways keys move the highlight.
	keys: (source) => usualKeys(source, back('back', 'Go back'), source.glyphs.leftRight, SIDEWAYS),
};
