// Stands in for @alcalzone/ansi-tokenize, which compares lists of styles for every cell and so took nine
// tenths of the time of a large frame. Ink's output uses only these three functions.
export { cellsOf as tokenize } from '../source/tui/terminal/cells.ts';

/** The tokens are already styled characters. */
export function styledCharsFromTokens(cells) {
	return cells;
}

/** Joins a row of cells. Ink fills empty ones itself, with an empty list for their style. */
export function styledCharsToString(cells) {
	let line = '';
	let open = '';
	let blanks = 0;
	for (const { value, styles } of cells) {
		const codes = styles.length > 0 ? styles : '';
		if (value === ' ' && codes === '' && open === '') {
			blanks++;
			continue;
		}
		if (blanks > 0) line += ' '.repeat(blanks);
		if (codes !== open) line += (open && '\x1b[m') + (codes && `\x1b[${codes}m`);
		line += value;
		open = codes;
		blanks = 0;
	}
	return line + (open ? '\x1b[m' : ' '.repeat(blanks));
}
