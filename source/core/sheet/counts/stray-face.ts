// A table of counts has one line for each face, and may have others, such as a total, which are passed over.
// This file makes sure that none of those others holds the counts of a face, which would be lost with it.
// A "line" here is a row or a column, whichever the faces have. A "series" runs across the lines, and may be a die.

import { type DieKind, facesOf } from '../../fair/die.ts';
import type { ValueAtLine } from '../../fair/problem.ts';
import { type Refusal, refuse } from '../../input/problem.ts';
import { sum } from '../../sum.ts';
import { countOf, isNumeric } from '../cells.ts';
import { faceNamed } from '../face-names.ts';
import { means } from '../headings.ts';
import { type CountsTable, countsInSeries } from './table.ts';

/** A line that runs beside those of the faces. `values` has its cell in each series of the table. */
export type OtherLine = { readonly label: ValueAtLine; readonly values: readonly string[] };

/** Whether a list of faces leaves out the die's lowest. */
export function lacksLowestFace(faces: readonly number[], kind: DieKind): boolean {
	return !faces.includes(facesOf(kind)[0] ?? 1);
}

/** Refuses a line of counts that names a face again, or that may be a missing face whose label was mistyped. */
export function refuseIfStrayFace(
	table: CountsTable,
	otherLines: readonly OtherLine[],
	kind: DieKind,
): Refusal | undefined {
	const lacksFace = table.faces.length < facesOf(kind).length;
	const totals = table.series.map((series) => sum(countsInSeries(series)));

	const stray = otherLines.find(({ label, values }) => {
		if (!values.some(isNumeric)) return false;

		const namesFaceAgain = table.faces.includes(faceNamed(label.value, kind));
		if (namesFaceAgain) return true;

		// A line is no mistyped face if it holds a series' total, or has a label such as Total, Average or Group.
		const holdsTotal = values.some((value, index) => countOf(value) > 0 && countOf(value) === totals[index]);
		const isExplained = holdsTotal || means(label.value, 'sum', 'statistic', 'label');
		return lacksFace && !isExplained;
	});
	if (!stray) return undefined;

	return refuse({ kind: 'otherTally', faces: table.faces, stray: stray.label, die: kind });
}
