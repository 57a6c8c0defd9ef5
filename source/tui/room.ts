import { useContext } from 'react';
import { WindowContext, type WindowSize } from './terminal/window.ts';

export const SMALLEST_SIZE: WindowSize = { columns: 40, rows: 16 };

/** Prose keeps to this many columns, however wide the window. */
export const PROSE_WIDTH = 80;

export type Room = WindowSize & {
	/** Whether there is space for panels side by side, as there is at 80x24. */
	readonly roomy: boolean;
	/** Whether there is space for a third. */
	readonly wide: boolean;
	/** Whether there are so few rows that pictures must go, or so few columns that a sentence takes an extra row. */
	readonly low: boolean;
	readonly narrow: boolean;
	/** Whether there are rows to spare for a blank line between things, and for padding and margins too. */
	readonly airy: boolean;
	readonly tall: boolean;
	/** The columns to leave free at each side of text. */
	readonly margin: number;
};

/** What the window has room for. */
export function useRoom(): Room {
	const { columns, rows } = useContext(WindowContext);
	const narrow = columns < 44;
	return {
		columns,
		rows,
		roomy: columns >= 76 && rows >= 22,
		wide: columns >= 130,
		low: rows < 20,
		narrow,
		airy: rows >= 24,
		tall: rows >= 32,
		margin: narrow ? 0 : 1,
	};
}
