import { type Cell, cellsOf, NARROW } from './cells.ts';

/** Where the top left of a frame goes, counted from 0. */
export type Origin = { readonly column: number; readonly row: number };

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

function patchesOf(before: string, after: string): Patch[] {
	if (before === after) return [];
	// Text that people type may be any width, so a row that holds some is repainted whole.
	if (before !== '' && after !== '' && NARROW.test(before + after)) return patchesBetween(before, after);
	return [{ column: 0, style: '', bytes: before === '' ? after : `\x1b[2K${after}` }];
}

/** Remembers what is on the screen, and gives the fewest bytes it can to show the next frame. */
export class Painter {
	#rows: string[] | undefined;

	/** Makes the next frame start from a cleared screen, as it must after a resize or a suspension. */
	forget(): void {
		this.#rows = undefined;
	}

	/** The bytes that turn the last frame into this one, or none if they are the same. */
	paint(frame: string, origin: Origin): string {
		const rows = frame.split('\n');
		const old = this.#rows ?? [];
		// Moving the cursor costs fewer bytes than changing colour, so each style is written in one go.
		const byStyle = new Map<string, string>();
		for (let row = 0; row < Math.max(rows.length, old.length); row++) {
			for (const { column, style, bytes } of patchesOf(old[row] ?? '', rows[row] ?? '')) {
				const moved = `\x1b[${origin.row + row + 1};${origin.column + column + 1}H`;
				byStyle.set(style, (byStyle.get(style) ?? '') + moved + bytes);
			}
		}
		// Erasing below, unlike erasing the whole screen, never pushes the old frame into the scrollback.
		let output = this.#rows ? '' : '\x1b[m\x1b[H\x1b[J';
		for (const [style, bytes] of byStyle) output += style === '' ? bytes : `\x1b[${style}m${bytes}\x1b[m`;
		this.#rows = rows;
		return output && BEGIN_UPDATE + output + END_UPDATE;
	}
}

/** Neighbouring cells to write in one style, given as its codes joined by semicolons. */
type Patch = { readonly column: number; readonly style: string; bytes: string };

const BLANK: Cell = { value: ' ', styles: '' };

function same(one: Cell = BLANK, other: Cell = BLANK): boolean {
	return one.value === other.value && one.styles === other.styles;
}

/** The patches that turn one row into another. Every character of both must be one cell wide. */
function patchesBetween(before: string, after: string): Patch[] {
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
