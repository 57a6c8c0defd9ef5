// The names that a sheet's columns and dice go by, in the output and in the options `--column` and `--by`.

import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy, tidyWord } from '../input/tidy.ts';
import { isWord, wholeOf } from './cells.ts';

/** The name of a column that has no heading. `index` counts from 0, and the name from 1. */
export function nameByPlace(index: number): string {
	return `column ${index + 1}`;
}

/** The names of the first `width` columns. */
export function columnNames(headings: readonly string[], width: number): string[] {
	return Array.from({ length: width }, (_, index) => tidy(headings[index] ?? '') || nameByPlace(index));
}

/**
 * The indexes of the columns that are asked for. Each text picks every column of that name, ignoring capitals.
 * If no column has the name, the text is read as a column's number, counted from 1.
 */
export function columnsCalled(asked: readonly string[], names: readonly string[]): Parsed<number[]> {
	const indexes = [...names.keys()];
	const found = new Set<number>();
	for (const name of asked) {
		const byName = indexes.filter((index) => names[index]?.toLowerCase() === tidyWord(name));
		const matches = byName.length > 0 ? byName : indexes.filter((index) => index + 1 === wholeOf(name));
		if (matches.length === 0) return refuse({ kind: 'noColumn', asked: name, names });

		for (const index of matches) found.add(index);
	}
	return accept([...found]);
}

/** The name that a label gives to a die. A bare number goes after its heading: `Group 2`. */
export function groupName(heading: string, label: string): string {
	return isWord(label) ? tidy(label) : tidy(`${heading} ${label}`);
}

/** Whether decoding put U+FFFD in place of a letter, so that a label may have become the same as another. */
export function isGarbled(label: string): boolean {
	return label.includes('\ufffd');
}

/** Whether a label holds a time of day, such as an online form puts on each answer. */
export function isTimestamp(label: string): boolean {
	return /\d:\d\d/.test(label);
}
