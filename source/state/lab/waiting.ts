import { accept, type Parsed } from '../../core/input/problem.ts';
import { tidyWord } from '../../core/input/tidy.ts';
import { parsePattern, parseRival } from '../../core/rules/sequence.ts';
import { field, labForm } from '../forms/form.ts';

const FIRST = field('first', '123456', (text) => parsePattern(text));

const COMPARED = field('compared', '111111', (text, draft): Parsed<string | undefined> => {
	if (['', 'none'].includes(tidyWord(text))) return accept(undefined);
	const first = FIRST.read(draft);
	const second = parsePattern(text);
	const same = first.ok && second.ok && first.value === second.value;
	return same ? parseRival(text, first.value) : second;
});

export const WAITING = labForm([FIRST, COMPARED], ['trials', '50000'], (draft) => {
	const first = FIRST.read(draft);
	if (!first.ok) return first;
	const compared = COMPARED.read(draft);
	if (!compared.ok) return compared;
	const wait = (pattern: string) => ({ kind: 'sequence', pattern }) as const;
	return accept(compared.value ? [wait(first.value), wait(compared.value)] : [wait(first.value)]);
});
