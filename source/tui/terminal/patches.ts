import { type Cell, cellsOf } from './cells.ts';

/** Neighbouring cells to write in one style, given as its codes joined by semicolons. */
export type Patch = { readonly column: number; readonly style: string; bytes: string };

const BLANK: Cell = { value: ' ', styles: '' };

function same(one: Cell = BLANK, other: Cell = BLANK): boolean {
	return one.value === other.value && one.styles === other.styles;
}

/** The patches that turn one row into another. Every character of both must be one cell wide. */
export function patchesBetween(before: string, after: string): Patch[] {
	const old = cellsOf(before);
	const cells = cellsOf(after);
	const changed = (column: number) => !same(old[column], cells[column]);
	const cleared = (column: number) => changed(column) && same(cells[column]);

	const patches: Patch[] = [];
	let open: Patch | undefined;
	for (let column = 0; column < Math.max(old.length, cells.length); column++) {
		const { styles: style, value: character } = cells[column] ?? BLANK;
		if (!changed(column)) open = undefined;
		else if (cleared(column)) {
			// Block characters spill out of their cells in some fonts, so a blank on either side is erased too.
			const start = column > 0 && same(cells[column - 1]) ? column - 1 : column;
			while (cleared(column + 1)) column++;
			const end = same(cells[column + 1]) ? column + 1 : column;
			patches.push({ column: start, style, bytes: `\x1b[${end - start + 1}X` });
			open = undefined;
		} else if (open?.style === style) open.bytes += character;
		else {
			open = { column, style, bytes: character };
			patches.push(open);
		}
	}
	return patches;
}
