import { accept } from '../../core/input/problem.ts';
import { parsePattern, parseRival } from '../../core/rules/sequence.ts';
import { field, labForm } from '../forms/form.ts';

export const RACER = field('first', '111111', (text) => parsePattern(text));

const RIVAL = field('rival', '123456', (text, draft) => {
	const first = RACER.read(draft);
	return first.ok ? parseRival(text, first.value) : parsePattern(text);
});

export const RACE = labForm([RACER, RIVAL], ['trials', '10000'], (draft) => {
	const first = RACER.read(draft);
	if (!first.ok) return first;
	const rival = RIVAL.read(draft);
	return rival.ok ? accept([{ kind: 'race', first: first.value, second: rival.value }]) : rival;
});
