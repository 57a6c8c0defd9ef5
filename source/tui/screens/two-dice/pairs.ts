// Draws a 6 by 6 table of the pairs that two dice can show. A "cell" is one pair's part of that table, and is several
// columns of the terminal wide.

import { isLucky } from '../../../core/rules/lucky.ts';
import { PAIRS } from '../../../core/rules/two-dice.ts';
import type { Throws } from '../../../core/simulation/throws.ts';
import { counted } from '../../../words/format.ts';
import type { Size } from '../../art/geometry.ts';
import { Grid } from '../../art/grid.ts';
import { barOf } from '../../glyphs.ts';
import { BOLD, INVERSE, type Theme } from '../../theme.ts';

const FACES = 6;

/** The columns at the left and the row at the top that hold the faces' labels. */
const LABEL_COLUMNS = 2;
const LABEL_ROWS = 1;

const MAX_CELL_SIZE: Size = { width: 20, height: 4 };
/** The columns that a total takes, at the left of its cell. */
const TOTAL_WIDTH = 2;
/** The column of a cell at which its count starts. */
const COUNT_OFFSET = 4;
/** A cell of this height has a blank row under its bar, so the bar can be thick without touching the next cell. */
const SPACIOUS_CELL_HEIGHT = 3;

/** A full bar stands for at least this count, so that the first throws do not fill their cells. */
const MIN_FULL_BAR_COUNT = 3;

/** What one cell shows. */
type PairCell = {
	readonly total: number;
	readonly count: number;
	/** How full its bar is, from 0 to 1. */
	readonly barShare: number;
	/** Whether this pair is the one that was thrown last. */
	readonly isLatest: boolean;
};

/** Where a cell goes: its top left corner and its size. */
type CellBox = Size & { readonly x: number; readonly y: number };

/** The box of the top left cell, placed so that the whole table is centred. */
function firstCellBox(size: Size): CellBox {
	const availableWidth = size.width - LABEL_COLUMNS;
	const availableHeight = size.height - LABEL_ROWS;
	const width = Math.min(MAX_CELL_SIZE.width, Math.floor(availableWidth / FACES));
	const height = Math.max(1, Math.min(MAX_CELL_SIZE.height, Math.floor(availableHeight / FACES)));

	// The blank row under the last bars counts as spare.
	const blankLastRows = height >= SPACIOUS_CELL_HEIGHT ? 1 : 0;
	const spareRows = Math.max(0, availableHeight - FACES * height + blankLastRows);
	const spareColumns = availableWidth - FACES * width;

	return {
		x: LABEL_COLUMNS + Math.floor(spareColumns / 2),
		y: LABEL_ROWS + Math.floor(spareRows / 2),
		width,
		height,
	};
}

/**
 * Draws a cell. In a single row its bar follows its total. With more rows the bar goes below, and a count
 * may follow the total.
 */
function drawCell(
	grid: Grid,
	cell: PairCell,
	{ x, y, width, height }: CellBox,
	{ glyphs, code }: Theme,
): void {
	const isWin = isLucky(cell.total);
	const colourCode = isWin ? code.good : code.accent;
	const totalCodes = isWin ? [BOLD, INVERSE, colourCode] : [];
	grid.put(x, y, String(cell.total).padStart(TOTAL_WIDTH), ...totalCodes);
	if (cell.isLatest) grid.put(x - 1, y, glyphs.pointer, BOLD);

	// The last column is left blank, for the next cell's pointer.
	const usableWidth = width - 1;
	if (height === 1) {
		grid.put(
			x + TOTAL_WIDTH,
			y,
			barOf(cell.barShare, usableWidth - TOTAL_WIDTH, glyphs.thinBarSteps),
			colourCode,
		);
		return;
	}

	const barGlyphs = height >= SPACIOUS_CELL_HEIGHT ? glyphs.fillSteps : glyphs.thinBarSteps;
	grid.put(x, y + 1, barOf(cell.barShare, usableWidth, barGlyphs), colourCode);

	const countText = counted(cell.count, 'time');
	const countFits = COUNT_OFFSET + countText.length <= usableWidth;
	if (cell.count > 0 && countFits) grid.put(x + COUNT_OFFSET, y, countText, code.muted);
}

/**
 * Draws the 36 pairs that two dice can show as a table, with the first die down the side and the second along the top.
 * Each cell has the pair's total, which is lit for 7 and 11, and a bar for how often the pair was thrown.
 */
export function pairsLines(throws: Throws, size: Size, theme: Theme): string[] {
	const grid = new Grid(size);
	const origin = firstCellBox(size);
	const leftOf = (secondFace: number) => origin.x + (secondFace - 1) * origin.width;
	const topOf = (firstFace: number) => origin.y + (firstFace - 1) * origin.height;

	for (let face = 1; face <= FACES; face++) {
		grid.put(leftOf(face) + 1, origin.y - LABEL_ROWS, String(face), theme.code.muted);
		grid.put(origin.x - LABEL_COLUMNS, topOf(face), String(face), theme.code.muted);
	}

	// `throws.grid` has the count of each pair, in the order of `PAIRS`. `throws.last` is one of the `PAIRS` themselves.
	const counts = throws.grid;
	const fullBarCount = Math.max(MIN_FULL_BAR_COUNT, ...counts);
	for (const [index, pair] of PAIRS.entries()) {
		const [firstFace, secondFace] = pair;
		const count = counts[index] ?? 0;
		const cell = {
			total: firstFace + secondFace,
			count,
			barShare: count / fullBarCount,
			isLatest: pair === throws.last,
		};
		drawCell(grid, cell, { ...origin, x: leftOf(secondFace), y: topOf(firstFace) }, theme);
	}
	return grid.lines();
}
