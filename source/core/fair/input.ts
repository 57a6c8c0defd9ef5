import { MAX_LINE_LENGTH, MAX_PASTE_LENGTH } from '../input/lines.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';
import { isRoll } from '../sheet/cells.ts';
import { sum } from '../sum.ts';
import { type DieKind, facesOf, needsParting, USUAL_SIDES } from './die.ts';

/** Rolls that are still to be read: from a file, or from text in any shape that a file may have. */
export type RollsSource = { readonly path: string } | { readonly text: string };

/** What someone has typed or pasted for a die to be tested on. */
export type RollsInput = RollsSource | { readonly counts: readonly number[] };

/**
 * Tells counts, a list of rolls and the path of a file apart. A number for each face, all of them faces, could be
 * either counts or rolls: they are what was `asked` for, and are refused if neither was.
 */
export function parseRollsInput(
	input: string,
	kind: DieKind,
	asked?: 'counts' | 'rolls',
): Parsed<RollsInput> {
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

	const faces = facesOf(kind).length;
	const rolls = values.flatMap((value) => (value.length > faces && !needsParting(kind) ? [...value] : value));
	const areFaces = rolls.every((value) => faceWritten(value, kind));
	const counts = parseCounts(text, faces);
	if (counts.ok && (!areFaces || asked === 'counts')) return accept({ counts: counts.value });
	if (counts.ok && !asked) return refuse({ kind: 'rollsOrCounts', faces });
	// A count or two too many is a slip, and not a list of rolls.
	if (counts.ok || asked !== 'counts' || (areFaces && rolls.length >= 2 * faces) || lines.length > faces)
		return accept({ text: input });
	const { problem } = counts;
	return problem.kind === 'countsLength'
		? refuse({ kind: 'typedCounts', given: problem.given, die: kind })
		: counts;
}

/** The face that some digits stand for, if they do. */
export function faceWritten(digits: string, kind: DieKind): number | undefined {
	return /^\d+$/.test(digits) && isRoll(Number(digits), kind) ? Number(digits) || 10 : undefined;
}

/** Up to here, the logarithms behind the intervals keep the digits that they need. */
export const MAX_ROLLS = 1e12;

/** Reads a count for each face, parted by commas, semicolons or spaces. */
export function parseCounts(input: string, faces = USUAL_SIDES): Parsed<number[]> {
	const text = tidy(input).replace(/ ?[,;]$/, '');
	// Where something else parts the counts, a comma inside one separates its thousands.
	const grouped = text.split(/ ?; ?| ?, | /);
	const pieces = grouped.length === faces ? grouped : text.split(/ ?[,;] ?| /);
	const counts: number[] = [];
	for (const piece of text === '' ? [] : pieces) {
		const count = parseWhole(piece);
		if (!count.ok || count.value < 0) return refuse({ kind: 'notCount', value: piece });
		counts.push(Number(count.value));
	}
	if (counts.length !== faces) return refuse({ kind: 'countsLength', given: counts.length, faces });
	if (sum(counts) === 0) return refuse({ kind: 'noRolls' });
	return sum(counts) > MAX_ROLLS ? refuse({ kind: 'tooManyRolls' }) : accept(counts);
}
