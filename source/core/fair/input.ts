import { MAX_LINE_LENGTH, MAX_PASTE_LENGTH } from '../input/lines.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseCounts } from './counts.ts';
import { USUAL_SIDES } from './die.ts';

/** Rolls that are still to be read: from a file, or from text in any shape that a file may have. */
export type RollsSource = { readonly path: string } | { readonly text: string };

/** What someone has typed or pasted for a die to be tested on. */
export type RollsInput = RollsSource | { readonly counts: readonly number[] };

/**
 * Tells six counts, a list of rolls and the path of a file apart. Six numbers from 1 to 6 could be either
 * counts or rolls: they are what was `asked` for, and are refused if neither was.
 */
export function parseRollsInput(input: string, asked?: 'counts' | 'rolls'): Parsed<RollsInput> {
	if (input.length > MAX_PASTE_LENGTH) return refuse({ kind: 'pasteTooLong' });
	if (input.length > MAX_LINE_LENGTH) return accept({ text: input });
	const lines = input
		.split(/[\r\n]+/)
		.map(tidy)
		.filter(Boolean);
	const text = lines.join(' ');
	const isPath = lines.length === 1 && /^[^\d-]|[\\/]|\p{L}\.\w+$|\.\p{L}+$/u.test(text);
	if (isPath) return accept({ path: input.trim() });
	const values = text.split(/[ ,;]+/).filter(Boolean);
	if (lines.length > 1 && values.length > lines.length) return accept({ text: input });

	const areFaces = values.every((value) => /^([1-6]|[1-6]{7,})$/.test(value));
	const counts = parseCounts(text);
	if (counts.ok && !areFaces) return accept({ counts: counts.value });
	if (counts.ok && !asked) return refuse({ kind: 'rollsOrCounts' });
	if (asked !== 'counts' || (areFaces && values.join('').length > USUAL_SIDES) || lines.length > USUAL_SIDES)
		return accept({ text: input });
	if (counts.ok) return accept({ counts: counts.value });
	return counts.problem.kind === 'countsLength'
		? refuse({ kind: 'sixCounts', given: counts.problem.given })
		: counts;
}
