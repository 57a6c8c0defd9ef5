/** A picture of the 36 throws of two dice, piled up by their totals, with the winning piles lit. */
import { isLucky } from '../../../core/rules/lucky.ts';
import { TOTALS, waysToRoll } from '../../../core/rules/two-dice.ts';
import { sum } from '../../../core/sum.ts';
import { WAYS_CAPTION, WAYS_TITLE } from '../../../words/game/play.ts';
import { centredStart, type Size } from '../../art/geometry.ts';
import { Grid } from '../../art/grid.ts';
import { BOLD, type Theme } from '../../theme.ts';

const TALLEST_PILE = waysToRoll(7);
/** A title stands over the piles. Under them are a row of totals and a caption. */
const TEXT_ROWS = 3;
/** With at least this many columns for each total, a throw is drawn as a block rather than a dot. */
const MIN_COLUMNS_FOR_BLOCKS = 4;

/** How one throw is drawn: the rows that it takes, and its width in columns. */
function throwSize(size: Size, columnsPerTotal: number): Size {
	if (columnsPerTotal < MIN_COLUMNS_FOR_BLOCKS) return { width: 1, height: 1 };
	return {
		width: columnsPerTotal - 1,
		height: Math.max(1, Math.floor((size.height - TEXT_ROWS) / TALLEST_PILE)),
	};
}

/** The character for one row of a throw. A block's top row is half empty, which parts it from the block above. */
function throwGlyph(
	isWin: boolean,
	isTopRow: boolean,
	{ width }: Size,
	{ ascii, colours, glyphs }: Theme,
): string {
	if (ascii) return isWin ? '#' : 'o';

	// Without colour, a losing throw is drawn hollow or shaded, to tell it from a winning one.
	const isSolid = isWin || colours > 0;
	if (width === 1) return isSolid ? '●' : '○';
	if (!isSolid) return isTopRow ? '▁' : glyphs.empty;
	return isTopRow ? '▄' : '█';
}

/** Draws the piles over their totals. It gives no lines if there are too few rows for the tallest pile. */
export function waysLines(size: Size, theme: Theme): string[] {
	if (size.height < TALLEST_PILE + TEXT_ROWS) return [];

	// A pile is at least as wide as its label, with a space after it. The last pile's space need not fit, so one column
	// is added to the width here, and taken off again when the piles are centred.
	const columnsPerTotal = Math.floor((size.width + 1) / TOTALS.length);
	const widthOf = (total: number) => Math.max(columnsPerTotal, String(total).length + 1);
	const oneThrow = throwSize(size, columnsPerTotal);
	const pilesHeight = TALLEST_PILE * oneThrow.height;
	const spareRows = size.height - pilesHeight - TEXT_ROWS;
	const titleRow = Math.ceil(spareRows / 2);
	const labelRow = titleRow + 1 + pilesHeight;

	const grid = new Grid(size);
	grid.put(centredStart(size.width, WAYS_TITLE.length), titleRow, WAYS_TITLE);
	grid.put(centredStart(size.width, WAYS_CAPTION.length), labelRow + 1, WAYS_CAPTION);

	let left = centredStart(size.width, sum(TOTALS.map(widthOf)) - 1);

	for (const total of TOTALS) {
		const isWin = isLucky(total);
		const colour = isWin ? theme.code.good : theme.code.muted;
		const label = String(total);
		const labelLeft = left + Math.max(0, centredStart(oneThrow.width, label.length));
		grid.put(labelLeft, labelRow, label, isWin ? BOLD : '', colour);

		for (let rowsUp = 1; rowsUp <= waysToRoll(total) * oneThrow.height; rowsUp++) {
			const glyph = throwGlyph(isWin, rowsUp % oneThrow.height === 0, oneThrow, theme);
			grid.put(left, labelRow - rowsUp, glyph.repeat(oneThrow.width), colour);
		}
		left += widthOf(total);
	}
	return grid.lines();
}
