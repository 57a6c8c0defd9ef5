import type { Draft, FieldId } from '../state/forms/form.ts';
import { counted } from './format.ts';

const FIELDS: Record<Exclude<FieldId, 'pattern'>, { prompt: string; label: string }> = {
	start: { prompt: 'Enter the starting number:', label: 'Start' },
	interval: { prompt: 'Enter the interval (e.g. 2 or 7):', label: 'Interval' },
	maximum: { prompt: 'What is the maximum value you want to go to?', label: 'Maximum' },
	times: { prompt: 'How many times do you want to count?', label: 'Times' },
	roman: { prompt: 'Enter a number or a Roman numeral:', label: 'Value' },
	first: { prompt: 'Enter a pattern of die faces:', label: 'Pattern' },
	compared: { prompt: 'Enter a pattern to compare, or none:', label: 'Compare' },
	rival: { prompt: 'Enter a pattern to race against it:', label: 'Rival' },
	stake: { prompt: 'Enter the stake:', label: 'Stake' },
	trials: { prompt: 'How many trials?', label: 'Trials' },
	players: { prompt: 'How many players?', label: 'Players' },
};

/** A field's question, and the one word that stands for it where there is no room. */
export function fieldWords({ patternLength }: Draft, field: FieldId): { prompt: string; label: string } {
	if (field !== 'pattern') return FIELDS[field];
	return {
		prompt: `Please enter a sequence of ${counted(patternLength, 'die face value')}.`,
		label: 'Faces',
	};
}
