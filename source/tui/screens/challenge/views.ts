import { dateOf } from '../../../core/days.ts';
import {
	type Challenge,
	type ChallengeAction,
	isDailyDue,
	type OpenChallenge,
	openPractice,
} from '../../../state/challenge/challenge.ts';
import type { Action } from '../../../state/state.ts';
import { shareLines } from '../../../words/challenge/share.ts';
import { back, bettingKeys, type Choice, choice, SIDEWAYS, usualKeys, Y_OR_N } from '../../keys/common.ts';
import type { ScreenView } from '../../view.ts';
import { ChallengeScreen } from './play.tsx';
import { ReviewScreen } from './review.tsx';
import { RulesScreen } from './rules.tsx';

const show = (view: OpenChallenge['kind']): Action => ({ type: 'challenge/show', view });

/** While the dice tumble a move only lands them, so the key that was meant to skip can never be the next move. */
function mover({ runBeforeTumble: tumbling }: Challenge) {
	return (label: string, action: ChallengeAction, word: 'yes' | 'no', help: string): Choice => ({
		...choice(label, tumbling ? { type: 'challenge/land' } : action, word.charAt(0), help),
		word,
		final: !tumbling,
	});
}

export const rulesView: ScreenView<'rules'> = {
	Component: RulesScreen,
	choices: ({ fromTable }) => [choice(fromTable ? 'Go on' : 'Start', show('challenge'))],
	keys: (source) => usualKeys(source, back('back', 'Go back')),
};

export const challengeView: ScreenView<'challenge'> = {
	Component: ChallengeScreen,
	choices({ challenge }) {
		const { miss, ending } = challenge.runBeforeTumble ?? challenge.run;
		const move = mover(challenge);
		if (ending) return [choice('See the review', show('review'))];
		if (miss) {
			return [
				move('Reroll', { type: 'challenge/reroll' }, 'yes', 'Spend a reroll'),
				move('Take the loss', { type: 'challenge/pass' }, 'no', 'Take the loss, and save the reroll'),
			];
		}
		return [
			move('Throw', { type: 'challenge/roll' }, 'yes', 'Throw the dice (also Space)'),
			choice('Rules', show('rules'), 'r', 'Read the rules'),
		];
	},
	keys(source, { challenge }) {
		const { miss, ending } = challenge.runBeforeTumble ?? challenge.run;
		const esc = back('menu', 'Go back to the menu, keeping the run');
		if (ending) return usualKeys(source, esc);
		return miss
			? [...usualKeys(source, esc, source.upright ? source.glyphs.upDown : source.glyphs.leftRight), Y_OR_N]
			: bettingKeys(source, esc, 'challenge');
	},
};

export const reviewView: ScreenView<'review'> = {
	Component: ReviewScreen,
	choices({ challenge }, state) {
		const practice = openPractice(state) ? 'Resume' : 'Practice';
		const next = isDailyDue(state)
			? choice("Today's run", { type: 'app/open', target: 'challenge' }, 't', "Play today's challenge")
			: choice(practice, { type: 'challenge/practise' }, 'p', 'Practise, with a coach');
		const text = shareLines(state, challenge).join('\n');
		const date = challenge.daily ? challenge.run.seed : dateOf(state.now);
		return [
			next,
			choice('Copy', { type: 'clipboard/copy', text }, 'c', 'Copy the text to share'),
			choice('Calendar', { type: 'calendar/show', date }),
		];
	},
	keys: (source) => usualKeys(source, back('back', 'Go back'), source.glyphs.leftRight, SIDEWAYS),
};
