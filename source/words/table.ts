// Lays out plain text as tables and paragraphs.

const COLUMN_GAP = '  ';

/** A label and its value, such as `['Peak cash', '$150.00']`. */
export type Figure = readonly [label: string, value: string];

/** Lines figures up in two columns. */
export function figureLines(figures: readonly Figure[]): string[] {
	return tableLines(figures, 'll');
}

/** Lines rows up in columns. `alignments` has a letter for each column: `l` to align it left, or `r` for right. */
export function tableLines(rows: readonly (readonly string[])[], alignments: string): string[] {
	const widths = [...alignments].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));

	function padCell(cell: string, column: number): string {
		const width = widths[column] ?? 0;
		return alignments[column] === 'r' ? cell.padStart(width) : cell.padEnd(width);
	}

	return rows.map((row) => row.map(padCell).join(COLUMN_GAP).trimEnd());
}

/** Joins groups of lines into one list, with a blank line between each group and the next. */
export function joinParagraphs(paragraphs: readonly string[][]): string[] {
	return paragraphs.flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}
