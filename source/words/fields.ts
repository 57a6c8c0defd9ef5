// The prompt, label and help of every field of every form, shared by the full screen and the plain-text interface.

import { facesOf } from '../core/fair/die.ts';
import { MAX_DIGITS } from '../core/input/whole-number.ts';
import { STAKES } from '../core/rules/lucky.ts';
import { MAX_ROMAN } from '../core/rules/roman.ts';
import { MAX_FACES } from '../core/rules/sequence.ts';
import { MAX_TRIALS } from '../core/simulation/experiment.ts';
import type { Draft, FieldId } from '../state/forms/form.ts';
import { counted, dollars, list, number } from './format.ts';

type FieldWords = {
	/** The question that asks for the field's value. */
	readonly prompt: string;
	/** One word that stands for the prompt where there is no room for it. */
	readonly label: string;
	/** Says which values the field accepts. Only the plain-text interface shows it, and that never asks for `rolls`. */
	readonly help: string;
	/** Whether the default answer is a pattern, for a screen reader to say face by face. The field `pattern` starts empty. */
	readonly isPattern?: boolean;
};

const WHOLE_NUMBER_HELP = `Type a whole number of up to ${MAX_DIGITS} digits, such as 1 or -20.`;
const PATTERN_HELP = `Type 1 to ${MAX_FACES} faces from 1 to 6, such as 123456, or tosses of a coin, such as HTH.`;
export const HOW_MANY = `Type a whole number from 1 to ${number(MAX_TRIALS)}.`;

/** The fields whose wording never varies. `first` is the pattern that the Odds lab waits for, or races against `rival`. */
const FIXED_FIELDS: Record<Exclude<FieldId, 'pattern' | 'rolls'>, FieldWords> = {
	start: { prompt: 'Enter the starting number:', label: 'Start', help: WHOLE_NUMBER_HELP },
	interval: {
		prompt: 'Enter the interval (e.g. 2 or 7):',
		label: 'Interval',
		help: 'Type the step from one number to the next, as a whole number.',
	},
	maximum: {
		prompt: 'What is the maximum value you want to go to?',
		label: 'Maximum',
		help: 'Type a whole number at least one interval above the start.',
	},
	times: {
		prompt: 'How many times do you want to count?',
		label: 'Times',
		help: 'Type how many numbers you want, 2 or more.',
	},
	roman: {
		prompt: 'Enter a number or a Roman numeral:',
		label: 'Value',
		help: `Type a number from 1 to ${MAX_ROMAN}, or a numeral such as XIV.`,
	},
	first: {
		prompt: 'Enter die faces, or H and T for a coin:',
		label: 'Pattern',
		help: PATTERN_HELP,
		isPattern: true,
	},
	compared: {
		prompt: 'Enter a pattern to compare, or none:',
		label: 'Compare',
		help: `${PATTERN_HELP} Or type none.`,
		isPattern: true,
	},
	rival: {
		prompt: 'Enter a pattern to race against it:',
		label: 'Rival',
		help: `${PATTERN_HELP} Neither pattern may contain the other.`,
		isPattern: true,
	},
	stake: { prompt: 'Enter the stake:', label: 'Stake', help: `Type ${list(STAKES.map(dollars), 'or')}.` },
	trials: { prompt: 'How many trials?', label: 'Trials', help: HOW_MANY },
	players: { prompt: 'How many players?', label: 'Players', help: HOW_MANY },
};

/**
 * The wording of a field. `rolls` takes the counts of a die that is being tested, so its wording depends on the kind
 * of die. `pattern` takes the faces to search for, so its wording depends on their number.
 */
export function fieldWords({ patternLength, die }: Draft, field: FieldId): FieldWords {
	if (field === 'rolls') {
		const faces = facesOf(die);
		return {
			prompt: `Enter the counts of ${faces[0]} to ${faces.at(-1)}, or a file's path:`,
			label: 'Rolls',
			help: '',
		};
	}

	if (field === 'pattern') {
		return {
			prompt: `Please enter a sequence of ${counted(patternLength, 'die face value')}.`,
			label: 'Faces',
			help: `Type ${counted(patternLength, 'face')} from 1 to 6. For another length, up to ${MAX_FACES}, type length 8 or the like.`,
		};
	}

	return FIXED_FIELDS[field];
}
