/** Updates the screen from one frame to the next by writing only the cells that have changed. */
import { type Cell, cellsOf, NARROW } from './cells.ts';
import {
	BEGIN_UPDATE,
	CLEAR_SCREEN,
	cursorTo,
	END_UPDATE,
	ERASE_ROW,
	eraseCells,
	RESET_STYLE,
} from './screen-codes.ts';

/** The cell of the window at which the top left of a frame goes, counted from 0. */
export type Origin = { readonly column: number; readonly row: number };

/** A change to neighbouring cells of one row. */
type Patch = {
	/** The first cell that changes. */
	readonly column: number;
	/** The style codes to set first, joined by semicolons. */
	readonly style: string;
	/** What to write there: text, a sequence that erases, or a whole row with its own style codes. */
	output: string;
};

const BLANK: Cell = { value: ' ', styles: '' };

/** Compares two cells. A cell beyond the end of its row is blank. */
function areAlike(first: Cell = BLANK, second: Cell = BLANK): boolean {
	return first.value === second.value && first.styles === second.styles;
}

function isBlank(cell: Cell | undefined): boolean {
	return areAlike(cell, BLANK);
}

/** Erases a range of columns. Block characters spill out of their cells in some fonts, so a blank on either side goes too. */
function erasingPatch(cells: readonly Cell[], first: number, last: number): Patch {
	const start = first > 0 && isBlank(cells[first - 1]) ? first - 1 : first;
	const end = isBlank(cells[last + 1]) ? last + 1 : last;
	return { column: start, style: '', output: eraseCells(end - start + 1) };
}

/** Compares two rows cell by cell. Every character of both must be one cell wide. */
function patchesForCells(oldRow: string, newRow: string): Patch[] {
	const oldCells = cellsOf(oldRow);
	const newCells = cellsOf(newRow);
	const width = Math.max(oldCells.length, newCells.length);
	const hasChanged = (column: number) => !areAlike(oldCells[column], newCells[column]);
	const hasBecomeBlank = (column: number) => hasChanged(column) && isBlank(newCells[column]);

	const patches: Patch[] = [];
	// The patch that ends just before the current column, which the next character can join if its style is the same.
	let growingPatch: Patch | undefined;

	for (let column = 0; column < width; column++) {
		const cell = newCells[column] ?? BLANK;

		if (!hasChanged(column)) {
			growingPatch = undefined;
		} else if (isBlank(cell)) {
			const firstErased = column;
			while (hasBecomeBlank(column + 1)) column++;
			patches.push(erasingPatch(newCells, firstErased, column));
			growingPatch = undefined;
		} else if (growingPatch?.style === cell.styles) {
			growingPatch.output += cell.value;
		} else {
			growingPatch = { column, style: cell.styles, output: cell.value };
			patches.push(growingPatch);
		}
	}
	return patches;
}

/** The patches that turn one row into another. */
function patchesForRow(oldRow: string, newRow: string): Patch[] {
	if (oldRow === newRow) return [];
	if (oldRow === '') return [{ column: 0, style: '', output: newRow }];

	// Text that people type may be of any width, so cells are compared only if every character is one cell wide.
	// A row that has become empty is simply erased.
	const canCompareCells = newRow !== '' && NARROW.test(oldRow + newRow);
	if (canCompareCells) return patchesForCells(oldRow, newRow);
	return [{ column: 0, style: '', output: ERASE_ROW + newRow }];
}

/** Remembers what is on the screen, and works out a short piece of output that shows the next frame. */
export class Painter {
	/** Undefined while the contents of the screen are unknown. */
	#rowsOnScreen: string[] | undefined;

	/** Makes the next frame start by clearing the screen, as it must after a resize or a suspension. */
	forget(): void {
		this.#rowsOnScreen = undefined;
	}

	/** Gives the output that turns the last frame into this one. It is empty if the two are the same. */
	paint(frame: string, origin: Origin): string {
		const oldRows = this.#rowsOnScreen ?? [];
		const newRows = frame.split('\n');

		// Moving the cursor costs fewer bytes than changing colour, so all the patches of one style are written together.
		const outputByStyle = new Map<string, string>();
		for (let row = 0; row < Math.max(newRows.length, oldRows.length); row++) {
			for (const { column, style, output } of patchesForRow(oldRows[row] ?? '', newRows[row] ?? '')) {
				const move = cursorTo(origin.column + column, origin.row + row);
				outputByStyle.set(style, (outputByStyle.get(style) ?? '') + move + output);
			}
		}

		let update = this.#rowsOnScreen ? '' : CLEAR_SCREEN;
		for (const [style, output] of outputByStyle) {
			update += style === '' ? output : `\x1b[${style}m${output}${RESET_STYLE}`;
		}

		this.#rowsOnScreen = newRows;
		return update === '' ? '' : BEGIN_UPDATE + update + END_UPDATE;
	}
}
