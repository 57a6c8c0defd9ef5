import { useWindowSize, type WindowSize } from './terminal/window.ts';

export const SMALLEST_SIZE: WindowSize = { columns: 40, rows: 16 };

/** Prose keeps to this many columns, however wide the window. */
export const PROSE_WIDTH = 80;

export type Room = WindowSize & {
	/** Whether there is space for panels side by side, as there is at 80x24. */
	readonly roomy: boolean;
	/** Whether there are rows to spare for blank lines between things. */
	readonly tall: boolean;
	/** The columns to leave free at each side of text. */
	readonly margin: number;
};

/** What the window has room for. */
export function useRoom(): Room {
	const { columns, rows } = useWindowSize();
	return {
		columns,
		rows,
		roomy: columns >= 76 && rows >= 22,
		tall: rows >= 32,
		margin: columns >= 44 ? 1 : 0,
	};
}
