// Picks the character that separates a file's cells. Its first rows, the "sample", are split by each in turn.

import { DELIMITERS, type Delimiter, hasNumericCell, type Row, type Sample } from './rows.ts';

/** Whether a row was cut into several cells. A quote that is left at the end of one shows a cut in the wrong place. */
function isCleanlySplit({ cells }: Row): boolean {
	return cells.length > 1 && !cells.some((cell) => cell.endsWith('"'));
}

/** How well a delimiter fits, as the number of rows in which it separates numbers from their neighbours. */
function fitOf({ delimiter, rows }: Sample): number {
	const withNumbers = rows.filter(hasNumericCell);
	const split = withNumbers.filter(isCleanlySplit);
	if (delimiter !== ' ') return split.length;

	// Spaces also stand inside titles and after commas, so they must split most rows, and count only half.
	return split.length > withNumbers.length / 2 ? split.length / 2 : 0;
}

/** Splits the start of a file by each delimiter, and picks the sample that fits best. The earlier wins a tie. */
export function bestSample(sampleWith: (delimiter: Delimiter) => Sample): Sample {
	return DELIMITERS.map(sampleWith).reduce((best, next) => (fitOf(next) > fitOf(best) ? next : best));
}
