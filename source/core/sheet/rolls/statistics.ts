// The statistics that people write under a column of rolls, worked out again so that such a row can be recognised.

import { facesOf } from '../../fair/die.ts';
import { sum } from '../../sum.ts';
import { faceNamed } from '../face-names.ts';
import type { Counter } from './counter.ts';

/** `timesOfFace` is how often one face came, as in a row `Sixes,4`. */
export type Statistic = 'rolls' | 'sum' | 'mean' | 'min' | 'max' | 'median' | 'mode' | 'timesOfFace';

/** The values that each statistic of some rolls may have. Only the mode can have several. `label` is the row's. */
export function statisticsOf({ kind, counts, rolls }: Counter, label: string): Record<Statistic, number[]> {
	const faces = facesOf(kind);
	const total = sum(faces.map((face, index) => face * (counts[index] ?? 0)));

	// This is the roll that would stand at a place, from 1, if the rolls were sorted.
	const sortedRollAt = (place: number) =>
		faces.find((_, index) => sum(counts.slice(0, index + 1)) >= place) ?? 0;
	const lowerMiddle = sortedRollAt(Math.ceil(rolls / 2));
	const upperMiddle = sortedRollAt(Math.floor(rolls / 2) + 1);

	// A label that names no face is taken to be about the highest, since that is the face that people count.
	const indexOfNamedFace = faces.indexOf(faceNamed(label, kind));
	const timesOfFace = indexOfNamedFace >= 0 ? counts[indexOfNamedFace] : counts.at(-1);

	return {
		rolls: [rolls],
		sum: [total],
		mean: [total / rolls],
		min: [sortedRollAt(1)],
		max: [sortedRollAt(rolls)],
		median: [(lowerMiddle + upperMiddle) / 2],
		mode: faces.filter((_, index) => counts[index] === Math.max(...counts)),
		timesOfFace: [timesOfFace ?? 0],
	};
}
