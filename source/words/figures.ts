/** A label and its value. */
export type Figure = readonly [label: string, value: string];

/** Lines figures up in two columns. */
export function figureLines(figures: readonly Figure[]): string[] {
	return tableLines(figures, 'll');
}

/** Lines rows of plain text up in columns, each aligned to the left (`l`) or the right (`r`). */
export function tableLines(rows: readonly (readonly string[])[], align: string): string[] {
	const widths = [...align].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
	return rows.map((row) =>
		row
			.map((cell, column) => cell[align[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] ?? 0))
			.join('  ')
			.trimEnd(),
	);
}
