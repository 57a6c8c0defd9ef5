import type { Notice } from '../state/state.ts';
import { counted, list } from './format.ts';
import { ONLY_Y_OR_N } from './game/play.ts';
import { describeProblem } from './problems.ts';
import { rangeOf } from './sheet/problems.ts';
import { excerpt, visible } from './visible.ts';

const PLAIN = {
	yesOrNo: ONLY_Y_OR_N,
	playedElsewhere: 'This run went on in another window. Here is where it stands.',
	dayToCome: 'That day is still to come.',
	copied: 'Copied. It gives away no die.',
	notCopied: 'No clipboard could be reached. Select the text instead.',
	notOwnDie: 'To add rolls of your own, choose My die first.',
	typedText: 'That is text, not rolls. For counts or a file, use the choice above.',
	stillReading: 'Nothing was added: the last rolls are still being read.',
};

/** Puts a notice into words. */
export function describeNotice(notice: Notice): string {
	switch (notice.kind) {
		case 'notTap':
			return `${excerpt(notice.value)} is not a ${rangeOf(notice.die)}, and was skipped.`;
		case 'refused': {
			const why = describeProblem(notice.problem);
			const other = /--(sides|totals)/.test(why)
				? 'Here, pick that die first.'
				: 'That takes the command lucky-dice fair.';
			return why.includes(' --') ? `${why} ${other}` : why;
		}
		case 'notListed':
			return `Type ${list(
				notice.letters.map((letter) => letter.toUpperCase()),
				'or',
			)}, or use the arrows and Enter.`;
		case 'tooManyValues':
			return `Nothing was pasted: that is ${notice.values} separate values, for ${counted(notice.fields, 'field')}.`;
		case 'jobFailed':
			return visible(notice.reason);
		case 'notKept':
			return `Records are not being kept: ${visible(notice.reason)}`;
		case 'notRead':
			return `Earlier records could not be read: ${visible(notice.reason)}`;
		default:
			return PLAIN[notice.kind];
	}
}
