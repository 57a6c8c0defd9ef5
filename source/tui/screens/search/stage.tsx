// A search rolls a die until a pattern of faces comes up. The stage is the layout that its three screens share: the
// form, the running search and the result. The pattern's dice keep one place and size at the top of all three.
// A window is "roomy" if it fits two panels side by side, and otherwise "small". The count is the number of rolls.
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { heightOfDice } from '../../art/dice-row.ts';
import { Stack } from '../../parts/layout.tsx';
import type { Room } from '../../room.ts';
import type { Theme } from '../../theme.ts';

/** The share of a roomy window's height that the pattern's dice are offered, and the least that they get there. */
const PATTERN_HEIGHT_SHARE = 0.27;
const MIN_PATTERN_HEIGHT = 6;

/** The smallest dice that are drawn as pixel art take this many columns each. Two lines of them take this many rows. */
const SMALL_DIE_WIDTH = 8;
const TWO_SMALL_ROWS_HEIGHT = 8;

/** In a small window the text comes first, and the dice get only the rows beyond these. */
const ROWS_FOR_TEXT = 16;

/** In a roomy window, a count in large digits is offered 4 rows for each whole 16 rows of the window. */
const COUNT_HEIGHT_STEP = 4;
const WINDOW_ROWS_PER_COUNT_STEP = 16;

/** The rows that the smallest of the large digits take. */
const SMALL_COUNT_HEIGHT = 3;

/** The heights, in rows, of the parts that the search's screens share. */
export type Stage = {
	readonly topMargin: number;
	readonly patternHeight: number;
	/** The height that a count in large digits is offered. */
	readonly countHeight: number;
};

/** Lays the stage out for a pattern of some length. */
export function stageFor(length: number, view: Room & Theme): Stage {
	const { columns, rows, fitsTwoPanels, fitsBlankLines, isTall, ascii } = view;

	if (!fitsTwoPanels) {
		const offered = { width: columns, height: Math.min(rows - ROWS_FOR_TEXT, TWO_SMALL_ROWS_HEIGHT) };
		const patternHeight = heightOfDice(length, offered, view);
		const areDicePlainText = patternHeight === 1;
		return { topMargin: areDicePlainText ? 1 : 0, patternHeight, countHeight: SMALL_COUNT_HEIGHT };
	}

	const offeredHeight = Math.max(MIN_PATTERN_HEIGHT, Math.floor(PATTERN_HEIGHT_SHARE * rows));
	const topMargin = fitsBlankLines ? 1 : 0;
	const countHeight = COUNT_HEIGHT_STEP * Math.floor(rows / WINDOW_ROWS_PER_COUNT_STEP);

	// ASCII dice have only one size, so they give back the rows that they cannot use.
	if (ascii) {
		const patternHeight = heightOfDice(length, { width: columns, height: offeredHeight }, view);
		return { topMargin, patternHeight, countHeight };
	}

	// A long pattern needs a second row of dice, so a window that is not tall drops its margin and shrinks the count.
	const needsTwoRows = length * SMALL_DIE_WIDTH > columns;
	if (needsTwoRows && !isTall) {
		return { topMargin: 0, patternHeight: TWO_SMALL_ROWS_HEIGHT, countHeight: SMALL_COUNT_HEIGHT };
	}

	return { topMargin, patternHeight: offeredHeight, countHeight };
}

/** Fills the height under the dice, and shares the spare rows evenly round its children. */
export function Spread({ children }: { children: ReactNode }) {
	return (
		<Stack flexGrow={1} justifyContent="space-evenly">
			{children}
		</Stack>
	);
}

/** Whether a status fits in the header, beside the search's title. */
export function fitsInHeader(status: string, { columns, margin }: Room): boolean {
	return stringWidth(`${MENU_ENTRIES.search.name}  ${status}`) <= columns - 2 * margin;
}
