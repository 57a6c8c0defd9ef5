/** The window sizes at which layouts change. Screens ask what there is room for, rather than compare sizes themselves. */
import { useContext } from 'react';
import { WindowContext, type WindowSize } from './terminal/window.ts';

/** In a smaller window the app only asks for more room. */
export const SMALLEST_SIZE: WindowSize = { columns: 40, rows: 16 };

/** Prose keeps to this many columns, however wide the window. */
export const PROSE_WIDTH = 80;

const SIZE_FOR_TWO_PANELS: WindowSize = { columns: 76, rows: 22 };
const COLUMNS_FOR_THREE_PANELS = 130;
const COLUMNS_FOR_MARGINS = 44;
const ROWS_FOR_PICTURES = 20;
const ROWS_FOR_BLANK_LINES = 24;
const ROWS_OF_TALL_WINDOW = 32;

/** The window's size, and what that size allows. */
export type Room = WindowSize & {
	/** Whether two panels fit side by side, as they do at 80x24. */
	readonly fitsTwoPanels: boolean;
	/** Whether there are columns enough for a third panel. */
	readonly fitsThreePanels: boolean;
	/** Whether there are so few rows that pictures must be left out. */
	readonly isShort: boolean;
	/** Whether there are so few columns that a sentence takes an extra row. */
	readonly isNarrow: boolean;
	/** Whether there are rows to spare for a blank line between things. */
	readonly fitsBlankLines: boolean;
	/** Whether there are rows to spare for padding, margins and larger pictures too. */
	readonly isTall: boolean;
	/** The columns to leave free at each side of text. */
	readonly margin: number;
};

/** What the window has room for. */
export function useRoom(): Room {
	const { columns, rows } = useContext(WindowContext);
	const isNarrow = columns < COLUMNS_FOR_MARGINS;

	return {
		columns,
		rows,
		fitsTwoPanels: columns >= SIZE_FOR_TWO_PANELS.columns && rows >= SIZE_FOR_TWO_PANELS.rows,
		fitsThreePanels: columns >= COLUMNS_FOR_THREE_PANELS,
		isShort: rows < ROWS_FOR_PICTURES,
		isNarrow,
		fitsBlankLines: rows >= ROWS_FOR_BLANK_LINES,
		isTall: rows >= ROWS_OF_TALL_WINDOW,
		margin: isNarrow ? 0 : 1,
	};
}
