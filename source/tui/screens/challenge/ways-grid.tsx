// A grid of the 36 ways that two dice can fall, with those that meet a target lit. A row is a face of the first die,
// and a column is a face of the second. A target is what the dice must show to win.

import type { WinTarget } from '../../../core/challenge/targets.ts';
import { DIE_FACES, PAIRS } from '../../../core/rules/two-dice.ts';
import { centredStart, type Size } from '../../art/geometry.ts';
import { Grid } from '../../art/grid.ts';
import { Picture, type Sizing } from '../../parts/picture.tsx';
import { BOLD, INVERSE, type Theme } from '../../theme.ts';

const SIDES = DIE_FACES.length;

/** The width, in characters, of the first die's faces at the left. */
const LABEL_WIDTH = 1;

/** The width, in characters, of one of the 36 cells. A small cell holds a mark, and a large one holds its total. */
const SMALL_CELL_WIDTH = 2;
const LARGE_CELL_WIDTH = 4;

export const SMALL_GRID_WIDTH = LABEL_WIDTH + SIDES * SMALL_CELL_WIDTH;
/** The extra character is for the space that follows the last total. */
export const LARGE_GRID_WIDTH = LABEL_WIDTH + 1 + SIDES * LARGE_CELL_WIDTH;

function gridLines(target: WinTarget, size: Size, { glyphs, code }: Theme): string[] {
	const grid = new Grid(size);
	const isLarge = size.width >= LARGE_GRID_WIDTH;
	const cellWidth = isLarge ? LARGE_CELL_WIDTH : SMALL_CELL_WIDTH;
	const hasBlankRows = isLarge && size.height > 2 * SIDES;
	const rowStep = hasBlankRows ? 2 : 1;

	// The heading row holds the second die's faces. If there is no room for it, it goes at -1 and is not drawn.
	const fullHeight = SIDES * rowStep + 1;
	const top = size.height < fullHeight ? -1 : centredStart(size.height, fullHeight);
	const yOf = (face: number) => top + face * rowStep;
	const lastXOf = (face: number) => LABEL_WIDTH + face * cellWidth - 1;

	for (const face of DIE_FACES) {
		grid.put(lastXOf(face), top, String(face), code.muted);
		grid.put(0, yOf(face), String(face), code.muted);
	}

	for (const dice of PAIRS) {
		const [first, second] = dice;
		const isLit = target.isMetBy(dice);
		if (isLarge) {
			// The text starts two characters early, so that the total's last digit is under its column's heading.
			const total = `${String(first + second).padStart(3)} `;
			const codes = isLit ? [BOLD, INVERSE, code.good] : [];
			grid.put(lastXOf(second) - 2, yOf(first), total, ...codes);
		} else {
			grid.put(
				lastXOf(second),
				yOf(first),
				isLit ? glyphs.swatch : glyphs.unlit,
				isLit ? code.good : code.muted,
			);
		}
	}
	return grid.lines();
}

/** The grid for a target. From `LARGE_GRID_WIDTH` on, each cell shows its total. */
export function WaysGrid({ target, ...sizing }: Sizing & { target: WinTarget }) {
	return <Picture minHeight={SIDES} {...sizing} draw={(size, theme) => gridLines(target, size, theme)} />;
}
