// The wording of each notice, which is a short message about what the player's last action did or why it did nothing.

import type { Problem } from '../core/input/problem.ts';
import type { Notice } from '../state/state.ts';
import { capitalised, counted, list } from './format.ts';
import { ONLY_Y_OR_N } from './game/play.ts';
import { describeProblem } from './problems.ts';
import { rangeOf } from './sheet/problems.ts';
import { excerpt, visible } from './visible.ts';

/** The notices whose text never varies. */
const FIXED_NOTICES = {
	yesOrNo: ONLY_Y_OR_N,
	playedElsewhere: 'This run went on in another window. Here is where it stands.',
	typedStake: 'Left and Right set the stake.',
	noStake: 'Set a stake first, with Left or Right.',
	gameOver: 'Game over. Press R for a new game.',
	dayToCome: 'That day is still to come.',
	copying: 'Copying...',
	copied: 'Copied. The text shows none of the dice.',
	sentToTerminal: 'Asked the terminal to copy, but cannot tell if it did. Or select the text.',
	notCopied: 'No clipboard could be reached. Select the text instead.',
	notOwnDie: 'To add rolls of your own, choose My die first.',
	typedText: 'That is text, not rolls. For a file, choose Counts or file.',
	rollOrChoose: 'Type a roll, or use Left and Right to choose.',
	stillReading: 'Nothing was added: the last rolls are still being read.',
};

/** Text with a letter in it that ends in two numbers or more, such as `Ann 4 6 5`: a name, and then counts. */
const NAME_THEN_COUNTS = /\p{L}.*([ ,;]+\d+){2}$/u;

/**
 * Says why input was refused. Some problems advise a flag of the `fair` command, which cannot be given
 * from inside the program, so a second sentence says what to do instead.
 */
function describeRefusal(problem: Problem): string {
	const reason = describeProblem(problem);

	// Without a colon, a group's name and its counts are taken for the path of a file, which is then not found.
	const isNameBeforeCounts = problem.kind === 'noFile' && NAME_THEN_COUNTS.test(problem.path);
	if (isNameBeforeCounts) return `${reason} To name a group, put a colon after its name.`;

	const mentionsFlag = reason.includes(' --');
	if (!mentionsFlag) return reason;

	const isAboutKindOfDie = /--(sides|totals)/.test(reason);
	const advice = isAboutKindOfDie ? 'Here, pick that die first.' : 'That takes the command lucky-dice fair.';
	return `${reason} ${advice}`;
}

/** A key's name as a keyboard shows it, such as `Enter` or `Y`. */
function keyCapOf(key: string): string {
	return visible(capitalised(key));
}

/** Puts a notice into words. */
export function describeNotice(notice: Notice): string {
	switch (notice.kind) {
		case 'notFace':
			return `${excerpt(notice.value)} is not a ${rangeOf(notice.die)}, and was skipped.`;
		case 'refused':
			return describeRefusal(notice.problem);
		case 'notListed': {
			const letters = notice.letters.map((letter) => letter.toUpperCase());
			return `Type ${list(letters, 'or')}, or use the arrows and Enter.`;
		}
		case 'tooQuick':
			return `Too quick. Press ${keyCapOf(notice.key)} again.`;
		case 'tooManyValues':
			return `Nothing was pasted: that is ${notice.values} separate values, for ${counted(notice.fields, 'field')}.`;
		case 'jobFailed':
			return visible(notice.reason);
		case 'notKept':
			return `Records are not being kept: ${visible(notice.reason)}`;
		case 'notRead':
			return `Earlier records could not be read: ${visible(notice.reason)}`;
		default:
			return FIXED_NOTICES[notice.kind];
	}
}
