import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';
import { sum } from '../sum.ts';
import { USUAL_SIDES } from './die.ts';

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
